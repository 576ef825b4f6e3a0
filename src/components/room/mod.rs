//! The screens and parts that only a room has.

mod arrangements;
mod badge;
mod clock;
mod invitation;
mod join;
mod lobby;
mod members;
mod notices;
mod options;
mod other_tab;
mod panel;
mod primer;
mod qr_code;
mod reactions;
mod seats;
mod sidelines;
mod succession;

pub use arrangements::ArrangementsDialog;
pub use badge::RoomBadge;
pub use clock::Clock;
pub use join::JoinScreen;
pub use lobby::RoomLobby;
pub use notices::{Claims, RoomNotices};
pub use other_tab::OtherTab;
pub use panel::RoomPanel;
pub use reactions::{FloatingReactions, ReactionMenu};
pub use seats::TakeSeat;
pub use sidelines::Onlooker;
pub use succession::{AbsentHost, HandOver};
