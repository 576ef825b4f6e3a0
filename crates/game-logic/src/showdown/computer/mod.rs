//! Computer players. They choose from a [`ShowdownView`] alone.

mod reading;
mod tactician;

use rand::{Rng, RngExt, seq::IteratorRandom};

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
            Self::Wildcard => wildcard(view, seat, rng),
            Self::Bully => bully(view, seat, rng),
            Self::Avenger => avenger(view, seat, rng),
            Self::Tactician => tactician::aim(view, seat, rng),
        }
    }
}

#[inline]
fn wildcard(view: &ShowdownView, seat: Seat, rng: &mut impl Rng) -> (Move, Seat) {
    let is_in_play = view[seat].is_in_play();
    let others = view.in_play.len() - usize::from(is_in_play);
    let choice = rng.random_range(0..3 * others as u32) as usize;
    let skips_itself = is_in_play & (view.in_play[choice / 3] >= seat);
    (Move::ALL[choice % 3], view.in_play[choice / 3 + usize::from(skips_itself)])
}

/// Goes for the living player in the worst condition, zombies last, and mostly with a Smash.
fn bully(view: &ShowdownView, seat: Seat, rng: &mut impl Rng) -> (Move, Seat) {
    let others = view.in_play().filter(|&other| other != seat);
    let weakness = |other: Seat| (view[other].condition.is_alive(), view[other].condition);
    let worst = others.clone().map(weakness).max();
    let target = others.filter(|&other| Some(weakness(other)) == worst).choose(rng);
    (mostly(Move::Smash, rng), target.unwrap_or(seat))
}

/// Goes for its last attacker who is still in play, and mostly with that attacker's own move.
fn avenger(view: &ShowdownView, seat: Seat, rng: &mut impl Rng) -> (Move, Seat) {
    let attack = |(by, pick): (Seat, Pick)| {
        let is_grudge = !pick.is_ghosts() && pick.target() == Some(seat) && view[by].is_in_play();
        pick.named_move().filter(|_| is_grudge).map(|thrown| (thrown, by))
    };
    match view.rounds().rev().find_map(|round| round.picks().filter_map(attack).choose(rng)) {
        Some((thrown, by)) => (mostly(thrown, rng), by),
        None => wildcard(view, seat, rng),
    }
}

/// That move three times in four, and otherwise either of the others.
fn mostly(habit: Move, rng: &mut impl Rng) -> Move {
    match rng.random_range(0..8_u32) {
        0 => habit.beats(),
        1 => habit.beaten_by(),
        _ => habit,
    }
}
