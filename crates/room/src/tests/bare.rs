//! A host and its guests with no envelopes or sockets, so that a test carries the bodies.

use game_logic::{Entrant, View, showdown::Showdown};
use referee::{Asker, ByKind, EveningId, Mode, Occasion, Opening, Referee, Request};

use super::support::*;
use crate::{
    Code, Wish,
    guest::{record::GuestRecord, state::GuestState},
    host::{
        door::Door,
        reach::{Reach, TIME_TO_CALL},
        state::{HostRecord, HostState},
    },
    keys::{CipherKey, Exchange, ExchangeKey, Identity, Random, random},
    message::*,
    stored::{read_guest, read_host, write_guest},
    transport::identity_of,
};

pub struct Bare {
    pub now: u64,
    pub host: HostState,
    pub guests: Vec<GuestState>,
    pub identities: Vec<Identity>,
    /// Everything that [`settle`](Self::settle) has carried. A post has its guest beside it.
    pub posts: Vec<(usize, Vec<u8>)>,
    pub broadcasts: Vec<Vec<u8>>,
    exchange_key: ExchangeKey,
    random: Random,
    loaded_at: u64,
}

/// What one phone holds, for a test that writes its calls by hand.
pub struct Keys {
    pub identity: Identity,
    pub exchange: Exchange,
    pub pair_key: CipherKey,
}

impl Keys {
    pub fn post(&self, call: &[u8]) -> Vec<u8> {
        let call = self.pair_key.encrypt_with(call, [0; 24]);
        encode(&(VERSION, Post::Sealed { exchange_key: self.exchange.public, call }))
    }

    pub fn open(&self, post: &[u8]) -> Option<Vec<u8>> {
        let (VERSION, Post::Sealed { call, .. }) = decode(post)? else { return None };
        self.pair_key.decrypt(&call)
    }
}

fn record(phone: usize, player: Option<Entrant>) -> GuestRecord {
    GuestRecord::asking(Code::of_host(&identity_of(&seed(1))), player, &seed(phone as u64))
}

impl Bare {
    pub fn new(mode: impl Into<Mode>) -> Self {
        let (secret, evening, door) = (seed(1), EveningId(1), Door::new(CipherKey(seed(2))));
        let record = HostRecord::new(secret, evening, door);
        Self {
            now: START,
            host: HostState::new(
                record,
                Referee::new(evening, mode.into()),
                random(seed(3), 0),
                START,
            ),
            guests: Vec::new(),
            identities: Vec::new(),
            posts: Vec::new(),
            broadcasts: Vec::new(),
            exchange_key: Exchange::new(&secret).public,
            random: random(seed(4), 0),
            loaded_at: START,
        }
    }

    /// Ada, Bo and Cy, at the start of a game. Only its secrets depend on the number.
    pub fn playing(number: u64) -> Self {
        Self::playing_at(Mode::default(), number)
    }

    pub fn playing_at(mode: Mode, number: u64) -> Self {
        let mut bare = Self::new(mode);
        for name in ["Ada", "Bo", "Cy"] {
            bare.add_guest(Some(person(name)));
        }
        bare.run(1_000);
        bare.ask(&Request::Start { after: None });
        let game = match bare.host.referee.view().unwrap() {
            ByKind::Turns(view) => ByKind::Turns(new_game(view.setup(), number)),
            view => {
                let Opening { id, entrants, .. } = Opening::of(view);
                ByKind::Showdown(Showdown::new(id, entrants, seeds(number)).unwrap())
            }
        };
        let evening = bare.host.referee.evening().clone();
        bare.host
            .replace_referee(Referee::restore(Occasion::Evening, evening, Some(game)).unwrap());
        bare.run(1_000);
        bare
    }

    pub fn add_guest(&mut self, player: Option<Entrant>) {
        let record = record(self.guests.len(), player);
        self.identities.push(identity_of(&record.secret));
        self.guests.push(Self::load_guest(
            &write_guest(&record),
            self.guests.len() as u64,
            self.now,
        ));
    }

