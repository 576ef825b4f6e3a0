//! Saving and loading a game of turns, and why a save of any kind may be refused.

pub(crate) mod line;
mod stored_game;

use crate::{Game, MAX_TURNS, MoveError};
use line::Format;
use stored_game::StoredGame;

/// The longest save that [`Game::load`] reads.
pub const MAX_SAVE_BYTES: usize = 5_000_000;

/// Why a save cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LoadError {
    /// It is longer than [`MAX_SAVE_BYTES`].
    #[error("it is larger than 5 MB")]
    TooLarge,
    /// It does not begin as a save of that kind of game does.
    #[error("it is not a saved game")]
    NotASave,
    /// It has this format version, which only a later release knows.
    #[error("it comes from a newer version of the game (format {0})")]
    NewerVersion(u32),
    /// Its checksum or its structure is wrong.
    #[error("it is cut off or damaged")]
    Damaged,
    /// It has more than [`MAX_TURNS`] turns.
    #[error("it has more than 100,000 turns")]
    TooManyTurns,
    /// Its seats, names or rules are ones that no game can have.
    #[error("its players or rules are impossible")]
    ImpossibleSetup,
    /// Replaying it breaks the rules.
    #[error("its move {number} is impossible: {cause}")]
    ImpossibleAction {
        /// Which action, counted from 1.
        number: usize,
        /// The rule that it breaks.
        cause: MoveError,
    },
}

impl Game {
    /// The whole game as one line of text. Nothing else reveals its secrets: the seeds are
    /// encoded, not encrypted.
    pub fn save(&self) -> String {
        encode(&StoredGame::of(self))
    }

    /// Opens a save by replaying it, which also proves that it is a legal game.
    ///
    /// # Errors
    ///
    /// If the text is not a whole, legal game in a format that this release knows.
    pub fn load(save: &str) -> Result<Self, LoadError> {
        let (format, stored) = line::read(save, &[Format::Classic, Format::Brawl])?;
        StoredGame { brawl: format == Format::Brawl, ..stored }.replay()
    }
}

const _: () = assert!(MAX_TURNS == 100_000, "`TooManyTurns` spells the limit out");

fn encode(stored: &StoredGame) -> String {
    line::write(if stored.brawl { Format::Brawl } else { Format::Classic }, stored)
}

#[cfg(test)]
pub(crate) mod tests;
