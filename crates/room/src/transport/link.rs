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
const PING_TIMEOUT: u64 = 4_000;
/// After a wake the socket is probably dead, and someone is waiting.
const PROBE_TIMEOUT: u64 = 1_000;
const FIRST_BACK_OFF: u64 = 250;
/// A connection that lasted this long starts the back-off afresh.
const STEADY_AFTER: u64 = 5_000;

/// What all of a device's links share.
pub(super) struct Common {
    pub(super) now: u64,
    pub(super) random: Random,
    pub(super) last_socket: SocketId,
    /// The topic to subscribe to.
    pub(super) inbox: String,
    /// A relay that has been quiet for this long is pinged.
    pub(super) ping_after: u64,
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
    pub(super) fn maintain(&mut self, common: &mut Common) {
        let now = common.now;
        if let Some(socket) = &mut self.socket {
            match socket.deadline {
                Some(deadline) if now >= deadline => self.fail(common),
                None if now >= socket.heard_at + common.ping_after => {
                    socket.ping(PING_TIMEOUT, common);
                }
                _ => {}
            }
        }
        if self.socket.is_none() && now >= self.redial_at {
            let id = SocketId(common.last_socket.0.wrapping_add(1));
            common.last_socket = id;
            common.outputs.push(Output::Dial(id, self.relay.url.clone()));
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

    pub(super) fn wake(&mut self, common: &mut Common) {
        (self.redial_at, self.back_off) = (0, 0);
        if let Some(socket) = self.socket.as_mut().filter(|socket| socket.stage == Stage::Ready) {
            socket.ping(PROBE_TIMEOUT, common);
        }
    }

    pub(super) fn opened(&mut self, common: &mut Common) {
        if let Some(socket) = self.socket.as_mut().filter(|socket| socket.stage == Stage::Dialling)
        {
            let client = letters("los", &common.random.random());
            socket.stage = Stage::Connecting;
            socket.send(mqtt::connect(&client, self.relay.login.as_ref()), common);
        }
    }

    /// The messages that this frame completes.
    pub(super) fn receive(&mut self, frame: &[u8], common: &mut Common) -> Vec<Vec<u8>> {
        let mut messages = Vec::new();
        let Some(socket) = &mut self.socket else { return messages };
        socket.heard_at = common.now;
        for packet in socket.reader.read(frame) {
            match (packet, socket.stage) {
                (Incoming::Connected, Stage::Connecting) => {
                    socket.stage = Stage::Subscribing;
                    socket.send(mqtt::subscribe(&common.inbox), common);
                }
                (Incoming::Subscribed, Stage::Subscribing) => socket.stage = Stage::Ready,
                (Incoming::Message(message), Stage::Ready) => messages.push(message),
                (Incoming::Failure, _) => {
                    self.fail(common);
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
    pub(super) fn fail(&mut self, common: &mut Common) {
        let is_steady = |socket: &Socket| socket.heard_at >= socket.dialled_at + STEADY_AFTER;
        if self.socket.as_ref().is_some_and(is_steady) {
            self.back_off = 0;
        }
        self.hang_up(common);
        let half = self.back_off.min(common.max_back_off) / 2;
        self.redial_at = common.now + half + common.random.random_range(0..=half);
        self.back_off = (half * 4).max(FIRST_BACK_OFF);
    }

    pub(super) fn hang_up(&mut self, common: &mut Common) {
        if let Some(socket) = self.socket.take() {
            common.outputs.push(Output::HangUp(socket.id));
        }
    }
}

impl Socket {
    fn send(&self, packet: Vec<u8>, common: &mut Common) {
        common.outputs.push(Output::Send(self.id, packet));
    }

    fn ping(&mut self, timeout: u64, common: &mut Common) {
        self.deadline = Some(common.now + timeout);
        self.send(mqtt::ping(), common);
    }
}
