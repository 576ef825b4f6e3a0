//! The two messages. A guest sends `(VERSION, Call)`, and the host `((VERSION, Stamp), Notice)`.
//! Every version must begin in that way, so that any two can tell that they differ.

use game_logic::{Action, Entrant};

use super::{EventCode, Table, Wire, wire_struct};
use crate::{Listing, MemberId, Refusal, log::Position};

pub(crate) const VERSION: u32 = 1;

/// Orders everything that a host ever sends.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Stamp {
    /// Rises each time that the host's page loads.
    pub(crate) epoch: u32,
    pub(crate) count: u32,
}
wire_struct!(Stamp { epoch, count });
wire_struct!(Position { game, events, digest });

/// From the host to every guest. With only a head, it is a beat.
pub(crate) struct Notice {
    pub(crate) head: Head,
    pub(crate) roster: Option<Roster>,
    /// Where in the log `events` begin.
    pub(crate) from: usize,
    pub(crate) events: Vec<EventCode>,
    pub(crate) answers: Vec<Answer>,
}
wire_struct!(Notice { head, roster, from, events, answers });

/// How the room stands, in brief, so that a guest can tell what it has missed.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Head {
    /// The digest of the [`Roster`].
    pub(crate) revision: u64,
    pub(crate) position: Position,
    /// One bit for each member who is here, the first member's lowest.
    pub(crate) here: u64,
    pub(crate) watchers: usize,
    pub(crate) is_closed: bool,
}
wire_struct!(Head { revision, position, here, watchers, is_closed });

/// The members and the game that their seats belong to, which change together.
pub(crate) struct Roster {
    pub(crate) listing: Listing,
    pub(crate) table: Option<Table>,
}
wire_struct!(Roster { listing, table });

/// The host's reply to one [`Call`].
pub(crate) struct Answer {
    pub(crate) session: u64,
    pub(crate) count: u32,
    pub(crate) verdict: Verdict,
}
wire_struct!(Answer { session, count, verdict });

#[derive(Clone, Copy)]
pub(crate) enum Verdict {
    /// As this member, or to watch.
    Admitted(Option<MemberId>),
    Refused(Refusal),
    /// The move will not be played.
    Declined,
}

impl Wire for Verdict {
    fn write(&self, out: &mut Vec<u8>) {
        match *self {
            Self::Admitted(member) => (0_u8, member).write(out),
            Self::Refused(refusal) => (1_u8, refusal).write(out),
            Self::Declined => 2_u8.write(out),
        }
    }

    fn read(input: &mut &[u8]) -> Option<Self> {
        match u8::read(input)? {
            0 => Wire::read(input).map(Self::Admitted),
            1 => Wire::read(input).map(Self::Refused),
            2 => Some(Self::Declined),
            _ => None,
        }
    }
}

/// From a guest to the host.
pub(crate) struct Call {
    /// Random for each page load, so that no old answer can pass for a new one.
    pub(crate) session: u64,
    /// The newest stamp that the guest has seen. With `count`, it orders one key's calls.
    pub(crate) heard: Stamp,
    pub(crate) count: u32,
    pub(crate) needs: Needs,
    pub(crate) intent: Intent,
}
wire_struct!(Call { session, heard, count, needs, intent });

/// What the host's next notice should hold.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Needs {
    /// That there be a notice at all, at once.
    pub(crate) head: bool,
    pub(crate) roster: bool,
    pub(crate) events_from: Option<usize>,
}
wire_struct!(Needs { head, roster, events_from });

/// An action, and where in the log it was chosen.
#[derive(Clone, Copy)]
pub(crate) struct Move {
    pub(crate) position: Position,
    pub(crate) action: Action,
}
wire_struct!(Move { position, action });

pub(crate) enum Intent {
    /// Asks for a place as this player, or to watch.
    Join(Option<Entrant>),
    /// A watcher is still here.
    Watch,
    /// A member is still here, perhaps with a move.
    Play(Option<Move>),
    Leave,
}

impl Wire for Intent {
    fn write(&self, out: &mut Vec<u8>) {
        match self {
            Self::Join(player) => {
                0_u8.write(out);
                player.write(out);
            }
            Self::Watch => 1_u8.write(out),
            Self::Play(chosen) => (2_u8, *chosen).write(out),
            Self::Leave => 3_u8.write(out),
        }
    }

    fn read(input: &mut &[u8]) -> Option<Self> {
        match u8::read(input)? {
            0 => Wire::read(input).map(Self::Join),
            1 => Some(Self::Watch),
            2 => Wire::read(input).map(Self::Play),
            3 => Some(Self::Leave),
            _ => None,
        }
    }
}
