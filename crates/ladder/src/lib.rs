//! The solo ladder: a Classic duel, then eleven Brawls, each harder than the one below.
//! `docs/strategy.md` has the measurements that order them.

#![warn(missing_docs)]

mod rungs;

use game_logic::{Personality, Rules};

pub use rungs::RUNGS;

/// One table of the ladder. The person sits first and starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rung {
    /// Names the rung in saves and translations, so it never changes.
    pub key: &'static str,
    /// The house rules.
    pub rules: Rules,
    /// The other seats, in order. The first is the rung's face on the map.
    pub opponents: &'static [Opponent],
}

/// A computer player on a rung.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opponent {
    /// Its [picture](game_logic::Entrant::character), from 1 to 11. The person has 0.
    pub character: u8,
    /// How it plays.
    pub personality: Personality,
}
