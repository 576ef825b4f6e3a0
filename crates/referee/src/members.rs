//! Joining an evening, leaving it, and the order of its seats.

use game_logic::{Entrant, Name, NameKey, Personality, Unicode};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use crate::{Character, Declined, Evening, MAX_PLAYERS, Member, MemberId, Naming, Newcomer};

/// Room for a full table of the largest names. Those who have gone count too, since a room sends
/// the whole evening in one message.
const MAX_BYTES: usize = (MAX_PLAYERS + 1) * Name::MAX_BYTES;
const BYTES_BESIDE_A_NAME: usize = 16;

impl Evening {
    /// The member, listed or gone, whose name reads the same as this one.
    pub fn namesake(&self, name: &Name, unicode: &dyn Unicode) -> Option<&Member> {
        self.namesakes(name, unicode).min_by_key(|member| !member.is_listed)
    }

    fn namesakes(&self, name: &Name, unicode: &dyn Unicode) -> impl Iterator<Item = &Member> {
        let key = NameKey::new(name.as_str(), unicode);
        self.members.iter().filter(move |it| NameKey::new(it.entrant.name.as_str(), unicode) == key)
    }

    /// Lists a player, with a character that nobody else has. Somebody who comes back under their
    /// old name is the same member, with the same wins.
    pub(crate) fn add(
        &mut self,
        Newcomer { entrant, naming }: &Newcomer,
        unicode: &dyn Unicode,
    ) -> Result<MemberId, Declined> {
        let name = Name::new(entrant.name.as_str(), unicode).map_err(Declined::Name)?;
        if self.namesakes(&name, unicode).any(|member| member.is_listed) {
            return Err(Declined::NameTaken);
        }
        let is_same = |gone: &&Member| gone.entrant.computer == entrant.computer;
        let returning = self.namesakes(&name, unicode).find(is_same).map(|member| member.id);
        let size = |name: &Name| name.as_str().len() + BYTES_BESIDE_A_NAME;
        let others = self.members.iter().filter(|member| Some(member.id) != returning);
        let used: usize = others.map(|member| size(&member.entrant.name)).sum();
        if self.listed().count() >= MAX_PLAYERS || used + size(&name) > MAX_BYTES {
            return Err(Declined::Full);
        }
        let character = self.free_character(Character::of(entrant));
        // The name of a character that was taken is no longer its own.
        let naming = if character == Character::of(entrant) { *naming } else { Naming::Typed };
        let entrant = Entrant { name, character: character.number(), computer: entrant.computer };
        if let Some(member) = returning.and_then(|id| self.member_mut(id)) {
            (member.entrant, member.naming, member.is_listed) = (entrant, naming, true);
            return Ok(member.id);
        }
        self.last_id = self.last_id.checked_add(1).ok_or(Declined::Full)?;
        self.members.push(Member::new(MemberId(self.last_id), Newcomer { entrant, naming }));
        Ok(MemberId(self.last_id))
    }

    /// Each new computer player is of the next kind, for a mixed table.
    pub(crate) fn add_computer(&mut self, unicode: &dyn Unicode) -> Result<MemberId, Declined> {
        let personality = Personality::ALL[self.computers() % Personality::ALL.len()];
        let free = Character::all().filter(|&character| self.is_free(character));
        let newcomer =
            free.map(|character| Newcomer::computer(character, personality)).find(|it| {
                self.namesake(&it.entrant.name, unicode).is_none_or(|namesake| !namesake.is_listed)
            });
        self.add(&newcomer.ok_or(Declined::Full)?, unicode)
    }

    fn is_free(&self, character: Character) -> bool {
        self.listed().all(|member| member.character() != character)
    }

    /// The wanted one, or else its figure in another outfit, or else any.
    fn free_character(&self, wanted: Character) -> Character {
        let outfits = (0..Character::OUTFITS)
            .map(|step| Character::new(wanted.figure(), wanted.outfit() + step));
        outfits.chain(Character::all()).find(|&other| self.is_free(other)).unwrap_or(wanted)
    }

    pub(crate) fn unlist(&mut self, id: MemberId) {
        self.members.iter_mut().for_each(|member| member.is_listed &= member.id != id);
        self.forget_the_gone();
    }

    /// Somebody who has gone is kept for their wins, and for their part in the Cup or the present game.
    pub(crate) fn forget_the_gone(&mut self) {
        let has_substituted = |id| self.substitutions.iter().any(|it| it.player == id);
        let is_in_cup = |id| self.cup.as_ref().is_some_and(|cup| cup.has(id));
        self.members.retain(|it| {
            it.is_listed
                || is_in_cup(it.id)
                || it.wins > 0
                || it.seat.is_some()
                || has_substituted(it.id)
        });
    }

    pub(crate) fn swap(&mut self, one: MemberId, other: MemberId) {
        let place = |id| self.members.iter().position(|member| member.id == id);
        if let Some((one, other)) = place(one).zip(place(other)) {
            self.members.swap(one, other);
        }
    }

    pub(crate) fn shuffle(&mut self, random: &mut dyn Rng) {
        self.members.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(random.next_u64()));
    }
}
