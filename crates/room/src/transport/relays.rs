//! All of a device's relays, as one way to send and receive messages.

use std::mem;

use rand::RngExt;

use super::{
    Envelope, Input, Output, Relay, SocketId,
    envelope::Side,
    link::{Common, Link},
    mqtt,
};
use crate::{
    keys::{Identity, Random},
    time::BEAT,
};

/// The longest wait before a redial, while no relay works and while another does.
const URGENT_BACK_OFF: u64 = 2_000;
const RELAXED_BACK_OFF: u64 = 15_000;
/// A guest hears the host every beat. A host may hear nobody, and has to know if that is its own fault.
const GUEST_PING_AFTER: u64 = 4_000;
const HOST_PING_AFTER: u64 = BEAT + 500;

/// What came of one input.
#[derive(Default)]
pub(crate) struct Arrivals {
    /// The socket, the sender and the body of each message that could be opened.
    pub(crate) messages: Vec<(SocketId, Identity, Vec<u8>)>,
    /// A relay has just become usable, or the page woke, so messages may have been missed.
    pub(crate) is_fresh_start: bool,
    /// A relay that is in use sent something, and so still works.
    pub(crate) is_sign_of_life: bool,
}

pub(crate) struct Relays {
    pub(crate) envelope: Envelope,
    links: Vec<Link>,
    /// The one socket to keep, for as long as it lasts.
    settled_on: Option<SocketId>,
    common: Common,
}

impl Relays {
    pub(crate) fn new(envelope: Envelope, mut random: Random, now: u64) -> Self {
        let common = Common {
            now,
            last_socket: SocketId(random.random()),
            random,
            inbox: envelope.topic(envelope.side().other()),
            ping_after: match envelope.side() {
                Side::Host => HOST_PING_AFTER,
                Side::Guest => GUEST_PING_AFTER,
            },
            max_back_off: URGENT_BACK_OFF,
            outputs: Vec::new(),
        };
        Self { envelope, links: Vec::new(), settled_on: None, common }
    }

    /// The same relays, for a device that has changed sides. It hangs up, and dials each again.
    pub(crate) fn change_sides(mut self, envelope: Envelope) -> Self {
        self.hang_up();
        let Common { random, now, outputs, .. } = self.common;
        let mut changed = Self::new(envelope, random, now);
        changed.links = self.links.into_iter().map(|link| Link::new(link.relay)).collect();
        changed.common.outputs = outputs;
        changed
    }

    pub(crate) fn is_ready(&self) -> bool {
        self.links.iter().any(|link| link.ready_id().is_some())
    }

    pub(crate) fn is_hung_up(&self) -> bool {
        self.common.outputs.is_empty() && self.links.iter().all(|link| link.id().is_none())
    }

    pub(crate) fn handle(&mut self, input: Input, now: u64) -> Arrivals {
        self.common.now = now;
        let mut arrivals = Arrivals::default();
        let common = &mut self.common;
        match input {
            Input::Relays(relays) => self.replace(relays),
            Input::Tick | Input::Touch => {}
            Input::Wake => {
                self.links.iter_mut().for_each(|link| link.wake(common));
                arrivals.is_fresh_start = true;
            }
            Input::Opened(id) => {
                if let Some(link) = find(&mut self.links, id) {
                    link.opened(common);
                }
            }
            Input::Closed(id) => {
                if let Some(link) = find(&mut self.links, id) {
                    link.fail(common);
                }
            }
            Input::Received(id, frame) => {
                if let Some(link) = find(&mut self.links, id) {
                    let was_ready = link.ready_id().is_some();
                    for message in link.receive(&frame, common) {
                        if let Some((sender, body)) = self.envelope.open(&message) {
                            arrivals.messages.push((id, sender, body));
                        }
                    }
                    arrivals.is_sign_of_life = link.ready_id().is_some();
                    arrivals.is_fresh_start = !was_ready && arrivals.is_sign_of_life;
                }
            }
        }
        arrivals
    }

    fn replace(&mut self, relays: Vec<Relay>) {
        if !self.links.iter().map(|link| &link.relay).eq(&relays) {
            self.hang_up();
            self.links = relays.into_iter().map(Link::new).collect();
        }
    }

    /// Keeps only this socket, or with `None` goes back to every relay.
    pub(crate) const fn settle_on(&mut self, socket: Option<SocketId>) {
        self.settled_on = socket;
    }

    /// Dials, pings and hangs up as the time requires.
    pub(crate) fn maintain(&mut self) {
        self.common.max_back_off = if self.is_ready() { RELAXED_BACK_OFF } else { URGENT_BACK_OFF };
        if let Some(kept) = self.settled_on.and_then(|id| find(&mut self.links, id)) {
            kept.maintain(&mut self.common);
        }
        self.settled_on = self.settled_on.filter(|&id| find(&mut self.links, id).is_some());
        for link in &mut self.links {
            if self.settled_on.is_none() {
                link.maintain(&mut self.common);
            } else if link.id() != self.settled_on {
                link.hang_up(&mut self.common);
            }
        }
    }

    pub(crate) fn hang_up(&mut self) {
        self.links.iter_mut().for_each(|link| link.hang_up(&mut self.common));
    }

    /// Seals the body once, and sends it to every relay that is ready.
    pub(crate) fn publish(&mut self, body: &[u8]) {
        self.publish_as(self.envelope.side(), body);
    }

    /// The same, on that side's topic.
    pub(crate) fn publish_as(&mut self, side: Side, body: &[u8]) {
        if self.is_ready() {
            let message = self.envelope.seal(side, body, self.common.random.random());
            let packet = mqtt::publish(&self.envelope.topic(side), message);
            for id in self.links.iter().filter_map(Link::ready_id) {
                self.common.outputs.push(Output::Send(id, packet.clone()));
            }
        }
    }

    pub(crate) fn take_outputs(&mut self, must_store: bool) -> Vec<Output> {
        let mut outputs = mem::take(&mut self.common.outputs);
        if must_store {
            outputs.insert(0, Output::Store);
        }
        outputs
    }
}

fn find(links: &mut [Link], id: SocketId) -> Option<&mut Link> {
    links.iter_mut().find(|link| link.id() == Some(id))
}
