//! Computer players. They choose from a [`ShowdownView`] alone.

use rand::{RngExt, seq::IteratorRandom};

use super::{Move, Pick, ShowdownView};
use crate::{ComputerSeed, Personality, Seat};

impl Personality {
    /// What this personality would pick from that seat, as a player or a ghost, in the open round.
    /// The same view and seed always give the same pick.
    pub fn pick(self, view: &ShowdownView, seat: Seat, seed: ComputerSeed) -> Pick {
        let mut rng = seed.for_turn(view.rounds_played() << 16 | seat.index() as u32);
        let named = Move::ALL[rng.random_range(0..3)];
        let target = view.in_play().filter(|&other| other != seat).choose(&mut rng).unwrap_or(seat);
        if view.is_ghost(seat) { Pick::Guess(target, named) } else { Pick::throwing(named, target) }
    }
}
