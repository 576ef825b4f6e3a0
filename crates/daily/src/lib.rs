//! The Daily: one Showdown a day against three opponents, each with a secret [`Habit`] to name.
//!
//! Everything follows from the [`Day`]. `docs/daily.md` has the habits and the measurements.

#![warn(missing_docs)]

mod detective;
mod habit;
mod notebook;
mod puzzle;
mod result;

use game_logic::Seat;

pub use detective::Detective;
pub use habit::Habit;
pub use notebook::{Case, CaseState, Notebook, Solution, WRONG_NAME_ROUNDS};
pub use puzzle::{Day, Puzzle, aim, haunting, is_a_try};
pub use result::{Mark, is_decided, marks};

/// Where the person sits. The opponents have seats 1 to 3.
pub const PLAYER: Seat = Seat::new(0);
