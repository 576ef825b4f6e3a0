//! What a browser keeps about rooms, apart from the save and never exported.

use referee::Character;

use crate::play::HeldMove;

/// A guest who comes back later than this finds its own game, and not last night's room.
const GUEST_LIFETIME: u64 = 24 * 60 * 60 * 1_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct RoomRecord {
    /// Makes each write differ from the last, which is how a tab can tell that another has the room.
    pub written_at: u64,
    pub profile: Profile,
    pub role: Option<StoredRole>,
    pub held: Option<HeldMove>,
}

/// A line that the `room` crate wrote.
#[derive(Clone, Debug, PartialEq)]
pub enum StoredRole {
    Host(String),
    Guest(String),
}

/// Who this phone last joined as.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Profile {
    pub name: String,
    pub character: Option<Character>,
    /// What a place in a room belongs to. It is drawn when the phone first joins one.
    pub key: Option<[u8; 32]>,
}

impl Profile {
    /// Until the phone has one it follows the name, so that a room is not all Vikings.
    pub(super) fn character_for(&self, name: &str) -> Character {
        let figure = |figure, byte| (figure * 5 + usize::from(byte)) % Character::FIGURES;
        self.character.unwrap_or_else(|| Character::new(name.bytes().fold(0, figure), 0))
    }
}

impl RoomRecord {
    /// Whether a guest should still go back to it.
    pub(super) const fn is_recent(&self, now: u64) -> bool {
        now.saturating_sub(self.written_at) < GUEST_LIFETIME
    }
}
