//! How a [`World`] passes time and carries frames, with lag, loss and outages.

use std::{
    collections::{HashMap, VecDeque},
    mem,
    rc::Rc,
};

use rand::RngExt;

use super::{broker::Health, support::*, world::*};
use crate::*;

/// How the host's own network fails. None of them closes a socket.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outage {
    /// Whatever is sent meanwhile is lost.
    Drops,
    /// It all arrives at the end.
    Stalls,
    /// It is lost, and the sockets never work again.
    Kills,
}

#[derive(Default)]
pub struct Network {
    /// The share of published messages that is lost.
    pub loss: f64,
    /// From a guest to the host and back. A relay answers in half of it.
    pub round_trip: u64,
    outage: Option<Outage>,
    stalled_inputs: Vec<(usize, Input)>,
    stalled_outputs: Vec<Output>,
    /// The device and the broker of every socket ever dialled.
    sockets: HashMap<u32, (usize, usize)>,
    /// Each with when it arrives, the soonest first.
    flights: VecDeque<(u64, usize, Input)>,
    inbox: VecDeque<(usize, Input)>,
}

impl Outage {
    pub const ALL: [Self; 3] = [Self::Drops, Self::Stalls, Self::Kills];
}

impl Network {
    fn carry(&mut self, now: u64, socket: SocketId, input: Input) {
        let device = self.sockets[&socket.0].0;
        match self.round_trip / 2 {
            0 => self.inbox.push_back((device, input)),
            lag => self.flights.push_back((now + lag, device, input)),
        }
    }
}

impl World {
    pub fn begin_outage(&mut self, outage: Outage) {
        self.network.outage = Some(outage);
        if outage == Outage::Kills {
            self.drop_sockets(HOST);
        }
    }

    pub fn end_outage(&mut self) {
        self.network.outage = None;
        self.network.inbox.extend(mem::take(&mut self.network.stalled_inputs));
        for output in mem::take(&mut self.network.stalled_outputs) {
            self.carry_out(HOST, output);
        }
        self.settle();
    }

    pub fn reconnect(&mut self, device: usize) {
        self.drop_sockets(device);
        self.connect(device);
    }

    fn drop_sockets(&mut self, device: usize) {
        for broker in &mut self.brokers {
            broker.clients.retain(|(id, _)| self.network.sockets[&id.0].0 != device);
        }
    }

    /// Any change drops the broker's clients, who are told only if it goes down.
    pub fn set_health(&mut self, broker: usize, health: Health) {
        self.brokers[broker].health = health;
        for (id, _) in mem::take(&mut self.brokers[broker].clients) {
            if health == Health::Down {
                self.network.inbox.push_back((self.network.sockets[&id.0].0, Input::Closed(id)));
            }
        }
        self.settle();
    }

    pub fn run(&mut self, milliseconds: u64) {
        for _ in 0..milliseconds / TICK {
            let tick_at = self.now + TICK;
            while let Some((at, device, input)) =
                self.network.flights.pop_front_if(|(at, ..)| *at <= tick_at)
            {
                self.now = at;
                self.input(device, input);
            }
            self.now = tick_at;
            let devices = [HOST].into_iter().chain(0..self.guests.len());
            let ticking = devices.filter(|it| !self.hidden.contains(it) || tick_at % 60_000 < TICK);
            self.network.inbox.extend(ticking.map(|device| (device, Input::Tick)));
            self.settle();
        }
    }

    pub fn input_all(&mut self, input: &Input) {
        let devices = [HOST].into_iter().chain(0..self.guests.len());
        self.network.inbox.extend(devices.map(|device| (device, input.clone())));
        self.settle();
    }

    pub fn input(&mut self, device: usize, input: Input) {
        self.network.inbox.push_back((device, input));
        self.settle();
    }

    /// Has the first relay send a frame to its topic's subscribers.
    pub fn inject(&mut self, frame: &[u8]) {
        self.deliver(self.brokers[0].forward(frame));
        self.settle();
    }

