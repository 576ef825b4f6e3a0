//! Controls that know nothing of the game.

mod button;
mod problem;
mod select;
mod share;
mod switch;

pub use button::{button, button_if, icon_button, pictured_button};
pub use problem::Problem;
pub use select::Select;
pub use share::Share;
pub use switch::switch;
