//! What outlives the page, and why a stored one may not open. `stored` turns it into text and back.

use std::rc::Rc;

use game_logic::LoadError;
use referee::Referee;

use crate::{DailyTries, Records, Roster, Settings};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Snapshot {
    /// This device's own evening, or its try at a rung.
    pub referee: Option<Referee>,
    /// Those that have made way for a room that this device carried on.
    pub waiting: Vec<Referee>,
    pub daily_tries: DailyTries,
    pub records: Records,
    pub roster: Rc<Roster>,
    pub settings: Settings,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ReadError {
    /// The browser would not hand the file over.
    Inaccessible,
    TooLarge,
    /// It begins as a save does, but is in an encoding such as Windows-1252.
    Encoding,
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
    /// The object that ends here has a field twice.
    RepeatedField {
        line: usize,
        column: usize,
    },
    Roster,
    /// Its members do not fit its game's seats.
    Evening,
    Daily,
    Game(LoadError),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FieldFault {
    Missing,
    Unknown,
    NotANumber { most: u32 },
    NotText,
    NotAFlag,
    NotAList,
    NotAnObject,
    NotAChoice,
}

/// A document that cannot be used whole, with whatever part of it can.
#[derive(Clone, Debug, PartialEq)]
pub struct Unreadable {
    pub cause: ReadError,
    pub salvaged: Box<Snapshot>,
}

impl From<ReadError> for Unreadable {
    fn from(cause: ReadError) -> Self {
        Self { cause, salvaged: Box::default() }
    }
}
