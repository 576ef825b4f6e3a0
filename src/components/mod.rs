//! What the page shows. Each screen and panel is a component that draws a model from the `app`
//! crate and takes its offers, through the `Dispatch` in the context. Pictures and other small
//! pieces are functions.

mod art;
mod character_picker;
mod controls;
mod cup;
mod daily;
mod dialogs;
mod finale;
mod first_frame;
mod game;
mod ladder;
mod lobby;
mod modal;
mod notices;
mod room;
mod root;
mod screen;
mod showdown;
mod text;
mod toolbar;

pub use first_frame::{FirstFrame, FirstFrameProps, Opening};
pub use root::{App, AppProps};
