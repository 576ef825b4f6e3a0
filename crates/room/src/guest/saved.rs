//! What a guest keeps across a reload, such as where it stands with the host.

use game_logic::Entrant;

use super::replica::Replica;
use crate::{
    MemberId, Refusal,
    wire::{Move, Stamp, Wire, wire_struct},
};

pub(crate) struct Saved {
    pub(super) standing: Standing,
    pub(super) departure: Departure,
    /// The newest stamp seen. Nothing older is believed, so no replay can roll anything back.
    pub(super) heard: Stamp,
    pub(super) replica: Replica,
    pub(super) pending: Option<Move>,
}
wire_struct!(Saved { standing, departure, heard, replica, pending });

impl Saved {
    pub(crate) fn asking(player: Option<Entrant>) -> Self {
        Self {
            standing: Standing::Asking(player),
            departure: Departure::Staying,
            heard: Stamp::default(),
            replica: Replica::default(),
            pending: None,
        }
    }
}

/// Whether the host has let a phone in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Admission {
    /// There is no answer yet. There will be one, or a refusal, within 8 seconds.
    Asking,
    /// It is in the room.
    Admitted,
    /// It is not in the room, and has stopped asking.
    Refused(Refusal),
}

pub(super) enum Standing {
    /// To play as this entrant, or to watch.
    Asking(Option<Entrant>),
    /// As this member, or to watch.
    Admitted(Option<MemberId>),
    Refused(Refusal),
}

impl Wire for Standing {
    fn write(&self, out: &mut Vec<u8>) {
        match self {
            Self::Asking(player) => {
                0_u8.write(out);
                player.write(out);
            }
            Self::Admitted(member) => (1_u8, *member).write(out),
            Self::Refused(refusal) => (2_u8, *refusal).write(out),
        }
    }

    fn read(input: &mut &[u8]) -> Option<Self> {
        match u8::read(input)? {
            0 => Wire::read(input).map(Self::Asking),
            1 => Wire::read(input).map(Self::Admitted),
            2 => Wire::read(input).map(Self::Refused),
            _ => None,
        }
    }
}

/// How far a guest has got with leaving.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Departure {
    Staying,
    Leaving,
    Gone,
}

impl Wire for Departure {
    fn write(&self, out: &mut Vec<u8>) {
        (*self as u8).write(out);
    }

    fn read(input: &mut &[u8]) -> Option<Self> {
        [Self::Staying, Self::Leaving, Self::Gone].get(usize::read(input)?).copied()
    }
}
