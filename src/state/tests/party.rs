//! Several tabs that share a clock, and just enough of a relay to put them in a room.

use std::{collections::VecDeque, mem, ops::Index};

use mqtt_proto::v3::{Connack, ConnectReturnCode, Packet, Suback, SubscribeReturnCode};
use room::{Input, SocketId};

use super::*;

pub const HOST: usize = 0;
pub const ALEX: usize = 1;
pub const MO: usize = 2;

const RELAYS: &str = r#"{"relays": [{"url": "ws://relay"}]}"#;
const STEP: u64 = 50;

#[derive(Default)]
pub struct Party {
    pub phones: Vec<Phone>,
    /// How long the relay takes over each message.
    pub lag: u64,
    now: u64,
    /// Each with the time at which it arrives, and its phone.
    deliveries: VecDeque<(u64, usize, Input)>,
    /// The last that a tab was given.
    seed: u64,
}

pub struct Phone {
    pub tab: Tab,
    pub effects: Vec<Effect>,
    pub is_cut_off: bool,
    subscriptions: Vec<(SocketId, String)>,
}

impl Party {
    pub fn new(now: u64, seed: u64) -> Self {
        Self { now, seed: seed << 32, ..Self::default() }
    }

    pub fn hosted_by(tab: Tab) -> Self {
        let mut party = Self::default();
        party.add(tab);
        party.act(HOST, AppAction::OpenRoom);
        party
    }

    /// Alex and Mo, in the lobby of a host with these rows.
    pub fn gathered(rows: &[&str]) -> Self {
        let mut party = Self::hosted_by(Tab::lobby(rows));
        party.join(Tab::new(), "Alex");
        party.join(Tab::new(), "Mo");
        party
    }

    /// Sam on the host's device, then Alex and Mo.
    pub fn playing() -> Self {
        let mut party = Self::gathered(&["Sam", ""]);
        party.start(HOST);
        party
    }

    /// Returns the new phone.
    pub fn add(&mut self, tab: Tab) -> usize {
        let (effects, subscriptions) = Default::default();
        self.phones.push(Phone { tab: Tab::new(), effects, subscriptions, is_cut_off: false });
        self.replace(self.phones.len() - 1, tab);
        self.phones.len() - 1
    }

    /// The old tab goes without a word.
    pub fn replace(&mut self, phone: usize, mut tab: Tab) {
        (tab.now, self.seed) = (self.now, self.seed + 1);
        self.phones[phone].tab = tab.seeded(self.seed);
        self.phones[phone].subscriptions.clear();
        self.tap(phone, RoomAction::FoundRelays { json: RELAYS.to_owned(), address: None });
    }

    pub fn reload(&mut self, phone: usize) {
        self.replace(phone, self[phone].reloaded());
        self.pass(500);
    }

    pub fn join(&mut self, tab: Tab, name: &str) -> usize {
        let phone = self.add(tab);
        self.knock(phone, &self.code(), name);
        phone
    }

    pub fn watch(&mut self) -> usize {
        let phone = self.add(Tab::new());
        self.tap(phone, JoinAction::OpenLink(self.code()));
        self.act(phone, JoinAction::Submit { wants_seat: false });
        phone
    }

    pub fn knock(&mut self, phone: usize, code: &str, name: &str) {
        self.tap(phone, JoinAction::OpenLink(code.to_owned()));
        self.tap(phone, JoinAction::TypeName(name.to_owned()));
        self.act(phone, JoinAction::Submit { wants_seat: true });
    }

    pub fn code(&self) -> String {
        self[HOST].status().code.to_string()
    }

    /// For long enough that everyone knows.
    pub fn cut_off(&mut self, phone: usize) {
        self.phones[phone].is_cut_off = true;
        self.pass(10_000);
    }

    pub fn reconnect(&mut self, phone: usize) {
        self.phones[phone].is_cut_off = false;
        self.tap(phone, RoomAction::Network(Input::Wake));
        self.pass(3_000);
    }

    /// Starts the room's next game.
    pub fn start(&mut self, phone: usize) {
        self.act(phone, Request::Start { after: self[phone].screen.table().map(|it| it.id()) });
    }

    pub fn end_game(&mut self, phone: usize) {
        self.act(phone, Request::EndGame(self[phone].screen.table().unwrap().id()));
    }

    pub fn play(&mut self, phone: usize, action: Action) {
        self.act(phone, Request::Act(self[phone].screen.table().unwrap().moment(), action));
    }

