use serde::{Deserialize, Serialize};

use super::{Reveal, Round};
use crate::{Personality, Seat};

/// One entry in a Showdown's public history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ShowdownEvent {
    /// This person made a pick. Changing it is no event.
    Picked(Seat),
    /// A round closed.
    Round(Round),
    /// A player or a ghost left.
    Left {
        /// Who left.
        seat: Seat,
        /// Those whose picks were aimed at them, and are to be made again.
        handed_back: Vec<Seat>,
    },
    /// This person gave their seat to a computer player.
    HandedOver(Seat, Personality),
    /// This person took their seat back.
    TookBack(Seat),
}

/// An event as another device is told it, for [`ShowdownView::follow`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ShowdownStep {
    /// As [`ShowdownEvent::Picked`].
    Picked(Seat),
    /// As [`ShowdownEvent::Round`].
    Round(Reveal),
    /// As [`ShowdownEvent::Left`].
    Left(Seat, Vec<Seat>),
    /// As [`ShowdownEvent::HandedOver`].
    HandedOver(Seat, Personality),
    /// As [`ShowdownEvent::TookBack`].
    TookBack(Seat),
}

impl ShowdownEvent {
    /// The round, if this was one.
    pub const fn round(&self) -> Option<&Round> {
        if let Self::Round(round) = self { Some(round) } else { None }
    }

    /// What another device needs to follow it.
    pub fn step(&self) -> ShowdownStep {
        match *self {
            Self::Picked(seat) => ShowdownStep::Picked(seat),
            Self::Round(ref round) => ShowdownStep::Round(round.reveal()),
            Self::Left { seat, ref handed_back } => ShowdownStep::Left(seat, handed_back.clone()),
            Self::HandedOver(seat, personality) => ShowdownStep::HandedOver(seat, personality),
            Self::TookBack(seat) => ShowdownStep::TookBack(seat),
        }
    }
}
