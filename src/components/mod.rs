//! What the page shows. Something is a component if it has state or is worth skipping when its
//! props are unchanged; the rest are plain functions, which cost less to download.

mod announcer;
mod app;
mod art;
mod artwork;
mod controls;
mod dialogs;
mod finale;
mod game;
mod lobby;
mod notices;
mod text;
mod toolbar;

pub use app::App;
