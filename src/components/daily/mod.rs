//! The Daily's own parts. It is played on the Showdown's screen.

mod button;
mod habits;
mod month;
mod result;

pub use button::DailyButton;
pub use habits::HabitList;
pub use result::DailyResult;
