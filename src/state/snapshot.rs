//! What outlives the page, and why a stored one may not open. `save` turns it into text and back.

use std::rc::Rc;

use game_logic::LoadError;

use super::{
    Attempt, Calendar, Context, HallOfFame, Ladder, Lobby, Occasion, Roster, Settings, State,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Snapshot {
    pub occasion: Option<Occasion>,
    pub ladder: Ladder,
    pub attempt: Option<Attempt>,
    pub calendar: Rc<Calendar>,
    pub roster: Rc<Roster>,
    pub hall_of_fame: Rc<HallOfFame>,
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
    Repeated,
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

impl State {
    pub(super) fn snapshot(&self) -> Snapshot {
        Snapshot {
            occasion: self.session.occasion(),
            ladder: self.ladder,
            attempt: self.session.attempt.clone(),
            calendar: self.calendar.clone(),
            roster: self.lobby.roster.clone(),
            hall_of_fame: self.hall_of_fame.clone(),
            settings: self.settings,
        }
    }

    pub(super) fn load(&mut self, snapshot: Snapshot, context: &mut Context) {
        let Snapshot { occasion, ladder, attempt, calendar, roster, hall_of_fame, settings } =
            snapshot;
        (self.session.attempt, self.calendar) = (attempt, calendar);
        self.session.load(occasion, context);
        self.lobby = Lobby::new(roster);
        (self.ladder, self.hall_of_fame, self.settings) = (ladder, hall_of_fame, settings);
        self.interface.close_questions();
    }
}
