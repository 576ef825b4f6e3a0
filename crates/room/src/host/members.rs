//! The host's record of who belongs to the room.

use game_logic::{Entrant, Name, NameError, NameKey, Personality, Unicode};

use crate::{
    MAX_SEATS, Member, MemberId, Refusal,
    random::Random,
    wire::{Key, wire_struct},
};

/// The characters are 12 figures in 3 outfits.
const FIGURES: u8 = 12;
const CHARACTERS: u8 = 3 * FIGURES;
/// Enough for every seat's name at its largest. Claimants could otherwise overfill a message.
const MAX_NAME_BYTES: usize = (MAX_SEATS + 1) * Name::MAX_BYTES;

/// A member, and what only the host needs to know of them.
pub(crate) struct Record {
    /// Its `is_here` is always false: presence is not stored.
    pub(crate) member: Member,
    pub(crate) key: Option<Key>,
    /// The computer player that their seat was handed to.
    pub(crate) stand_in: Option<Personality>,
    pub(crate) has_left_game: bool,
}
wire_struct!(Record { member, key, stand_in, has_left_game });

#[derive(Default)]
pub(crate) struct Members {
    /// In seat order for the next game. Each player has at most one claimant.
    pub(crate) records: Vec<Record>,
    last_id: u32,
}
wire_struct!(Members { records, last_id });

impl Members {
    pub(crate) fn with_key(&self, key: &Key) -> Option<&Member> {
        self.records.iter().find(|record| record.key == Some(*key)).map(|record| &record.member)
    }

    fn index_of(&self, id: MemberId) -> Option<usize> {
        self.records.iter().position(|record| record.member.id == id)
    }

    pub(crate) fn claimant_of(&self, id: MemberId) -> Option<&Record> {
        self.records.iter().find(|record| record.member.claims == Some(id))
    }

    pub(crate) fn players(&self) -> impl Iterator<Item = &Record> {
        self.records.iter().filter(|record| record.member.claims.is_none())
    }

    /// Adds a player, with a character that nobody else has.
    pub(crate) fn add(
        &mut self,
        entrant: Entrant,
        key: Option<Key>,
        unicode: &dyn Unicode,
    ) -> Result<MemberId, Refusal> {
        let name = NameKey::new(entrant.name.as_str(), unicode);
        let is_namesake = |Record { member, .. }: &Record| {
            member.claims.is_none() && NameKey::new(member.entrant.name.as_str(), unicode) == name
        };
        if let Some(index) = self.records.iter().position(is_namesake) {
            return Err(Refusal::Name(NameError::Duplicate(index)));
        }
        if self.players().count() >= MAX_SEATS {
            return Err(Refusal::Full);
        }
        let character = self.free_character(entrant.character);
        self.push(entrant.with_character(character), key, None)
    }

    fn free_character(&self, wanted: u8) -> u8 {
        let outfits = (0..3).map(|outfit| (wanted % CHARACTERS + outfit * FIGURES) % CHARACTERS);
        let is_free = |&character: &u8| {
            self.records.iter().all(|record| record.member.entrant.character != character)
        };
        outfits.chain(0..CHARACTERS).find(is_free).unwrap_or(wanted)
    }

    pub(crate) fn push(
        &mut self,
        entrant: Entrant,
        key: Option<Key>,
        claims: Option<MemberId>,
    ) -> Result<MemberId, Refusal> {
        let bytes = |entrant: &Entrant| entrant.name.as_str().len();
        let used: usize = self.records.iter().map(|record| bytes(&record.member.entrant)).sum();
        if used + bytes(&entrant) > MAX_NAME_BYTES {
            return Err(Refusal::Full);
        }
        self.last_id = self.last_id.checked_add(1).ok_or(Refusal::Full)?;
        let (id, is_guest) = (MemberId(self.last_id), key.is_some());
        let member = Member { id, entrant, is_guest, seat: None, is_here: false, wins: 0, claims };
        self.records.push(Record { member, key, stand_in: None, has_left_game: false });
        Ok(id)
    }

    /// Returns the member's key. Their claimant, if any, becomes an ordinary latecomer.
    pub(crate) fn remove(&mut self, id: MemberId) -> Option<Key> {
        let removed = self.records.remove(self.index_of(id)?);
        for record in &mut self.records {
            record.member.claims.take_if(|claimed| *claimed == id);
        }
        removed.key
    }

    /// Returns the keys that lose their place: `from`'s, and any other claimant's of either.
    pub(crate) fn give_seat(&mut self, from: MemberId, to: MemberId) -> Vec<Key> {
        let mut dismissed = Vec::new();
        let (Some(giver), Some(taker)) = (self.index_of(from), self.index_of(to)) else {
            return dismissed;
        };
        let Ok([giver, taker]) = self.records.get_disjoint_mut([giver, taker]) else {
            return dismissed;
        };
        if giver.member.claims.is_some() || taker.member.seat.is_some() || taker.key.is_none() {
            return dismissed;
        }
        // The two phones trade records, and the record that has no seat goes.
        std::mem::swap(&mut giver.key, &mut taker.key);
        (giver.member.id, taker.member.id) = (to, from);
        giver.member.is_guest = true;
        giver.member.entrant.computer = None;
        self.records.retain(|Record { member, key, .. }| {
            let goes = member.id == from || member.claims.is_some_and(|id| id == from || id == to);
            dismissed.extend(key.filter(|_| goes));
            !goes
        });
        dismissed
    }

    pub(crate) fn move_up(&mut self, id: MemberId) {
        let Some(index) = self.index_of(id) else { return };
        let is_player = |record: &Record| record.member.claims.is_none();
        if let Some(earlier) = self.records[..index].iter().rposition(is_player) {
            self.records.swap(earlier, index);
        }
    }

    pub(crate) fn shuffle(&mut self, random: &mut Random) {
        for index in 1..self.records.len() {
            self.records.swap(index, (random.number() % (index as u64 + 1)) as usize);
        }
    }
}
