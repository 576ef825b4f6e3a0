//! What passes through a room without being part of its listing or its game.

use referee::{Change, Declined, MemberId};
use serde::{Deserialize, Serialize};

use crate::Hurry;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    /// From this device's referee, so only a host has these.
    Changed(Change),
    /// From this member, or from a device with no seat.
    Reacted(Option<MemberId>, Reaction),
    /// Why this device's wish came to nothing.
    Declined(Declined),
    /// What the captain asks of the host's page.
    Hurried(Hurry),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reaction {
    Laugh,
    Gasp,
    Rage,
    Cry,
    Cheer,
    Brains,
}

impl Reaction {
    pub const ALL: [Self; 6] =
        [Self::Laugh, Self::Gasp, Self::Rage, Self::Cry, Self::Cheer, Self::Brains];
}

/// The time left for the move that is being waited for, with what is left of its lead-in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Countdown {
    pub milliseconds: u32,
}
