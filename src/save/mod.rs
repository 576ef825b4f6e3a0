//! What outlives the page, as one JSON document. Storage and the export file share it.
//! `docs/saves.md` describes each format, and every later release must read them all.

mod fields;
mod read;
#[cfg(test)]
pub mod tests;
mod write;

use std::rc::Rc;

use game_logic::{Game, LoadError};

pub use fields::{Field, FieldFault};

use crate::state::{Evening, HallOfFame, Ladder, Roster, Settings};

/// The most that is read or written, which is about what a browser stores for one site.
pub const MAX_BYTES: usize = 5 * 1024 * 1024;

const FORMAT: &str = "last-one-standing";
const VERSION: u32 = 2;

#[derive(Clone, Default)]
pub struct Saved {
    pub game: Option<Rc<Game>>,
    /// The rung of the ladder that the game is, if it is one.
    pub rung: Option<usize>,
    pub evening: Evening,
    pub ladder: Ladder,
    pub roster: Rc<Roster>,
    pub hall_of_fame: Rc<HallOfFame>,
    pub settings: Settings,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ReadError {
    /// The browser would not hand the file over.
    Inaccessible,
    TooLarge,
    NotText,
    Empty,
    CutOff,
    NotJson {
        line: usize,
        column: usize,
    },
    NotOurs,
    NewerVersion(u32),
    Field {
        path: String,
        fault: FieldFault,
    },
    Roster,
    Game(LoadError),
}

/// A document that cannot be used whole, with whatever part of it can.
pub struct Unreadable {
    pub cause: ReadError,
    pub salvaged: Box<Saved>,
}

impl From<ReadError> for Unreadable {
    fn from(cause: ReadError) -> Self {
        Self { cause, salvaged: Box::default() }
    }
}
