//! The screens and parts that only a room has.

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

pub use badge::room_badge;
pub use clock::clock;
pub use join::join_screen;
pub use lobby::room_screen;
pub use notices::{Hindrance, claims, room_notices};
pub use other_tab::other_tab;
pub use panel::room_panel;
pub use reactions::{ReactionMenu, floating_reactions};
pub use seats::TakeSeat;
pub use sidelines::{absent_host, onlooker};
