//! Everything that the page knows, and the reducer that changes it. Nothing here touches the
//! browser or a language: the reducer returns [`Effect`]s instead, so all of it is tested natively.

mod action;
mod calendar;
mod context;
mod cue;
mod effect;
mod guard;
mod hall_of_fame;
mod interface;
mod ladder;
mod lobby;
mod page;
mod reduce;
mod session;
mod settings;
mod snapshot;
mod storage;
#[cfg(test)]
pub mod tests;

use std::rc::Rc;

use game_logic::Unicode;

pub use action::AppAction;
pub use calendar::{Calendar, DayResult};
use context::Context;
pub use cue::{Cue, Sting};
pub use effect::{Announcement, Effect, Place, Speech, Timer};
pub use guard::Guard;
pub use hall_of_fame::{HallOfFame, PlayerTotals};
pub use interface::{Dialog, Floating, Interface, InterfaceAction, Notice};
pub use ladder::{Ladder, Progress};
pub use lobby::{Lobby, LobbyAction, LobbyForm, Roster, Row, RowId, names_in};
pub use page::{DailyOffer, Page, Screen};
#[cfg(test)]
pub use session::Seating;
pub use session::{
    Aim, AnyStage, AnyTable, Attempt, Beat, CLIMBER, DailyAction, HeldMove, JoinAction, JoinForm,
    JoinProgress, LineUp, Occasion, Part, Picking, PlayAction, Profile, RoomAction, RoomProblem,
    RoomRecord, RoomStatus, RoundAction, RoundStage, RoundTable, Session, Shared, Slip, Stage,
    StoredPart, Table, Telling, TimeLeft, Waiting, WindUp,
};
pub use settings::{Pace, Settings};
pub use snapshot::{FieldFault, ReadError, Snapshot, Unreadable};
pub use storage::{Obstacle, Spare, Storage, StorageAction, UnreadableSave, Unsaved};

pub struct State {
    session: Session,
    lobby: Lobby,
    interface: Interface,
    storage: Storage,
    settings: Settings,
    hall_of_fame: Rc<HallOfFame>,
    ladder: Ladder,
    calendar: Rc<Calendar>,
    unicode: &'static dyn Unicode,
}

impl State {
    pub fn new(unicode: &'static dyn Unicode) -> Self {
        Self {
            session: Session::default(),
            lobby: Lobby::default(),
            interface: Interface::default(),
            storage: Storage::default(),
            settings: Settings::default(),
            hall_of_fame: Rc::default(),
            ladder: Ladder::default(),
            calendar: Rc::default(),
            unicode,
        }
    }
}
