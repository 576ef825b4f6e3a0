//! Computer players. They choose from a [`View`] alone, so they cannot see health or dice.

mod belief;
mod best_punch;
mod habit;
mod habit_odds;
mod punch_habit;
mod sampled_game;
mod tactician;

use std::fmt;

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

use crate::{Action, Punch, Seat, View};
use habit::Habit;
use punch_habit::PunchHabit;

/// The seed of the computer players' choices. It has nothing to do with the dice.
#[derive(Clone, Copy)]
pub struct ComputerSeed(pub(crate) u64);

impl ComputerSeed {
    /// Wraps a random number.
    pub const fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// Each turn has its own generator, so a choice does not depend on what was asked before it.
    #[inline]
    pub(crate) fn for_turn(self, turn: u32) -> Xoshiro256PlusPlus {
        Xoshiro256PlusPlus::seed_from_u64(self.0 ^ u64::from(turn).rotate_left(32))
    }
}

impl fmt::Debug for ComputerSeed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("ComputerSeed").finish_non_exhaustive()
    }
}

/// How a computer player chooses. It serialises as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Personality {
    /// Picks uniformly among the others in play, and among the punches.
    Wildcard,
    /// Picks the living player in the worst condition, zombies last, ties at random. Its punch is
    /// always a Haymaker.
    Bully,
    /// Picks whoever last attacked it, hit or miss, if they are still in play; else at random.
    /// It returns the punch of that last attack, or a Swing if there was none.
    Avenger,
    /// Works out the odds of everyone's health from the public history, and plays out sampled
    /// games to choose a target. It throws the punch that those odds favour.
    Tactician,
}

impl Personality {
    /// Every personality.
    pub const ALL: &[Self] = &[Self::Wildcard, Self::Bully, Self::Avenger, Self::Tactician];

    /// What it is called.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Wildcard => "Wildcard",
            Self::Bully => "Bully",
            Self::Avenger => "Avenger",
            Self::Tactician => "Tactician",
        }
    }

    /// This personality's move from the acting seat, or `None` once the game is won. It names a
    /// punch if that seat [has any](View::has_punches).
    ///
    /// It never forfeits, and the same view and seed always give the same choice.
    #[inline]
    pub fn choose_action(self, view: &View, seed: ComputerSeed) -> Option<Action> {
        Some(match self.choose_move(view, seed)? {
            (target, Some(punch)) => Action::Punch(target, punch),
            (target, None) => Action::Attack(target),
        })
    }

    #[inline]
    fn choose_move(self, view: &View, seed: ComputerSeed) -> Option<(Seat, Option<Punch>)> {
        if view.order.is_decided() {
            return None;
        }
        let mut rng = seed.for_turn(view.turns_played());
        let (Some(habit), Some(punch_habit)) = (self.habit(), self.punch_habit()) else {
            return Some(tactician::choose(view, &mut rng));
        };
        let (acting, random) = (view.order.acting(), rng.next_u32());
        let punch = view
            .has_punches(acting)
            .then(|| punch_habit.pick(view[acting].last_punch_faced, random));
        Some((habit.pick(view, random), punch))
    }

    const fn habit(self) -> Option<Habit> {
        match self {
            Self::Wildcard => Some(Habit::Anyone),
            Self::Bully => Some(Habit::Weakest),
            Self::Avenger => Some(Habit::Revenge),
            Self::Tactician => None,
        }
    }

    const fn punch_habit(self) -> Option<PunchHabit> {
        match self {
            Self::Wildcard => Some(PunchHabit::Any),
            Self::Bully => Some(PunchHabit::Heaviest),
            Self::Avenger => Some(PunchHabit::Echo),
            Self::Tactician => None,
        }
    }
}

impl fmt::Display for Personality {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
