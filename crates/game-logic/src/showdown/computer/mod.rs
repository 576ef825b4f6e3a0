//! Computer players. They choose from a [`ShowdownView`] alone.

mod character;
mod opponent;
mod reading;
mod tactician;
mod wildcard;

use super::{Move, Pick, ShowdownView};
use crate::{ComputerSeed, Personality, Seat};

impl Personality {
    /// What this personality would pick from that seat, as a player or a ghost, in the open round.
    /// The same view and seed always give the same pick. It is a legal one unless the game is over
    /// or the seat's player has left.
    ///
    /// # Panics
    ///
    /// If the table has no such seat.
    #[inline]
    pub fn pick(self, view: &ShowdownView, seat: Seat, seed: ComputerSeed) -> Pick {
        let (named, target) = self.aim(view, seat, seed);
        if view.is_ghost(seat) { Pick::Guess(target, named) } else { Pick::throwing(named, target) }
    }

    /// The move and the target of that [pick](Self::pick). Even a Counter has someone in mind.
    #[inline]
    pub fn aim(self, view: &ShowdownView, seat: Seat, seed: ComputerSeed) -> (Move, Seat) {
        let rng = &mut seed.for_turn(view.rounds_played() << 16 | u32::from(seat.0));
        match self {
            _ if view.winner.is_some() => (Move::Counter, seat),
            Self::Wildcard => wildcard::aim(view, seat, rng),
            Self::Bully => character::bully(view, seat, rng),
            Self::Avenger => character::avenger(view, seat, rng),
            Self::Tactician => tactician::aim(view, seat, rng),
        }
    }
}
