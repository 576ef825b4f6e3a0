//! Joining an evening, leaving it, and the order of its seats.

use game_logic::{Entrant, Name, NameKey, Personality, Unicode};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use crate::{Character, Cover, Declined, Evening, MAX_PLAYERS, Member, MemberId, with_typed_name};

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
        entrant: &Entrant,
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
        let wanted = Character(entrant.character);
        // Only a computer player joins with no name of its own.
        let is_typed = entrant.computer.is_none() || !wanted.lends_name(name.as_str());
        let entrant =
            Entrant { name, character: self.free_character(wanted).0, computer: entrant.computer };
        let entrant = if is_typed { with_typed_name(entrant) } else { entrant };
        if let Some(member) = returning.and_then(|id| self.member_mut(id)) {
            (member.entrant, member.is_listed) = (entrant, true);
            return Ok(member.id);
        }
        self.last_id = self.last_id.checked_add(1).ok_or(Declined::Full)?;
        self.members.push(Member::new(MemberId(self.last_id), entrant));
        Ok(MemberId(self.last_id))
    }

    /// Each new computer player is of the next kind, for a mixed table.
    pub(crate) fn add_computer(&mut self, unicode: &dyn Unicode) -> Result<MemberId, Declined> {
        let computers = self.listed().filter(|member| !member.is_person()).count();
        let personality = Personality::ALL[computers % Personality::ALL.len()];
        let as_entrant = |character: Character| {
            let name = Name::from_stored(&character.stored_name()).ok()?;
            let is_free = self.is_free(character)
                && self.namesake(&name, unicode).is_none_or(|namesake| !namesake.is_listed);
            is_free.then_some(Entrant { name, character: character.0, computer: Some(personality) })
        };
        let entrant = Character::all().find_map(as_entrant).ok_or(Declined::Full)?;
        self.add(&entrant, unicode)
    }

    fn is_free(&self, character: Character) -> bool {
        self.listed().all(|member| Character(member.entrant.character).look() != character)
    }

    /// The wanted one, or else its figure in another outfit, or else any.
    fn free_character(&self, wanted: Character) -> Character {
        let outfit = |step| (wanted.outfit() + step) % Character::OUTFITS;
        let outfits =
            (0..Character::OUTFITS).map(|step| Character::new(wanted.figure(), outfit(step)));
        outfits.chain(Character::all()).find(|&other| self.is_free(other)).unwrap_or(wanted)
    }

    pub(crate) fn unlist(&mut self, id: MemberId) {
        for member in &mut self.members {
            member.is_listed &= member.id != id;
            member.cover.take_if(|cover| *cover == Cover::Person(id));
        }
        self.forget_the_gone();
    }

    pub(crate) fn forget_the_gone(&mut self) {
        self.members.retain(|member| member.is_listed || member.wins > 0 || member.seat.is_some());
    }

    pub(crate) fn move_up(&mut self, id: MemberId) {
        if let Some(index) = self.members.iter().position(|member| member.id == id)
            && let Some(earlier) = self.members[..index].iter().rposition(|other| other.is_listed)
        {
            self.members.swap(earlier, index);
        }
    }

    pub(crate) fn shuffle(&mut self, random: &mut dyn Rng) {
        self.members.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(random.next_u64()));
    }
}
