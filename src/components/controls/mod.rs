//! Controls that know nothing of the game.

mod button;
mod icon_button;
mod problem;
mod select;
mod share;
mod switch;

pub use button::Button;
pub use icon_button::IconButton;
pub use problem::Problem;
pub use select::Select;
pub use share::Share;
pub use switch::Switch;
