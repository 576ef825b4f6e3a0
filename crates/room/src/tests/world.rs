//! A host's page, its guests' pages and their relays, through the public items alone.

use std::{collections::HashMap, mem, rc::Rc};

use game_logic::{
    Action, Entrant, PublicView, Rules, Seat, UnicodeTables, View,
    showdown::{Pick, Round, ShowdownView},
};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use referee::{Declined, GameKind, Member, MemberId, Referee, Request, Setting};

use super::{broker::Broker, network::Network, support::*};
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
    /// Devices that tick once a minute.
    pub hidden: Vec<usize>,
    pub network: Network,
    /// Every listing that each device has had, however briefly.
    pub shown: HashMap<usize, Vec<Rc<Listing>>>,
    pub rng: ChaCha8Rng,
    pub stored: HashMap<usize, String>,
    pub stores: usize,
    /// What the host has sent to the first relay.
    pub host_bytes: usize,
    /// When it published there.
    pub host_messages: Vec<u64>,
}

impl World {
    pub fn new(own: &[&str], relays: usize, number: u64) -> Self {
        let own: Vec<_> = own.iter().map(|name| person(name).into()).collect();
        let mut world = Self {
            now: START,
            host: Host::open(&own, Rules::STANDARD, &UnicodeTables, seed(number), START),
            guests: Vec::new(),
            farewells: HashMap::new(),
            news: Vec::new(),
            host_messages: Vec::new(),
            brokers: (0..relays).map(|_| Broker::default()).collect(),
            frozen: Vec::new(),
            hidden: Vec::new(),
            network: Network::default(),
            shown: HashMap::new(),
            rng: ChaCha8Rng::seed_from_u64(number),
            stored: HashMap::new(),
            stores: 0,
            host_bytes: 0,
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

    /// Around what was stored. Nothing is connected yet.
    pub fn resumed(host: &str, saved: Option<Referee>, guests: &[String]) -> Self {
        let mut world = Self::new(&[], 1, 2);
        world.host = Host::resume(host, saved, seed(3), START).ok().unwrap();
        let resume = |(line, number): (&String, _)| Guest::resume(line, seed(number), START);
        world.guests = guests.iter().zip(4..).map(resume).collect::<Option<_>>().unwrap();
        world
    }

    pub fn connect_all(&mut self) {
        [HOST].into_iter().chain(0..self.guests.len()).for_each(|device| self.connect(device));
        self.run(3_000);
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

    pub fn rounds(&self) -> &ShowdownView {
        self.host.referee().view().unwrap().showdown().unwrap()
    }

    pub fn last_round(&self) -> &Round {
        self.rounds().rounds().next_back().unwrap()
    }

    pub fn add_computer(&self) -> Request {
        Request::AddComputer { beside: self.host.listing().evening.computers() }
    }

    pub fn move_up(&self, guest: usize) -> Request {
        let member = self.id(guest);
        Request::MoveUp { member, past: self.host.listing().evening.listed_before(member).unwrap() }
    }

    /// The guest who is captain.
    pub fn captain(&self) -> Option<usize> {
        let id = self.host.listing().captain?;
        self.guests.iter().rposition(|guest| guest.pass() == Pass::Player(id))
    }

    pub fn seat(&self, guest: usize) -> Seat {
        self.host.listing().evening.seat_played_by(self.id(guest)).unwrap()
    }

    /// On the host's clock, in milliseconds.
    pub fn left(&self) -> u64 {
        self.host.countdown().unwrap().milliseconds.into()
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

    pub fn start_showdown(&mut self) {
        self.ask(&Request::Set(Setting::Kind(GameKind::Showdown)));
        self.start();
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

    #[track_caller]
    pub fn pick(&mut self, guest: usize, pick: Pick) {
        let request = Request::Pick(self.rounds().moment(), self.seat(guest), pick);
        assert_eq!(self.wish(guest, Wish::Request(request)), None);
    }

    /// Whoever has the turn attacks the next player. False once the game is won.
    pub fn turn(&mut self) -> bool {
        let Some(seat) = acting(self.view()) else { return false };
        let has_seat = |&guest: &usize| self.member(guest).is_some_and(|me| me.seat == Some(seat));
        let action = attack_next(self.view());
        match (0..self.guests.len()).rfind(has_seat) {
            Some(guest) if self.is_waiting(guest) => self.step(),
            Some(guest) => _ = self.act(guest, action),
            None if self.view()[seat].computer().is_some() => {
                self.ask(&Request::ComputerMove(self.view().moment()));
            }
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

    /// Settles, and lets one tick pass, since the host sends only so much at once.
    pub fn step(&mut self) {
        self.settle();
        self.run(TICK);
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