    pub fn load_guest(line: &str, number: u64, now: u64) -> GuestState {
        let mut guest = GuestState::new(read_guest(line).unwrap(), random(seed(number), now), now);
        guest.set_has_relay(true);
        guest
    }

    pub fn reload_host(&mut self, line: &str) {
        let (record, referee) =
            read_host(line, Some(&self.host.referee), CipherKey([0; 32])).unwrap();
        self.host = HostState::new(record, referee, random(seed(3), self.now), self.now);
        self.loaded_at = self.now;
    }

    pub fn view(&self) -> &View {
        self.host.referee.view().unwrap().turns().unwrap()
    }

    pub const fn exchange_key(&self) -> ExchangeKey {
        self.exchange_key
    }

    /// A guest's, or past the last guest a stranger's.
    pub fn keys(&self, phone: usize) -> Keys {
        let secret = record(phone, None).secret;
        let (identity, exchange) = (identity_of(&secret), Exchange::new(&secret));
        Keys { pair_key: exchange.pair_key(&self.exchange_key, &identity), identity, exchange }
    }

    pub const fn stay(wish: Option<(u32, Wish)>) -> Intent {
        Intent::Stay { is_watching: false, wish, reaction: None }
    }

    /// One that echoes the host's newest stamp.
    pub fn call(&self, count: u32, intent: Intent) -> Call {
        Call { session: 99, heard: self.host.stamp, count, needs: Needs::default(), intent }
    }

    pub fn send(&mut self, phone: usize, call: &Call) {
        let keys = self.keys(phone);
        self.receive(&keys.identity, &keys.post(&encode(call)));
    }

    pub fn receive(&mut self, sender: &Identity, body: &[u8]) {
        self.host.receive(sender, body, &mut outside(&mut self.random));
        self.host.refresh();
    }

    /// `None` if it is under an earlier key.
    pub fn bulletin(&self, broadcast: &[u8]) -> Option<Bulletin> {
        match decode::<(u32, Stamp, Broadcast)>(broadcast)?.2 {
            Broadcast::Open { bulletin, .. } => self.host.record.door.room_key.open(&bulletin),
            Broadcast::Closed { .. } => None,
        }
    }

    /// What a modified host would send, newer than anything else.
    pub fn broadcast(&self, bulletin: &[u8]) -> Vec<u8> {
        let bulletin = self.host.record.door.room_key.encrypt_with(bulletin, [0; 24]);
        let open = Broadcast::Open {
            title: None,
            exchange_key: self.exchange_key,
            bulletin,
            replies: vec![],
        };
        encode(&(VERSION, Stamp { epoch: u32::MAX, count: 0 }, open))
    }

    #[track_caller]
    pub fn ask(&mut self, request: &Request) {
        self.host.ask(Asker::Host, request, &mut outside(&mut self.random)).unwrap();
    }

    pub fn tick(&mut self) {
        self.now += TICK;
        let is_fresh = self.now < self.loaded_at + TIME_TO_CALL;
        self.host.advance(self.now, false, if is_fresh { Reach::Fresh } else { Reach::Proven });
        self.host.refresh();
        self.guests.iter_mut().for_each(|guest| guest.advance(self.now, false));
    }

    pub fn run(&mut self, milliseconds: u64) {
        for _ in 0..milliseconds / TICK {
            self.settle();
            self.tick();
        }
        self.settle();
    }

    fn settle(&mut self) {
        self.host.news = Vec::new();
        loop {
            for guest in 0..self.guests.len() {
                if let Some(body) = self.guests[guest].take_post() {
                    let sender = self.identities[guest];
                    self.receive(&sender, &body);
                    self.posts.push((guest, body));
                }
            }
            let Some(body) = self.host.take_broadcast() else { break };
            for guest in &mut self.guests {
                guest.receive_from(&self.host.record.title.host(), &body);
            }
            self.broadcasts.push(body);
        }
    }

    /// The guest who has the turn attacks the next player.
    pub fn turn(&mut self) {
        let (seat, attack) = (acting(self.view()).unwrap(), attack_next(self.view()));
        let wish = wish_to(self.view(), attack);
        self.guests[seat.index()].wish(wish);
        self.run(TICK);
    }
}
