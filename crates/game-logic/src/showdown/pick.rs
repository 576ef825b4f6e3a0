use serde::{Deserialize, Serialize};

use crate::Seat;

/// What a player in play throws, and what a ghost guesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Beats a Counter.
    Jab,
    /// Beats a Jab.
    Smash,
    /// Beats a Smash.
    Counter,
}

impl Move {
    /// Every move. Each beats the one before it.
    pub const ALL: [Self; 3] = [Self::Jab, Self::Smash, Self::Counter];

    /// The move that this one beats.
    pub const fn beats(self) -> Self {
        Self::ALL[(self as usize + 2) % 3]
    }

    /// The move that beats this one.
    pub const fn beaten_by(self) -> Self {
        Self::ALL[(self as usize + 1) % 3]
    }

    /// What it is called, in lower case.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Jab => "jab",
            Self::Smash => "smash",
            Self::Counter => "counter",
        }
    }
}

/// One player's choice for a round. Every one is three bytes in `postcard`, so that the size
/// of a message gives none away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "[u8; 3]", try_from = "[u8; 3]")]
pub enum Pick {
    /// At this seat.
    Jab(Seat),
    /// At this seat.
    Smash(Seat),
    /// It has no target.
    Counter,
    /// A ghost guesses this seat's move.
    Guess(Seat, Move),
    /// A ghost sits the round out.
    NoGuess,
}

impl Pick {
    /// That move by a player in play. A Counter ignores the target.
    pub const fn throwing(thrown: Move, target: Seat) -> Self {
        match thrown {
            Move::Jab => Self::Jab(target),
            Move::Smash => Self::Smash(target),
            Move::Counter => Self::Counter,
        }
    }

    /// The move that is thrown or guessed.
    pub const fn named_move(self) -> Option<Move> {
        match self {
            Self::Jab(_) => Some(Move::Jab),
            Self::Smash(_) => Some(Move::Smash),
            Self::Counter => Some(Move::Counter),
            Self::Guess(_, guessed) => Some(guessed),
            Self::NoGuess => None,
        }
    }

    /// The seat that is attacked or guessed at.
    pub const fn target(self) -> Option<Seat> {
        match self {
            Self::Jab(seat) | Self::Smash(seat) | Self::Guess(seat, _) => Some(seat),
            Self::Counter | Self::NoGuess => None,
        }
    }

    /// Whether it is a ghost's.
    pub const fn is_ghosts(self) -> bool {
        matches!(self, Self::Guess(..) | Self::NoGuess)
    }
}

/// Each of a round's picks with its seat.
pub(super) fn each(picks: &[Option<Pick>]) -> impl Iterator<Item = (Seat, Pick)> + Clone {
    picks.iter().enumerate().filter_map(|(seat, pick)| Some((Seat(seat as u16), (*pick)?)))
}

/// What that seat threw, if it was in play.
pub(super) fn thrown(picks: &[Option<Pick>], seat: Seat) -> Option<Move> {
    picks.get(seat.index()).copied()?.filter(|pick| !pick.is_ghosts())?.named_move()
}

impl From<Pick> for [u8; 3] {
    fn from(pick: Pick) -> Self {
        let kind = match pick {
            Pick::Jab(_) => 0,
            Pick::Smash(_) => 1,
            Pick::Counter => 2,
            Pick::Guess(_, guessed) => 3 + guessed as u8,
            Pick::NoGuess => 6,
        };
        let [low, high] = pick.target().map_or(0, |seat| seat.0).to_le_bytes();
        [kind, low, high]
    }
}

impl TryFrom<[u8; 3]> for Pick {
    type Error = &'static str;

    fn try_from([kind, low, high]: [u8; 3]) -> Result<Self, Self::Error> {
        let seat = Seat(u16::from_le_bytes([low, high]));
        match (kind, seat.0) {
            (0, _) => Ok(Self::Jab(seat)),
            (1, _) => Ok(Self::Smash(seat)),
            (2, 0) => Ok(Self::Counter),
            (3..6, _) => Ok(Self::Guess(seat, Move::ALL[usize::from(kind - 3)])),
            (6, 0) => Ok(Self::NoGuess),
            _ => Err("there is no such pick"),
        }
    }
}
