//! The Daily: its button, what lies beside its fight, and its result.

mod button;
mod case;
mod grid;
mod habits;
mod last_names;
mod month;
mod result;
mod sheet;

pub use button::DailyButton;
pub use case::CaseNotes;
pub use habits::HabitList;
pub use last_names::LastNames;
pub use result::DailyResult;
pub use sheet::{SheetBody, SheetHeading};
