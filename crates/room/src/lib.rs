//! Rooms: a [`Host`] referees a game, and each [`Guest`] follows it through MQTT relays.
//!
//! Both are state machines with no browser, clock or global randomness. The caller feeds them
//! [`Input`]s and carries out their [`Output`]s, in order. `now` is milliseconds since 1970, and a
//! `seed` is fresh randomness. `docs/room-protocol.md` describes what they say to each other.

#![warn(missing_docs)]

mod code;
mod guest;
mod host;
mod listing;
mod log;
mod random;
#[cfg(test)]
mod tests;
mod time;
mod transport;
mod wire;

pub use code::{Code, CodeError};
pub use guest::{Admission, Guest};
pub use host::{Host, Request};
pub use listing::{Listing, MAX_SEATS, MAX_WATCHERS, Member, MemberId, Refusal};
pub use transport::{Connection, Input, Output, Relay, SocketId};
