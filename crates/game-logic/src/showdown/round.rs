//! A closed round, and what its number decides.

use serde::{Deserialize, Serialize};

use super::{
    Move, Pick, Strike,
    pick::{each, thrown},
};
use crate::{Condition, Decay, Outcome, Seat};

/// How many right guesses raise a ghost.
pub const RIGHT_GUESSES_TO_RISE: u8 = 2;
/// The last round that a ghost can rise after.
pub const LAST_RISING_ROUND: u32 = 8;

/// What Jabs, Smashes and topples are multiplied by in this round, counted from 1.
pub const fn stakes(round: u32) -> u16 {
    match round {
        ..=4 => 1,
        5..=8 => 2,
        9.. => 3,
    }
}

/// A round as everyone saw it: no roll, no damage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// Counted from 1.
    pub number: u32,
    /// By seat. Whoever had left, and a ghost who made no guess, has none.
    pub picks: Vec<Option<Pick>>,
    /// The people whose time ran out, so that a Wildcard picked for them.
    pub dozed: Vec<Seat>,
    /// In the order that they were rolled.
    pub strikes: Vec<Strike>,
    /// One for each player whom anything hit, in seat order.
    pub fates: Vec<Fate>,
    /// The ghosts who rose after it.
    pub risen: Vec<Seat>,
    /// Who stayed standing, if all who were left fell together.
    pub photo_finish: Option<Seat>,
}

/// How a round left a player whom it hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fate {
    /// Whose it is.
    pub seat: Seat,
    /// A hit, a killing, a turning or a destruction.
    pub outcome: Outcome,
    /// The condition before the round.
    pub before: Condition,
    /// The condition after it.
    pub after: Condition,
    /// A zombie's decay before the round.
    pub decay_before: Option<Decay>,
    /// A zombie's decay after it.
    pub decay_after: Option<Decay>,
}

/// The least that tells a round. The rest of it follows from the view.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reveal {
    /// As [`Round::picks`].
    pub picks: Vec<Option<Pick>>,
    /// For each player whom anything hit, in seat order.
    pub results: Vec<(Outcome, Condition, Option<Decay>)>,
    /// As [`Round::photo_finish`].
    pub photo_finish: Option<Seat>,
}

impl Round {
    /// What this seat threw, if it was in play.
    pub fn thrown(&self, seat: Seat) -> Option<Move> {
        thrown(&self.picks, seat)
    }

    /// Each pick with its seat, in seat order.
    pub fn picks(&self) -> impl Iterator<Item = (Seat, Pick)> + Clone {
        each(&self.picks)
    }

    /// The ghosts who guessed this player's move.
    pub fn spookers(&self, victim: Seat) -> impl Iterator<Item = Seat> {
        let right = self.thrown(victim).map(|thrown| Pick::Guess(victim, thrown));
        self.picks().filter(move |&(_, pick)| Some(pick) == right).map(|(seat, _)| seat)
    }

    /// Those who get the kill, if this round put that player out.
    pub fn hitters(&self, victim: Seat) -> impl Iterator<Item = Seat> {
        let on_victim = self.strikes.iter().filter(move |it| it.victim() == Some(victim));
        on_victim.filter_map(|strike| strike.credit())
    }

    /// Those whom it put out, in seat order.
    pub fn fallen(&self) -> impl Iterator<Item = Seat> + Clone {
        self.fates.iter().filter(|fate| fate.outcome.is_kill()).map(|fate| fate.seat)
    }

    /// `None` if nothing hit this seat.
    pub fn fate(&self, seat: Seat) -> Option<&Fate> {
        self.fates.iter().find(|fate| fate.seat == seat)
    }

    pub(super) fn reveal(&self) -> Reveal {
        let results =
            self.fates.iter().map(|fate| (fate.outcome, fate.after, fate.decay_after)).collect();
        Reveal { picks: self.picks.clone(), results, photo_finish: self.photo_finish }
    }
}