    /// Carries everything that is under way to its end, with no time passing.
    pub fn settle(&mut self) {
        [HOST].into_iter().chain(0..self.guests.len()).for_each(|device| self.flush(device));
        while let Some((device, input)) = self.network.inbox.pop_front() {
            let is_from_afar =
                matches!(input, Input::Opened(_) | Input::Received(..) | Input::Closed(_));
            if let Some(outage) = self.network.outage.filter(|_| device == HOST && is_from_afar) {
                if outage == Outage::Stalls {
                    self.network.stalled_inputs.push((device, input));
                }
                continue;
            } else if self.frozen.contains(&device) {
                continue;
            } else if let Some(farewell) = self.farewells.get_mut(&device) {
                farewell.handle(input, self.now);
            } else if device == HOST {
                self.host.handle(input, &mut outside(&mut self.rng), self.now);
            } else {
                self.guests[device].handle(input, self.now);
            }
            self.flush(device);
        }
    }

    fn flush(&mut self, device: usize) {
        let (outputs, news) = match (self.farewells.get_mut(&device), self.guests.get_mut(device)) {
            (Some(farewell), _) => (farewell.take_outputs(), Vec::new()),
            (None, Some(guest)) => (guest.take_outputs(), guest.take_news()),
            (None, None) => (self.host.take_outputs(), self.host.take_news()),
        };
        self.news.extend(news.into_iter().map(|news| (device, news)));
        let listing = self.guests.get(device).map_or(Some(self.host.listing()), Guest::listing);
        let shown = self.shown.entry(device).or_default();
        let is_new = |it: &&Rc<Listing>| shown.last().is_none_or(|last| !Rc::ptr_eq(last, it));
        shown.extend(listing.filter(is_new).cloned());
        assert!(!outputs.iter().skip(1).any(|output| *output == Output::Store));
        outputs.into_iter().for_each(|output| self.carry_out(device, output));
    }

    fn carry_out(&mut self, device: usize, output: Output) {
        let outage = self.network.outage.filter(|_| device == HOST);
        match output {
            Output::Store => {
                let line = self.guests.get(device).map_or_else(|| self.host.store(), Guest::store);
                self.stored.insert(device, line);
                self.stores += 1;
            }
            _ if outage == Some(Outage::Stalls) => self.network.stalled_outputs.push(output),
            Output::Send(..) if outage.is_some() => {}
            Output::Dial(id, url) => {
                let index = url.parse().unwrap();
                assert_eq!(
                    self.network.sockets.insert(id.0, (device, index)),
                    None,
                    "a socket id is reused"
                );
                let broker = &mut self.brokers[index];
                broker.dials += 1;
                match outage.map_or(broker.health, |_| Health::Silent) {
                    Health::Up => {
                        broker.clients.push((id, None));
                        self.network.carry(self.now, id, Input::Opened(id));
                    }
                    Health::Down => self.network.inbox.push_back((device, Input::Closed(id))),
                    Health::Silent => {}
                }
            }
            Output::Send(id, frame) => {
                let index = self.network.sockets[&id.0].1;
                if (device, index) == (HOST, 0) {
                    self.host_bytes += frame.len();
                    self.host_messages.extend(is_published(&frame).then_some(self.now));
                }
                let replies = self.brokers[index].receive(id, &frame);
                self.deliver(replies);
            }
            Output::HangUp(id) => {
                self.brokers[self.network.sockets[&id.0].1]
                    .clients
                    .retain(|(client, _)| *client != id);
            }
        }
    }

    /// Each packet arrives cut in two.
    fn deliver(&mut self, packets: Vec<(SocketId, Vec<u8>)>) {
        for (id, packet) in packets {
            if !(is_published(&packet) && self.rng.random_bool(self.network.loss)) {
                let (front, back) = packet.split_at(self.rng.random_range(0..packet.len()));
                for part in [front, back] {
                    self.network.carry(self.now, id, Input::Received(id, part.to_vec()));
                }
            }
        }
    }
}

fn is_published(packet: &[u8]) -> bool {
    packet[0] >> 4 == 3
}
