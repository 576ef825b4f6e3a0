use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{Name, Personality, Rules, Seat, showdown::Twist};

/// Someone who takes a seat at the start of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    /// What they are called.
    pub name: Name,
    /// Which picture a front end draws for them. It has no effect on play.
    pub character: u8,
    /// The personality of a computer player, or `None` for a person.
    pub computer: Option<Personality>,
}

impl Entrant {
    /// A person, with the first character.
    pub const fn new(name: Name) -> Self {
        Self { name, character: 0, computer: None }
    }

    /// Sets [`character`](Self::character).
    #[must_use]
    pub fn with_character(self, character: u8) -> Self {
        Self { character, ..self }
    }

    /// Sets [`computer`](Self::computer).
    #[must_use]
    pub fn with_computer(self, computer: Option<Personality>) -> Self {
        Self { computer, ..self }
    }
}

/// A table that is ready to play: who sits where, who starts, and under which rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub(crate) entrants: Vec<Entrant>,
    pub(crate) rules: Rules,
    pub(crate) first: Seat,
}

/// Why a table cannot play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// The number of entrants, which is outside [`Setup::PLAYERS`].
    #[error("a game takes {} to {} players, not {}", Setup::PLAYERS.start(), Setup::PLAYERS.end(), .0)]
    PlayerCount(usize),
    /// The seat that was to start, which the table does not have.
    #[error("there is no seat {}", .0.index() + 1)]
    NoSuchSeat(Seat),
    /// A Cup's standings leave out one of the table's seats, or have one too many.
    #[error("the standings must have each seat once")]
    WrongStandings,
    /// The twist, which needs a bigger table.
    #[error("the twist '{}' takes at least {} players", .0.word(), .0.fewest_players())]
    TooFewForTwist(Twist),
}

impl Setup {
    /// How many players a game takes.
    pub const PLAYERS: RangeInclusive<usize> = 2..=300;

    /// Seats the entrants in order. The first one starts.
    ///
    /// Actions name seats, so equal names do not confuse the rules. To keep them from confusing
    /// people, use [`Name::check_all`].
    ///
    /// # Errors
    ///
    /// If there are too few entrants, or too many.
    pub fn new(entrants: Vec<Entrant>, rules: Rules) -> Result<Self, SetupError> {
        if !Self::PLAYERS.contains(&entrants.len()) {
            return Err(SetupError::PlayerCount(entrants.len()));
        }
        Ok(Self { entrants, rules, first: Seat::new(0) })
    }

    /// Gives the first turn to this seat.
    ///
    /// # Errors
    ///
    /// If the table has no such seat.
    pub fn starting_with(self, first: Seat) -> Result<Self, SetupError> {
        if first.index() >= self.entrants.len() {
            return Err(SetupError::NoSuchSeat(first));
        }
        Ok(Self { first, ..self })
    }
}
