//! What the page's dialog can show.

mod character;
mod confirm;
mod hall_of_fame;
mod how_to_play;
mod languages;
mod leave;
mod log;
mod menu;
mod settings;
mod story;

pub use character::RowCharacter;
pub use confirm::{Answer, Confirm};
pub use hall_of_fame::HallOfFameList;
pub use how_to_play::HowToPlay;
pub use languages::Languages;
pub use leave::Leave;
pub use log::Log;
pub use menu::Menu;
pub use settings::SettingsForm;
pub use story::Story;
