//! The solo ladder: six Showdowns, and then a Classic duel and eleven Brawls. In each flight, a
//! rung is harder than the one below.
//! `docs/strategy.md` has the measurements that order them.

#![warn(missing_docs)]

mod rungs;

use daily::Habit;
use game_logic::{
    Personality, Rules, Seat,
    showdown::{Move, Pick, ShowdownView},
};

pub use rungs::RUNGS;

/// One table of the ladder. The person sits first and starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rung {
    /// Names the rung in saves and translations, so it never changes.
    pub key: &'static str,
    /// The house rules of a game of turns, or `None` for a Showdown.
    pub rules: Option<Rules>,
    /// The other seats, in order. The first is the rung's face on the map.
    pub opponents: &'static [Opponent],
}

/// A computer player on a rung.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opponent {
    /// Its [picture](game_logic::Entrant::character), from 1 to 11. The person has 0.
    pub character: u8,
    /// How it plays.
    pub play: Play,
}

/// How an opponent chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    /// In the open, as any computer player does.
    As(Personality),
    /// Behind a mask, by one of the Daily's habits. It opens with a Jab.
    By(Habit),
}

impl Play {
    /// A seat needs one to be a computer's, even if a habit makes its picks.
    pub const fn personality(self) -> Personality {
        match self {
            Self::As(personality) => personality,
            Self::By(_) => Personality::Wildcard,
        }
    }
}

impl Rung {
    /// `None` for the person's seat, and for an opponent who has none.
    pub fn habit(&self, seat: Seat) -> Option<Habit> {
        match self.opponents.get(seat.index().checked_sub(1)?)?.play {
            Play::By(habit) => Some(habit),
            Play::As(_) => None,
        }
    }

    /// What this seat's habit picks in the open round.
    pub fn habitual_pick(&self, view: &ShowdownView, seat: Seat) -> Option<Pick> {
        Some(self.habit(seat)?.pick(view, seat, Move::Jab))
    }
}
