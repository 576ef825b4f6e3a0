//! A host's page, its guests' pages and their relays, through the public items alone.

use std::{
    collections::{HashMap, VecDeque},
    mem,
};

use game_logic::{Action, Entrant, PublicView, Rules, UnicodeTables, View};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use referee::{Declined, Member, MemberId, Referee, Request};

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
    pub guests: Vec<Guest>,
    /// A device that has closed or left runs this in place of its host or guest.
    pub farewells: HashMap<usize, Farewell>,
    pub news: Vec<(usize, News)>,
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
    /// When it published there.
    pub host_messages: Vec<u64>,
    /// The device and the broker of every socket ever dialled.
    sockets: HashMap<u32, (usize, usize)>,
    inbox: VecDeque<(usize, Input)>,
}

impl World {
    pub fn new(own: &[&str], relays: usize, number: u64) -> Self {
        let own: Vec<_> = own.iter().map(|name| person(name)).collect();
        let mut world = Self {
            now: START,
            host: Host::open(&own, Rules::STANDARD, &UnicodeTables, seed(number), START),
            guests: Vec::new(),
            farewells: HashMap::new(),
            news: Vec::new(),
            host_messages: Vec::new(),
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

    /// Ada, Bo and Cy, at the start of a game.
    pub fn playing() -> Self {
        let mut world = Self::with_guests(&["Ada", "Bo", "Cy"]);
        world.start();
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
        self.guests.push(Guest::join(code, player, &seed(phone), self.rng.random(), self.now));
        self.connect(self.guests.len() - 1);
        self.run(4 * TICK);
        self.guests.last().unwrap().admission()
    }

    pub fn member(&self, guest: usize) -> Option<&Member> {
        let Pass::Player(id) = self.guests[guest].pass() else { return None };
        self.guests[guest].listing()?.evening.member(id)
    }

    pub fn id(&self, guest: usize) -> MemberId {
        self.member(guest).unwrap().id
    }

    pub fn names(&self) -> Vec<&str> {
        names(self.host.listing())
    }

    pub fn view(&self) -> &View {
        self.host.referee().view().unwrap().turns().unwrap()
    }

    /// A request from the host's device, which nobody has heard of yet.
    pub fn ask_quietly(&mut self, request: &Request) -> Result<(), Declined> {
        self.host.ask(request, &mut outside(&mut self.rng), self.now)
    }

    #[track_caller]
    pub fn ask(&mut self, request: &Request) {
        self.ask_quietly(request).unwrap();
        self.step();
    }

    #[track_caller]
    pub fn order(&mut self, order: Order) {
        self.host.order(order).unwrap();
        self.step();
    }

    pub fn start(&mut self) {
        self.ask(&Request::Start { after: self.host.referee().view().map(|view| view.id()) });
    }

    /// Returns why it was declined, if the guest has been told so.
    pub fn wish(&mut self, guest: usize, wish: Wish) -> Option<Declined> {
        let earlier = self.news.len();
        self.guests[guest].wish(wish, self.now);
        self.step();
        self.news[earlier..].iter().find_map(|(device, news)| match news {
            News::Declined(cause) if *device == guest => Some(*cause),
            _ => None,
        })
    }

    pub fn act(&mut self, guest: usize, action: Action) -> Option<Declined> {
        self.wish(guest, wish_to(self.view(), action))
    }

    /// Whoever has the turn attacks the next player. False once the game is won.
    pub fn turn(&mut self) -> bool {
        let Some(seat) = acting(self.view()) else { return false };
        let has_seat = |&guest: &usize| self.member(guest).is_some_and(|me| me.seat == Some(seat));
        let action = attack_next(self.view());
        match (0..self.guests.len()).rfind(has_seat) {
            Some(guest) if self.is_waiting(guest) => self.step(),
            Some(guest) => _ = self.act(guest, action),
            None => self.ask(&act(self.view(), action)),
        }
        true
    }

    pub fn is_waiting(&self, guest: usize) -> bool {
        self.guests[guest].wishes().next().is_some()
    }

    pub fn leave(&mut self, guest: usize) {
        let copy = Guest::resume(&self.guests[guest].store(), seed(0), self.now).unwrap();
        self.farewells.insert(guest, mem::replace(&mut self.guests[guest], copy).leave(self.now));
        self.step();
    }

    pub fn close(&mut self) {
        let copy = Host::resume(&self.host.store(), None, seed(0), self.now).ok().unwrap();
        self.farewells.insert(HOST, mem::replace(&mut self.host, copy).close().1);
        self.step();
    }

    /// The device gets no input until the room has seen that it is away.
    pub fn go_away(&mut self, device: usize) {
        self.frozen.push(device);
        self.run(10_000);
    }

    pub fn come_back(&mut self, device: usize) {
        self.frozen.retain(|&other| other != device);
        self.input(device, Input::Wake);
        self.step();
    }

    pub fn reload(&mut self, device: usize) {
        if device == HOST {
            return self.reload_host(Some(self.host.referee().clone()));
        }
        let (line, seed) = (&self.stored[&device], self.rng.random());
        self.guests[device] = Guest::resume(line, seed, self.now).unwrap();
        self.reconnect(device);
    }

    pub fn reload_host(&mut self, saved: Option<Referee>) {
        let (line, seed) = (&self.stored[&HOST], self.rng.random());
        self.host = Host::resume(line, saved, seed, self.now).ok().unwrap();
        self.reconnect(HOST);
    }

    fn reconnect(&mut self, device: usize) {
        for broker in &mut self.brokers {
            broker.clients.retain(|(id, _)| self.sockets[&id.0].0 != device);
        }
        self.connect(device);
    }

    /// Any change drops the broker's clients, who are told only if it goes down.
    pub fn set_health(&mut self, broker: usize, health: Health) {
        self.brokers[broker].health = health;
        for (id, _) in mem::take(&mut self.brokers[broker].clients) {
            if health == Health::Down {
                self.inbox.push_back((self.sockets[&id.0].0, Input::Closed(id)));
            }
        }
        self.settle();
    }

    /// Settles, and lets one tick pass, since the host sends only so much at once.
    pub fn step(&mut self) {
        self.settle();
        self.run(TICK);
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
                if (device, index) == (HOST, 0) {
                    self.host_bytes += frame.len();
                    self.host_messages.extend(is_published(&frame).then_some(self.now));
                }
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
            if !(is_published(&packet) && self.rng.random_bool(self.loss)) {
                let (front, back) = packet.split_at(self.rng.random_range(0..packet.len()));
                let frame =
                    |part: &[u8]| (self.sockets[&id.0].0, Input::Received(id, part.to_vec()));
                self.inbox.extend([front, back].map(frame));
            }
        }
    }

    #[track_caller]
    pub fn assert_agreed(&self) {
        for (device, guest) in self.guests.iter().enumerate() {
            if !guest.is_finished() && !self.farewells.contains_key(&device) {
                assert_eq!(guest.connection(), Connection::Online);
                assert_eq!(guest.listing(), Some(self.host.listing()));
                assert_eq!(guest.view(), self.host.referee().view());
            }
        }
    }
}

fn is_published(packet: &[u8]) -> bool {
    packet[0] >> 4 == 3
}
