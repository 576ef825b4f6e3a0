//! The rules' table: all that follows from a round's picks alone.

use super::{
    Move, Pick,
    pick::{each, thrown},
    seat_set::SeatSet,
};
use crate::Seat;

/// What came of one pick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strike {
    /// A Jab at someone who Jabbed.
    Light {
        /// Who threw it.
        by: Seat,
        /// Whom it hit.
        on: Seat,
    },
    /// A Jab at someone who Countered, or a Smash at someone who did not.
    Heavy {
        /// Who threw it.
        by: Seat,
        /// Whom it hit.
        on: Seat,
    },
    /// A Jab at someone who Smashed. It does nothing.
    Bounced {
        /// Who threw it.
        by: Seat,
        /// Whom it bounced off.
        off: Seat,
    },
    /// A Smash at someone who Countered.
    CameBack {
        /// Who threw it, and takes it.
        by: Seat,
        /// Who Countered.
        from: Seat,
    },
    /// This player Countered, and was nobody's target.
    Toppled(Seat),
    /// At least one ghost guessed this player's move.
    Spooked(Seat),
}

impl Strike {
    /// Who takes its damage.
    pub const fn victim(self) -> Option<Seat> {
        match self {
            Self::Light { on: seat, .. }
            | Self::Heavy { on: seat, .. }
            | Self::CameBack { by: seat, .. }
            | Self::Toppled(seat)
            | Self::Spooked(seat) => Some(seat),
            Self::Bounced { .. } => None,
        }
    }

    /// Who attacked and whom, if it was a Jab or a Smash.
    pub const fn attack(self) -> Option<(Seat, Seat)> {
        match self {
            Self::Light { by, on }
            | Self::Heavy { by, on }
            | Self::Bounced { by, off: on }
            | Self::CameBack { by, from: on } => Some((by, on)),
            Self::Toppled(_) | Self::Spooked(_) => None,
        }
    }

    /// Who gets the kill, if the victim is put out in this round.
    pub const fn credit(self) -> Option<Seat> {
        match self {
            Self::Light { by: seat, .. }
            | Self::Heavy { by: seat, .. }
            | Self::CameBack { from: seat, .. } => Some(seat),
            Self::Bounced { .. } | Self::Toppled(_) | Self::Spooked(_) => None,
        }
    }
}

/// Throws come in seat order, and then spooks in their victims' order. Saves depend on that order,
/// since the dice are rolled in it.
pub(super) fn strikes(picks: &[Option<Pick>]) -> Vec<Strike> {
    let (mut targets, mut spooked) = (SeatSet::default(), SeatSet::default());
    for &pick in picks.iter().flatten() {
        match pick {
            Pick::Jab(on) | Pick::Smash(on) => targets.insert(on),
            Pick::Guess(on, guessed) if thrown(picks, on) == Some(guessed) => spooked.insert(on),
            _ => {}
        }
    }
    let mut strikes = Vec::with_capacity(picks.len());
    strikes.extend(each(picks).filter_map(|(by, pick)| match pick {
        Pick::Jab(on) => Some(match thrown(picks, on)? {
            Move::Jab => Strike::Light { by, on },
            Move::Smash => Strike::Bounced { by, off: on },
            Move::Counter => Strike::Heavy { by, on },
        }),
        Pick::Smash(on) => Some(match thrown(picks, on)? {
            Move::Jab | Move::Smash => Strike::Heavy { by, on },
            Move::Counter => Strike::CameBack { by, from: on },
        }),
        Pick::Counter => (!targets.contains(by)).then_some(Strike::Toppled(by)),
        Pick::Guess(..) | Pick::NoGuess => None,
    }));
    strikes.extend(spooked.iter().map(Strike::Spooked));
    strikes
}

/// Everyone whom anything hit.
pub(super) fn victims(strikes: &[Strike]) -> SeatSet {
    let mut victims = SeatSet::default();
    strikes.iter().filter_map(|strike| strike.victim()).for_each(|seat| victims.insert(seat));
    victims
}
