//! A host's page, its guests' pages and their relays, through the public items alone.

use std::collections::{HashMap, VecDeque};

use game_logic::{Action, Entrant, Game, Rules, UnicodeTables, View};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use super::{
    broker::{Broker, Health},
    support::*,
};
use crate::*;

/// The host's device number. A guest's is its index.
pub const HOST: usize = usize::MAX;

pub struct World {
    pub now: u64,
    pub host: Host,
    pub game: Option<Game>,
    pub guests: Vec<Guest>,
    pub brokers: Vec<Broker>,
    /// Devices that get no input at all.
    pub frozen: Vec<usize>,
    /// The share of published messages that is lost.
    pub loss: f64,
    pub rng: ChaCha8Rng,
    pub stored: HashMap<usize, String>,
    pub stores: usize,
    /// What the host has sent to the first relay.
    pub host_bytes: usize,
    /// The device and the broker of every socket ever dialled.
    sockets: HashMap<u32, (usize, usize)>,
    inbox: VecDeque<(usize, Input)>,
}

impl World {
    pub fn new(own: &[&str], relays: usize, number: u64) -> Self {
        let own = own.iter().map(|name| person(name)).collect();
        let mut world = Self {
            now: START,
            host: Host::open(own, Rules::STANDARD, &UnicodeTables, seed(number), START),
            game: None,
            guests: Vec::new(),
            brokers: (0..relays).map(|_| Broker::default()).collect(),
            frozen: Vec::new(),
            loss: 0.0,
            rng: ChaCha8Rng::seed_from_u64(number),
            stored: HashMap::new(),
            stores: 0,
            host_bytes: 0,
            sockets: HashMap::new(),
            inbox: VecDeque::new(),
        };
        world.connect(HOST);
        world
    }

    /// Two relays, and a room with only these guests.
    pub fn with_guests(names: &[&str]) -> Self {
        let mut world = Self::new(&[], 2, 1);
        for name in names {
            assert_eq!(world.join(name), Admission::Admitted);
        }
        world
    }

    pub fn connect(&mut self, device: usize) {
        let relay = |index: usize| Relay { url: index.to_string(), login: None };
        self.input(device, Input::Relays((0..self.brokers.len()).map(relay).collect()));
    }

    pub fn join(&mut self, name: &str) -> Admission {
        self.join_as(Some(person(name)), self.guests.len() as u64)
    }

    pub fn join_as(&mut self, player: Option<Entrant>, phone: u64) -> Admission {
        let code = self.host.code();
        self.guests.push(Guest::join(code, player, seed(phone), self.rng.random(), self.now));
        self.connect(self.guests.len() - 1);
        self.guests.last().unwrap().admission()
    }

    pub fn id(&self, guest: usize) -> MemberId {
        self.guests[guest].member().unwrap().id
    }

    pub fn view(&self) -> &View {
        self.game.as_ref().unwrap().view()
    }

    pub fn start(&mut self) {
        self.game = Some(new_game(self.host.next_game().unwrap(), self.rng.random()));
        self.settle();
    }

    pub fn act(&mut self, guest: usize, action: Action) {
        self.guests[guest].act(action, self.now);
        self.settle();
    }

    /// Whoever has the turn attacks the next player. False once the game is won.
    pub fn turn(&mut self) -> bool {
        let Some(seat) = acting(self.view()) else { return false };
        let has_seat = |guest: &Guest| guest.member().is_some_and(|me| me.seat == Some(seat));
        let (moment, action) = (self.view().moment(), attack_next(self.view()));
        match self.guests.iter().rposition(has_seat) {
            Some(guest) => self.guests[guest].act(action, self.now),
            None => play(&mut self.game, Request { moment, action }),
        }
        self.settle();
        true
    }

    pub fn reload(&mut self, device: usize) {
        for broker in &mut self.brokers {
            broker.clients.retain(|(id, _)| self.sockets[&id.0].0 != device);
        }
        let (stored, seed) = (&self.stored[&device], self.rng.random());
        if device == HOST {
            let view = self.game.as_ref().map(Game::view);
            self.host = Host::resume(stored, view, &UnicodeTables, seed, self.now).unwrap();
        } else {
            self.guests[device] = Guest::resume(stored, seed, self.now).unwrap();
        }
        self.connect(device);
    }

