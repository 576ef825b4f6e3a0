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

pub use character::row_character;
pub use confirm::confirm;
pub use hall_of_fame::HallOfFameList;
pub use how_to_play::how_to_play;
pub use languages::languages;
pub use leave::Leave;
pub use log::Log;
pub use menu::menu;
pub use settings::settings_form;
pub use story::story_chart;
