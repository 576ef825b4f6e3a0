//! Several tabs, and just enough of a runtime and a relay to put them in a room.

use std::{collections::VecDeque, ops::Index};

use mqtt_proto::v3::{Connack, ConnectReturnCode, Packet, Suback, SubscribeReturnCode};
use room::{Input, SocketId};

use super::*;

const RELAYS: &str = r#"{"relays": [{"url": "ws://relay"}]}"#;

#[derive(Default)]
pub struct Party {
    phones: Vec<Phone>,
    deliveries: VecDeque<(usize, Input)>,
    seeds_drawn: u8,
}

struct Phone {
    tab: Tab,
    effects: Vec<Effect>,
    stored_room: String,
    subscriptions: Vec<(SocketId, String)>,
    is_cut_off: bool,
}

impl Party {
    pub fn hosted_by(tab: Tab) -> Self {
        let mut party = Self::default();
        let (host, seed) = (party.add(tab), party.seed());
        party.act(host, AppAction::OpenRoom(seed));
        party
    }

    pub fn join(&mut self, tab: Tab, name: &str) {
        let (phone, key, seed) = (self.add(tab), self.seed(), self.seed());
        let code = self[0].session.room.status().unwrap().code;
        self.act(phone, JoinAction::OpenLink(code.to_string()));
        self.act(phone, JoinAction::TypeName(name.to_owned()));
        self.act(phone, JoinAction::Submit { wants_seat: true, key, seed });
        self.pass(2_000);
    }

    fn add(&mut self, mut tab: Tab) -> usize {
        tab.now = self.phones.first().map_or(0, |host| host.tab.now);
        let (effects, stored_room, subscriptions) = Default::default();
        self.phones.push(Phone { tab, effects, stored_room, subscriptions, is_cut_off: false });
        self.find_relays(self.phones.len() - 1);
        self.phones.len() - 1
    }

    fn find_relays(&mut self, phone: usize) {
        self.act(phone, RoomAction::FoundRelays { json: RELAYS.to_owned(), address: None });
    }

    fn seed(&mut self) -> [u8; 32] {
        self.seeds_drawn += 1;
        [self.seeds_drawn; 32]
    }

    pub fn reload(&mut self, phone: usize) {
        let seed = self.seed();
        let Phone { tab, stored_room, subscriptions, .. } = &mut self.phones[phone];
        *tab = Tab { now: tab.now, ..tab.reloaded() };
        subscriptions.clear();
        let resume = RoomAction::Resume(stored_room.clone(), seed);
        self.act(phone, resume);
        self.find_relays(phone);
        self.pass(2_000);
    }

    pub fn cut_off(&mut self, phone: usize) {
        self.phones[phone].is_cut_off = true;
    }

    pub fn effects_of(&self, phone: usize) -> &[Effect] {
        &self.phones[phone].effects
    }

    pub fn attack(&mut self, phone: usize, target: u16) {
        self.act(phone, SessionAction::AimAt(Seat::new(target)));
        self.act(phone, SessionAction::Attack(self[phone].table().moment(), Punch::Swing));
    }

    pub fn wait(&mut self, phone: usize) {
        let (timer, _) = self.phones[phone].tab.next_move.take().expect("a move is due");
        self.act(phone, AppAction::TimerEnded(timer));
    }

    pub fn play_to_the_end(&mut self) {
        while let Some(next) = { self[0].table().opponents().next() } {
            let phone = (0..self.phones.len()).find(|&phone| self[phone].table().can_act());
            self.attack(phone.expect("somebody can act"), next.index() as u16);
            self.pass(500);
        }
    }

    pub fn pass(&mut self, milliseconds: u32) {
        for _ in 0..milliseconds / TICK_MILLISECONDS {
            self.phones.iter_mut().for_each(|phone| phone.tab.now += u64::from(TICK_MILLISECONDS));
            (0..self.phones.len())
                .for_each(|phone| self.act(phone, RoomAction::Network(Input::Tick)));
        }
    }

    /// Sends an action, and delivers everything that follows from it.
    pub fn act(&mut self, phone: usize, action: impl Into<AppAction>) {
        self.reduce(phone, action.into());
        while let Some((phone, input)) = self.deliveries.pop_front() {
            if !self.phones[phone].is_cut_off {
                self.reduce(phone, RoomAction::Network(input).into());
            }
        }
    }

    fn reduce(&mut self, index: usize, action: AppAction) {
        for effect in self.phones[index].tab.act(action) {
            let phone = &mut self.phones[index];
            match &effect {
                Effect::StoreRoom => {
                    phone.stored_room = phone.tab.session.stored_room(phone.tab.now);
                }
                Effect::Dial(socket, _) => {
                    self.deliveries.push_back((index, Input::Opened(*socket)));
                }
                Effect::Send(socket, bytes) if !phone.is_cut_off => {
                    self.relay(index, *socket, bytes);
                }
                Effect::HangUp(socket) => phone.subscriptions.retain(|(other, _)| other != socket),
                _ => {}
            }
            self.phones[index].effects.push(effect);
        }
    }

    fn relay(&mut self, sender: usize, socket: SocketId, bytes: &[u8]) {
        let reply = match Packet::decode(bytes).unwrap().expect("a whole packet") {
            Packet::Connect(_) => Packet::Connack(Connack::new(false, ConnectReturnCode::Accepted)),
            Packet::Subscribe(subscribe) => {
                let topics = subscribe.topics.iter().map(|(topic, _)| (socket, topic.to_string()));
                self.phones[sender].subscriptions.extend(topics);
                Packet::Suback(Suback::new(
                    subscribe.pid,
                    vec![SubscribeReturnCode::MaxLevel0; subscribe.topics.len()],
                ))
            }
            Packet::Pingreq => Packet::Pingresp,
            Packet::Publish(publish) => {
                for (index, phone) in self.phones.iter().enumerate() {
                    let listening = phone
                        .subscriptions
                        .iter()
                        .filter(|(_, topic)| *topic == *publish.topic_name);
                    self.deliveries.extend(
                        listening
                            .map(|&(socket, _)| (index, Input::Received(socket, bytes.to_vec()))),
                    );
                }
                return;
            }
            _ => return,
        };
        self.deliveries.push_back((
            sender,
            Input::Received(socket, reply.encode().unwrap().as_ref().to_vec()),
        ));
    }
}

impl Index<usize> for Party {
    type Output = Tab;

    fn index(&self, phone: usize) -> &Tab {
        &self.phones[phone].tab
    }
}
