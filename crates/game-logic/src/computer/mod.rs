//! Computer players. They choose from a [`View`] alone, so they cannot see health or dice.

mod belief;
mod habit;
mod habit_odds;
mod sampled_game;
mod tactician;

use std::fmt;

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

use crate::{Action, Punch, Seat, View};
use habit::Habit;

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
    fn for_turn(self, turn: u32) -> Xoshiro256PlusPlus {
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
#[non_exhaustive]
pub enum Personality {
    /// Picks uniformly among the others in play.
    Wildcard,
    /// Picks the living player in the worst condition, zombies last, ties at random.
    Bully,
    /// Picks whoever last attacked it, hit or miss, if they are still in play; else at random.
    Avenger,
    /// Works out the odds of everyone's health from the public history, and plays out sampled
    /// games to choose.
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

    /// How it plays, in a few words that follow its name.
    pub const fn description(self) -> &'static str {
        match self {
            Self::Wildcard => "attacks anyone at all",
            Self::Bully => "picks on whoever is worst off",
            Self::Avenger => "hits back at its last attacker",
            Self::Tactician => "works out the odds",
        }
    }

    /// Whom this personality would attack from the acting seat, or `None` once the game is won.
    ///
    /// It never forfeits, and the same view and seed always give the same choice.
    #[inline]
    pub fn choose(self, view: &View, seed: ComputerSeed) -> Option<Seat> {
        if view.order.is_decided() {
            return None;
        }
        let mut rng = seed.for_turn(view.turns_played());
        Some(match self.habit() {
            Some(habit) => habit.pick(view, rng.next_u32()),
            None => tactician::choose(view, &mut rng),
        })
    }

    /// The whole move: the target, and the punch if the acting seat
    /// [has any](View::has_punches).
    #[inline]
    pub fn choose_action(self, view: &View, seed: ComputerSeed) -> Option<Action> {
        let target = self.choose(view, seed)?;
        let acting = view.order.acting();
        if !view.has_punches(acting) {
            return Some(Action::Attack(target));
        }
        let punch = match self {
            Self::Wildcard => {
                Punch::ALL[(seed.for_turn(view.turns_played()).next_u64() as u32 % 3) as usize]
            }
            Self::Bully | Self::Tactician => Punch::Haymaker,
            Self::Avenger => view[acting].last_punch_faced.unwrap_or(Punch::Swing),
        };
        Some(Action::Punch(target, punch))
    }

    const fn habit(self) -> Option<Habit> {
        match self {
            Self::Wildcard => Some(Habit::Anyone),
            Self::Bully => Some(Habit::Weakest),
            Self::Avenger => Some(Habit::Revenge),
            Self::Tactician => None,
        }
    }
}

impl fmt::Display for Personality {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
