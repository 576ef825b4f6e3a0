//! What the page shows. Each component has named props, sees a game only as its public
//! [`Table`](crate::state::Table), and sends actions through the `Dispatch` in its context.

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

pub use finale::FinaleScreen;
pub use game::GameScreen;
pub use lobby::LobbyScreen;
pub use modal::{DialogContent, Modal};
pub use notices::notices;
pub use showdown::ShowdownScreen;
pub use toolbar::toolbar;
