//! Carries sealed messages through the relays.

pub(crate) mod envelope;
mod link;
pub(crate) mod mqtt;
mod relays;

pub(crate) use envelope::{Envelope, identity_of};
pub(crate) use relays::Relays;

/// An MQTT broker that is reached over a WebSocket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Relay {
    /// Its `ws:` or `wss:` address.
    pub url: String,
    /// The user name and password, if it asks for them.
    pub login: Option<(String, String)>,
}

/// Names one WebSocket. Each host and guest counts up from its own random start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SocketId(pub u32);

/// Something that happened outside. Unknown sockets are ignored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// The relays to use.
    Relays(Vec<Relay>),
    /// Time has passed: every 250 ms, or as seldom as once a minute in a hidden tab.
    Tick,
    /// The page was shown, or the network is back: probe and redial at once.
    Wake,
    /// Someone touched the page, which ends an idle hang-up.
    Touch,
    /// The socket is open.
    Opened(SocketId),
    /// The socket gave one binary frame.
    Received(SocketId, Vec<u8>),
    /// The socket has closed, or could not open.
    Closed(SocketId),
}

/// Something for the caller to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    /// Call `store` and write the result. It comes before the sends that depend on it.
    Store,
    /// Open a WebSocket to this address, with the subprotocol `mqtt`.
    Dial(SocketId, String),
    /// Send one binary frame.
    Send(SocketId, Vec<u8>),
    /// Close the socket.
    HangUp(SocketId),
}

/// How a device stands with its room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Connection {
    /// The host has a relay, or a guest hears the host.
    Online,
    /// It is trying to get through.
    Reconnecting,
    /// A guest has a relay, but the host does not answer.
    HostAway,
    /// The host answers a guest in an earlier version of the protocol.
    HostIsOlder,
    /// The host answers a guest in a later version.
    HostIsNewer,
}
