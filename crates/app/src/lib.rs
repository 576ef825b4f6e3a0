//! All that the page knows and does, with no Yew, no browser and no words.
//!
//! Data goes one way. The [`Driver`] takes an [`AppAction`], the reducer asks a referee, and out
//! come a [`Page`] to draw and [`Effect`]s to carry out. The page and the tests each supply a
//! [`Device`], so both run the same storage, timers and second-tab logic.

mod action;
mod context;
mod cue;
mod driver;
mod effect;
mod guard;
mod interface;
mod lobby;
mod parts;
mod play;
mod records;
mod rooms;
mod schedule;
mod settings;
mod snapshot;
mod source;
mod state;
mod storage;
pub mod stored;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
#[cfg(test)]
mod tests;
mod view;

pub use action::AppAction;
use context::{Context, Report};
pub use cue::Cue;
pub use driver::{Alarm, Device, Driver, WAKE_MILLISECONDS};
use effect::Chore;
pub use effect::{Announcement, Download, Effect, Place, Speech};
pub use guard::Guard;
pub use interface::{Dialog, Floating, InterfaceAction, Notice};
pub use lobby::{LobbyAction, LobbyForm, Loss, Roster, Row, RowId, names_in};
pub use play::{
    Aim, AnyStage, AnyTable, LineUp, OnStage, Picking, PlayAction, RoundAction, RoundPhase,
    RoundStage, RoundTable, Seating, Shown, Slip, Stage, Table, TableView, WindUp,
};
pub use records::{
    Calendar, DayResult, HallOfFame, Ladder, PlayerTotals, Progress, Records, Verdict,
};
pub use rooms::{
    JoinAction, JoinForm, JoinProgress, Role, RoomAction, RoomProblem, RoomStatus, TimeLeft,
};
pub use settings::{Pace, Settings};
pub use snapshot::{FieldFault, ReadError, Snapshot, Unreadable};
pub use source::{DailyAction, DailyTries, DailyTry};
pub use storage::{Obstacle, StorageAction, UnreadableSave, Unsaved};
pub use view::{
    Availability, Control, DailyModel, FinaleModel, GameModel, JoinModel, LastNamesModel,
    LobbyModel, Offer, Offers, Page, RoomModel, Screen, Sheet, ShowdownModel,
};
