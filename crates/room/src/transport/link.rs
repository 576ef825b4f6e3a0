//! The connection to one relay: dialling, subscribing, pinging and backing off.

use rand::RngExt;

use super::{
    Output, Relay, SocketId,
    envelope::letters,
    mqtt::{self, Incoming, Reader},
};
use crate::keys::Random;

/// From dialling to being subscribed. Browsers hold a dial back after earlier ones have failed, and
/// giving it up only lengthens the next delay.
const DIAL_TIMEOUT: u64 = 12_000;
/// A relay that has been quiet for this long is pinged.
const PING_AFTER: u64 = 4_000;
const PING_TIMEOUT: u64 = 4_000;
/// After a wake the socket is probably dead, and someone is waiting.
const PROBE_TIMEOUT: u64 = 1_000;
const FIRST_BACK_OFF: u64 = 250;
/// A connection that lasted this long starts the back-off afresh.
const STEADY_AFTER: u64 = 5_000;

/// What all of a device's links share.
pub(super) struct Shared {
    pub(super) now: u64,
    pub(super) random: Random,
    pub(super) last_socket: SocketId,
    /// The topic to subscribe to.
    pub(super) inbox: String,
    pub(super) max_back_off: u64,
    pub(super) outputs: Vec<Output>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Dialling,
    Connecting,
    Subscribing,
    Ready,
}

struct Socket {
    id: SocketId,
    stage: Stage,
    reader: Reader,
    dialled_at: u64,
    heard_at: u64,
    /// When the dial, or the ping that is out, has failed.
    deadline: Option<u64>,
}

pub(super) struct Link {
    pub(super) relay: Relay,
    socket: Option<Socket>,
    redial_at: u64,
    back_off: u64,
}

impl Link {
    pub(super) const fn new(relay: Relay) -> Self {
        Self { relay, socket: None, redial_at: 0, back_off: 0 }
    }

    pub(super) fn id(&self) -> Option<SocketId> {
        self.socket.as_ref().map(|socket| socket.id)
    }

    /// The socket, once it is subscribed. Anything published earlier could miss its answer.
    pub(super) fn ready_id(&self) -> Option<SocketId> {
        self.socket.as_ref().filter(|socket| socket.stage == Stage::Ready).map(|socket| socket.id)
    }

    /// Gives up, pings or dials, if it is time to.
    pub(super) fn maintain(&mut self, shared: &mut Shared) {
        let now = shared.now;
        if let Some(socket) = &mut self.socket {
            match socket.deadline {
                Some(deadline) if now >= deadline => self.fail(shared),
                None if now >= socket.heard_at + PING_AFTER => socket.ping(PING_TIMEOUT, shared),
                _ => {}
            }
        }
        if self.socket.is_none() && now >= self.redial_at {
            let id = SocketId(shared.last_socket.0.wrapping_add(1));
            shared.last_socket = id;
            shared.outputs.push(Output::Dial(id, self.relay.url.clone()));
            self.socket = Some(Socket {
                id,
                stage: Stage::Dialling,
                reader: Reader::default(),
                dialled_at: now,
                heard_at: now,
                deadline: Some(now + DIAL_TIMEOUT),
            });
        }
    }

    pub(super) fn wake(&mut self, shared: &mut Shared) {
        (self.redial_at, self.back_off) = (0, 0);
        if let Some(socket) = self.socket.as_mut().filter(|socket| socket.stage == Stage::Ready) {
            socket.ping(PROBE_TIMEOUT, shared);
        }
    }

    pub(super) fn opened(&mut self, shared: &mut Shared) {
        if let Some(socket) = self.socket.as_mut().filter(|socket| socket.stage == Stage::Dialling)
        {
            let client = letters("los", &shared.random.random());
            socket.stage = Stage::Connecting;
            socket.send(mqtt::connect(&client, self.relay.login.as_ref()), shared);
        }
    }

    /// The messages that this frame completes.
    pub(super) fn receive(&mut self, frame: &[u8], shared: &mut Shared) -> Vec<Vec<u8>> {
        let mut messages = Vec::new();
        let Some(socket) = &mut self.socket else { return messages };
        socket.heard_at = shared.now;
        for packet in socket.reader.read(frame) {
            match (packet, socket.stage) {
                (Incoming::Connected, Stage::Connecting) => {
                    socket.stage = Stage::Subscribing;
                    socket.send(mqtt::subscribe(&shared.inbox), shared);
                }
                (Incoming::Subscribed, Stage::Subscribing) => socket.stage = Stage::Ready,
                (Incoming::Message(message), Stage::Ready) => messages.push(message),
                (Incoming::Failure, _) => {
                    self.fail(shared);
                    return messages;
                }
                _ => {}
            }
        }
        if socket.stage == Stage::Ready {
            socket.deadline = None;
        }
        messages
    }

    /// Hangs up, and redials at once the first time and ever later after that.
    pub(super) fn fail(&mut self, shared: &mut Shared) {
        let is_steady = |socket: &Socket| socket.heard_at >= socket.dialled_at + STEADY_AFTER;
        if self.socket.as_ref().is_some_and(is_steady) {
            self.back_off = 0;
        }
        self.hang_up(shared);
        let half = self.back_off.min(shared.max_back_off) / 2;
        self.redial_at = shared.now + half + shared.random.random_range(0..=half);
        self.back_off = (half * 4).max(FIRST_BACK_OFF);
    }

    pub(super) fn hang_up(&mut self, shared: &mut Shared) {
        if let Some(socket) = self.socket.take() {
            shared.outputs.push(Output::HangUp(socket.id));
        }
    }
}

impl Socket {
    fn send(&self, packet: Vec<u8>, shared: &mut Shared) {
        shared.outputs.push(Output::Send(self.id, packet));
    }

    fn ping(&mut self, timeout: u64, shared: &mut Shared) {
        self.deadline = Some(shared.now + timeout);
        self.send(mqtt::ping(), shared);
    }
}