    /// Any change drops the broker's clients, who are told only if it goes down.
    pub fn set_health(&mut self, broker: usize, health: Health) {
        self.brokers[broker].health = health;
        for (id, _) in std::mem::take(&mut self.brokers[broker].clients) {
            if health == Health::Down {
                self.inbox.push_back((self.sockets[&id.0].0, Input::Closed(id)));
            }
        }
        self.settle();
    }

    pub fn run(&mut self, milliseconds: u64) {
        for _ in 0..milliseconds / TICK {
            self.now += TICK;
            self.input_all(&Input::Tick);
        }
    }

    pub fn input_all(&mut self, input: &Input) {
        let devices = [HOST].into_iter().chain(0..self.guests.len());
        self.inbox.extend(devices.map(|device| (device, input.clone())));
        self.settle();
    }

    pub fn input(&mut self, device: usize, input: Input) {
        self.inbox.push_back((device, input));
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
        while let Some((device, input)) = self.inbox.pop_front() {
            if self.frozen.contains(&device) {
                continue;
            } else if device == HOST {
                let requests =
                    self.host.handle(input, self.game.as_ref().map(Game::view), self.now);
                requests.into_iter().for_each(|request| play(&mut self.game, request));
            } else {
                self.guests[device].handle(input, self.now);
            }
            self.flush(device);
        }
    }

    fn flush(&mut self, device: usize) {
        self.host.sync(self.game.as_ref().map(Game::view));
        let outputs = self
            .guests
            .get_mut(device)
            .map_or_else(|| self.host.take_outputs(), Guest::take_outputs);
        assert!(!outputs.iter().skip(1).any(|output| *output == Output::Store));
        outputs.into_iter().for_each(|output| self.carry_out(device, output));
    }

    fn carry_out(&mut self, device: usize, output: Output) {
        match output {
            Output::Store => {
                let line = self.guests.get(device).map_or_else(|| self.host.store(), Guest::store);
                self.stored.insert(device, line);
                self.stores += 1;
            }
            Output::Dial(id, url) => {
                let index = url.parse().unwrap();
                assert_eq!(
                    self.sockets.insert(id.0, (device, index)),
                    None,
                    "a socket id is reused"
                );
                let broker = &mut self.brokers[index];
                broker.dials += 1;
                match broker.health {
                    Health::Up => {
                        broker.clients.push((id, None));
                        self.inbox.push_back((device, Input::Opened(id)));
                    }
                    Health::Down => self.inbox.push_back((device, Input::Closed(id))),
                    Health::Silent => {}
                }
            }
            Output::Send(id, frame) => {
                let index = self.sockets[&id.0].1;
                self.host_bytes += if (device, index) == (HOST, 0) { frame.len() } else { 0 };
                let replies = self.brokers[index].receive(id, &frame);
                self.deliver(replies);
            }
            Output::HangUp(id) => {
                self.brokers[self.sockets[&id.0].1].clients.retain(|(client, _)| *client != id);
            }
        }
    }

    /// Each packet arrives cut in two.
    fn deliver(&mut self, packets: Vec<(SocketId, Vec<u8>)>) {
        for (id, packet) in packets {
            let is_published = packet[0] >> 4 == 3;
            if !(is_published && self.rng.random_bool(self.loss)) {
                let (front, back) = packet.split_at(self.rng.random_range(0..packet.len()));
                let frame =
                    |part: &[u8]| (self.sockets[&id.0].0, Input::Received(id, part.to_vec()));
                self.inbox.extend([front, back].map(frame));
            }
        }
    }

    #[track_caller]
    pub fn assert_agreed(&self) {
        for guest in self.guests.iter().filter(|guest| !guest.is_finished()) {
            assert_eq!(guest.connection(), Connection::Online);
            assert_eq!(guest.listing(), Some(self.host.listing()));
            assert_eq!(
                guest.view().map(public),
                self.game.as_ref().map(|game| public(game.view()))
            );
        }
    }
}
