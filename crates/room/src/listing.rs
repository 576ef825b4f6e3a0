//! Who is in a room, and why someone is not.

use game_logic::{Entrant, NameError, Rules, Seat};

/// The most players in a room.
pub const MAX_SEATS: usize = 30;
/// The most devices that only watch.
pub const MAX_WATCHERS: usize = 30;

/// Tells one member from another. A room never uses one twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MemberId(pub u32);

/// Someone who plays in a room, or waits to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    /// Which member this is.
    pub id: MemberId,
    /// Their name and character.
    pub entrant: Entrant,
    /// False for a person or computer on the host's device.
    pub is_guest: bool,
    /// Their seat in the current game. `None` in the lobby, and for a latecomer.
    pub seat: Option<Seat>,
    /// Whether their device answers.
    pub is_here: bool,
    /// The games that they have won in this room.
    pub wins: u32,
    /// The member, away at the time, under whose name this phone joined. It waits for the host,
    /// and is neither seated nor counted as a player.
    pub claims: Option<MemberId>,
}

/// What every device in a room knows about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    /// In seat order for the next game.
    pub members: Vec<Member>,
    /// How many devices are here only to watch.
    pub watchers: usize,
    /// The rules of the next game.
    pub rules: Rules,
    /// Whether new devices are turned away.
    pub is_locked: bool,
    /// How many games have been won in this room.
    pub games_finished: u32,
}

impl Listing {
    pub(crate) fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }
}

/// Why a device or a player is not in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The host has closed the room.
    Closed,
    /// There is no place left.
    Full,
    /// The host has locked the room.
    Locked,
    /// The host has removed this player, or given their seat to another phone.
    Removed,
    /// A relay answered but no host did, so the code is probably wrong.
    NoAnswer,
    /// No relay could be reached.
    NoRelay,
    /// The host speaks another version of the protocol.
    Version,
    /// The name cannot be used. A duplicate's index is into [`Listing::members`].
    Name(NameError),
}
