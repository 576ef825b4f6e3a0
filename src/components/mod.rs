//! What the page shows. Each part sees a game only as its public [`Table`](crate::state::Table),
//! and sends actions through the `Dispatch` that it is handed. It is a component if it has state or
//! an effect, or is worth skipping when its props are equal. The rest are functions, which cost
//! less to download.

mod art;
mod character_picker;
mod controls;
pub mod daily;
pub mod dialogs;
mod finale;
mod game;
pub mod ladder;
mod lobby;
mod modal;
mod notices;
pub mod room;
mod showdown;
mod text;
mod toolbar;

pub use finale::finale_screen;
pub use game::GameScreen;
pub use lobby::lobby_screen;
pub use modal::{DialogContent, Modal};
pub use notices::notices;
pub use showdown::ShowdownScreen;
pub use toolbar::toolbar;
