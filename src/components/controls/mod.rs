//! Controls that know nothing of the game.

mod button;
mod refusal;
mod select;
mod share;
mod switch;

pub use button::{button, button_if, icon_button, pictured_button};
pub use refusal::refusal;
pub use select::select;
pub use share::Share;
pub use switch::switch;
