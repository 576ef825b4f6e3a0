//! Effects. Each reacts to the new state from outside the reducer.

mod computer;
mod cues;
mod dialog;
mod fanfare;
mod input;
mod saved_state;
mod wake_lock;

pub use computer::use_computer_turns;
pub use dialog::use_dialog;
pub use fanfare::use_fanfare;
pub use input::{use_focus_rescue, use_input_guard};
pub use saved_state::{Dispatch, use_saved_state};
pub use wake_lock::use_wake_lock;
