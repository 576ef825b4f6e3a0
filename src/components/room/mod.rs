//! The screens and parts that only a room has.

mod bar;
mod invitation;
mod join;
mod lobby;
mod members;
mod other_tab;
mod panel;
mod qr_code;

pub use bar::{Connection, RoomNotices};
pub use join::JoinScreen;
pub use lobby::RoomScreen;
pub use other_tab::OtherTabScreen;
pub use panel::RoomPanel;