    pub fn attack(&mut self, phone: usize, target: u16) {
        self.tap(phone, PlayAction::AimAt(Seat::new(target)));
        self.act(phone, PlayAction::Attack(self[phone].table().moment(), Punch::Swing));
    }

    pub fn line_up(&mut self, phone: usize, target: u16) {
        self.tap(phone, PlayAction::AimAt(Seat::new(target)));
        self.act(phone, PlayAction::LineUp(Punch::Swing));
    }

    /// Ends the game at once, as everyone else leaves it.
    pub fn let_win(&mut self, winner: u16) {
        for seat in (0..self[HOST].seated().len() as u16).filter(|&seat| seat != winner) {
            self.play(HOST, Action::Leave(Seat::new(seat)));
        }
    }

    pub fn play_to_the_end(&mut self) {
        for _ in 0..1_000 {
            let Some(next) = self[HOST].table().opponents().next() else { return };
            match (0..self.phones.len()).find(|&phone| self[phone].table().can_act()) {
                Some(phone) => self.attack(phone, next.index() as u16),
                None => self.pass(500),
            }
        }
        panic!("the game is stuck");
    }

    pub fn take_effects(&mut self, phone: usize) -> Vec<Effect> {
        mem::take(&mut self.phones[phone].effects)
    }

    /// Sends an action once the guard is down, and gives the room time to hear of it.
    pub fn act(&mut self, phone: usize, action: impl Into<AppAction>) {
        self.phones[phone].tab.lower_guard();
        self.tap(phone, action);
        self.pass(500);
    }

    pub fn pass(&mut self, milliseconds: u64) {
        for _ in 0..milliseconds / STEP {
            self.deliver();
            self.now += STEP;
            self.phones.iter_mut().for_each(|phone| phone.tab.now = self.now);
            for phone in 0..self.phones.len() {
                while let Some(action) = self.phones[phone].tab.take_due() {
                    self.tap(phone, action);
                }
            }
        }
        self.deliver();
    }

    /// Sends an action, and no time passes.
    pub fn tap(&mut self, phone: usize, action: impl Into<AppAction>) {
        for effect in self.phones[phone].tab.send(action) {
            let Phone { subscriptions, is_cut_off, .. } = &mut self.phones[phone];
            match &effect {
                &Effect::Dial(socket, _) => self.post(phone, Input::Opened(socket)),
                Effect::Send(socket, bytes) if !*is_cut_off => self.relay(phone, *socket, bytes),
                Effect::HangUp(socket) => subscriptions.retain(|(other, _)| other != socket),
                Effect::HangUpAll => subscriptions.clear(),
                _ => {}
            }
            self.phones[phone].effects.push(effect);
        }
    }

    fn post(&mut self, phone: usize, input: Input) {
        self.deliveries.push_back((self.now + self.lag, phone, input));
    }

    fn deliver(&mut self) {
        while let Some((_, phone, input)) = self.deliveries.pop_front_if(|it| it.0 <= self.now) {
            // With no network a dial fails, and an open socket goes silent.
            match (input, self.phones[phone].is_cut_off) {
                (input, false) => self.tap(phone, RoomAction::Network(input)),
                (Input::Opened(id), true) => {
                    self.tap(phone, RoomAction::Network(Input::Closed(id)));
                }
                (_, true) => {}
            }
        }
    }

    fn relay(&mut self, sender: usize, socket: SocketId, bytes: &[u8]) {
        let reply = match Packet::decode(bytes).unwrap().expect("a whole packet") {
            Packet::Connect(_) => Packet::Connack(Connack::new(false, ConnectReturnCode::Accepted)),
            Packet::Subscribe(subscribe) => {
                let topics = subscribe.topics.iter().map(|(topic, _)| (socket, topic.to_string()));
                self.phones[sender].subscriptions.extend(topics);
                let granted = vec![SubscribeReturnCode::MaxLevel0; subscribe.topics.len()];
                Packet::Suback(Suback::new(subscribe.pid, granted))
            }
            Packet::Pingreq => Packet::Pingresp,
            Packet::Publish(publish) => {
                for phone in 0..self.phones.len() {
                    for (socket, topic) in self.phones[phone].subscriptions.clone() {
                        if topic == *publish.topic_name {
                            self.post(phone, Input::Received(socket, bytes.to_vec()));
                        }
                    }
                }
                return;
            }
            _ => return,
        };
        self.post(sender, Input::Received(socket, reply.encode().unwrap().as_ref().to_vec()));
    }
}

impl Index<usize> for Party {
    type Output = Tab;

    fn index(&self, phone: usize) -> &Tab {
        &self.phones[phone].tab
    }
}
