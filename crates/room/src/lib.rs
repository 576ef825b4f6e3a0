//! Rooms: a [`Host`] carries requests to its referee, and what came of them back to each [`Guest`],
//! through MQTT relays. It keeps no score and no seating of its own.
//!
//! Both are state machines with no browser, clock or global randomness. The caller feeds them
//! [`Input`]s and carries out their [`Output`]s, in order. `now` is milliseconds since 1970, and a
//! `seed` is fresh randomness. `docs/room-protocol.md` describes what they say to each other.

mod allowance;
mod check;
mod code;
mod farewell;
mod guest;
mod host;
mod keys;
mod listing;
mod log;
mod message;
mod news;
mod stored;
#[cfg(test)]
mod tests;
mod time;
mod title;
mod transport;
mod wire;

pub use check::{Finding, RelayCheck};
pub use code::{Code, CodeError};
pub use farewell::Farewell;
pub use guest::{Admission, Guest, Heir};
pub use host::{Host, NotResumed};
pub use listing::{Listing, MAX_WATCHERS, Pass, Phone, PhoneId, Refusal};
pub use message::{Hurry, Order, Wish};
pub use news::{Countdown, News, Reaction};
pub use stored::stored_view;
pub use transport::{Connection, Input, Output, Relay, SocketId};
