//! Several tabs that share a clock and a network.

use std::{collections::VecDeque, mem, ops::Index, rc::Rc};

use room::{Input, SocketId};

use super::{
    Tab,
    relay::{Answer, Relay},
};
use crate::{AppAction, Effect, Page, RoomAction};

const RELAYS: &str = r#"{"relays": [{"url": "ws://relay"}]}"#;
const STEP: u64 = 50;

#[derive(Default)]
pub struct Party {
    pub phones: Vec<Phone>,
    /// How long the relay takes over each message, which is half of a round trip.
    pub lag: u64,
    /// The relay drops one message in this many, and says nothing.
    pub loses_one_in: Option<u64>,
    /// Each page that a phone has drawn, in order, until a test takes them.
    pub drawn: Vec<(usize, Rc<Page>)>,
    now: u64,
    relay: Relay,
    forwarded: u64,
    /// Each with the time at which it arrives, and its phone.
    deliveries: VecDeque<(u64, usize, Input)>,
    /// The last that a tab was given.
    seed: u64,
}

pub struct Phone {
    pub tab: Tab,
    pub effects: Vec<Effect>,
    /// A dial fails, and an open socket goes silent.
    pub is_cut_off: bool,
    /// The relay passes a message on only to phones on its sender's side.
    pub side: u8,
}

impl Party {
    pub fn new(now: u64, seed: u64) -> Self {
        Self { now, seed: seed << 32, ..Self::default() }
    }

    pub const fn now(&self) -> u64 {
        self.now
    }

    /// Returns the new phone.
    pub fn add(&mut self, tab: Tab) -> usize {
        self.phones.push(Phone {
            tab: Tab::new(),
            effects: Vec::new(),
            is_cut_off: false,
            side: 0,
        });
        self.replace(self.phones.len() - 1, tab);
        self.phones.len() - 1
    }

    /// The old tab goes without a word.
    pub fn replace(&mut self, phone: usize, mut tab: Tab) {
        tab.set_now(self.now);
        self.seed += 1;
        self.phones[phone].tab = tab.seeded(self.seed);
        self.relay.hang_up(phone, None);
        self.deliveries.retain(|&(_, to, _)| to != phone);
        self.collect_pages(phone);
        self.tell_other_tabs(phone);
        let relays = RoomAction::FoundRelays { json: RELAYS.to_owned(), address: None };
        self.on(phone, |tab| tab.notify(relays));
    }

    pub fn reload(&mut self, phone: usize) {
        self.replace(phone, self[phone].reloaded_in_place());
        self.pass(500);
    }

    /// For long enough that everyone knows.
    pub fn cut_off(&mut self, phone: usize) {
        self.phones[phone].is_cut_off = true;
        self.pass(10_000);
    }

    pub fn reconnect(&mut self, phone: usize) {
        self.phones[phone].is_cut_off = false;
        self.on(phone, |tab| tab.hear(Input::Wake));
        self.pass(3_000);
    }

    /// Those of [`drawn`](Self::drawn) that are this phone's.
    pub fn pages_of(&self, phone: usize) -> Vec<Rc<Page>> {
        self.drawn.iter().filter(|it| it.0 == phone).map(|it| it.1.clone()).collect()
    }

    pub fn take_effects(&mut self, phone: usize) -> Vec<Effect> {
        mem::take(&mut self.phones[phone].effects)
    }

    /// Sends an action, and no time passes.
    pub fn tap(&mut self, phone: usize, action: impl Into<AppAction>) {
        self.on(phone, |tab| tab.send(action));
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
            self.phones.iter_mut().for_each(|phone| phone.tab.set_now(self.now));
            for phone in 0..self.phones.len() {
                while self[phone].is_alarm_due() {
                    self.on(phone, Tab::ring);
                }
            }
        }
        self.deliver();
    }

    /// Does something at one tab, and carries out its effects.
    pub fn on(&mut self, phone: usize, deed: impl FnOnce(&mut Tab) -> Vec<Effect>) {
        let changes = self[phone].browser().changes();
        for effect in deed(&mut self.phones[phone].tab) {
            match effect {
                Effect::Dial(socket, _) => self.post(phone, Input::Opened(socket)),
                Effect::Send(socket, ref bytes) => self.send(phone, socket, bytes),
                Effect::HangUp(socket) => self.relay.hang_up(phone, Some(socket)),
                Effect::HangUpAll => self.relay.hang_up(phone, None),
                _ => {}
            }
            self.phones[phone].effects.push(effect);
        }
        self.collect_pages(phone);
        if self[phone].browser().changes() != changes {
            self.tell_other_tabs(phone);
        }
    }

    fn collect_pages(&mut self, phone: usize) {
        self.drawn.extend(self.phones[phone].tab.drawn.drain(..).map(|page| (phone, page)));
    }

    fn tell_other_tabs(&mut self, writer: usize) {
        for phone in (0..self.phones.len()).filter(|&phone| phone != writer) {
            if self[phone].browser().is(self[writer].browser()) {
                self.on(phone, Tab::follow_storage);
            }
        }
    }

    fn send(&mut self, sender: usize, socket: SocketId, bytes: &[u8]) {
        if self.phones[sender].is_cut_off {
            return;
        }
        match self.relay.receive(sender, socket, bytes) {
            Answer::None => {}
            Answer::Reply(reply) => self.post(sender, Input::Received(socket, reply)),
            Answer::Forward(readers) => {
                for (phone, socket) in readers {
                    self.forwarded += 1;
                    let is_lost =
                        self.loses_one_in.is_some_and(|many| self.forwarded.is_multiple_of(many));
                    if !is_lost && self.phones[phone].side == self.phones[sender].side {
                        self.post(phone, Input::Received(socket, bytes.to_vec()));
                    }
                }
            }
        }
    }

    fn post(&mut self, phone: usize, input: Input) {
        self.deliveries.push_back((self.now + self.lag, phone, input));
    }

    fn deliver(&mut self) {
        while let Some((_, phone, input)) = self.deliveries.pop_front_if(|it| it.0 <= self.now) {
            match (input, self.phones[phone].is_cut_off) {
                (input, false) => self.on(phone, |tab| tab.hear(input)),
                (Input::Opened(id), true) => self.on(phone, |tab| tab.hear(Input::Closed(id))),
                (_, true) => {}
            }
        }
    }
}

impl Index<usize> for Party {
    type Output = Tab;

    fn index(&self, phone: usize) -> &Tab {
        &self.phones[phone].tab
    }
}
