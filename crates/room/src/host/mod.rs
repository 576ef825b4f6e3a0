//! The device that referees a room.

mod broadcast;
mod callers;
mod calls;
pub(crate) mod clock;
pub(crate) mod door;
pub(crate) mod reach;
pub(crate) mod state;
pub(crate) mod succession;

use std::{mem, rc::Rc};

use game_logic::Unicode;
use rand::{RngExt, SeedableRng};
use referee::{Asker, Declined, EveningId, Newcomer, NextGame, Outside, Referee, Request};

use crate::{
    Code, Connection, Countdown, Farewell, Guest, Input, Listing, News, Order, Output, Reaction,
    Wish,
    allowance::Allowance,
    guest::replica::Replica,
    keys::{self, CipherKey, Random},
    stored,
    time::SteadyTime,
    transport::{Envelope, Relays, envelope::Side},
};
use door::Door;
use reach::Lifeline;
use state::{HostRecord, HostState};

const NO_RELAY_AFTER: u64 = 8_000;

/// A referee, and the room around it.
pub struct Host {
    state: HostState,
    relays: Relays,
    lifeline: Lifeline,
    time: SteadyTime,
    had_relay_at: u64,
    reactions: Allowance,
}

/// A stored room could not be reopened. It holds the referee that was offered.
pub struct NotResumed(pub Option<Box<Referee>>);

impl Host {
    /// Opens a new room. Those of `own` whom the referee accepts sit at this device.
    pub fn open(
        own: &[Newcomer],
        next_game: impl Into<NextGame>,
        unicode: &dyn Unicode,
        seed: [u8; 32],
        now: u64,
    ) -> Self {
        let mut random = keys::random(seed, now);
        let (secret, evening) = (random.random(), EveningId(random.random()));
        let mut referee = Referee::new(evening, next_game);
        own.iter().for_each(|newcomer| _ = referee.admit(newcomer, unicode));
        let door = Door::new(CipherKey(random.random()));
        Self::new(HostRecord::new(secret, evening, door), referee, random, now)
    }

    /// Reopens a room from what [`store`](Self::store) gave, around the referee in the page's
    /// save. If the save has none, the guests come back as watchers. If it has another evening's,
    /// the room is over.
    pub fn resume(
        line: &str,
        saved: Option<Referee>,
        seed: [u8; 32],
        now: u64,
    ) -> Result<Self, NotResumed> {
        let mut random = keys::random(seed, now);
        let read = stored::read_host(line, saved.as_ref(), CipherKey(random.random()));
        match read {
            Some((record, referee)) => Ok(Self::new(record, referee, random, now)),
            None => Err(NotResumed(saved.map(Box::new))),
        }
    }

    fn new(record: HostRecord, referee: Referee, mut random: Random, now: u64) -> Self {
        let relays = Relays::new(Self::envelope(&record), Random::from_rng(&mut random), now);
        Self::through(relays, record, referee, random, now)
    }

    /// For a guest that carries the room on, with the games that it had yet to tell its host of.
    pub(crate) fn succeeding(
        relays: Relays,
        (record, referee): (HostRecord, Referee),
        wishes: &[Wish],
        outside: &mut Outside,
        now: u64,
    ) -> Self {
        let (relays, random) = (
            relays.change_sides(Self::envelope(&record)),
            keys::random(outside.random.random(), now),
        );
        let mut host = Self::through(relays, record, referee, random, now);
        for wish in wishes {
            if let Wish::Recall(recollection) = wish {
                host.state.recall(recollection, outside);
            }
        }
        host
    }

    fn envelope(record: &HostRecord) -> Envelope {
        Envelope::new(record.title.code(), Side::Host, &record.secret)
    }

    fn through(
        relays: Relays,
        record: HostRecord,
        referee: Referee,
        random: Random,
        now: u64,
    ) -> Self {
        Self {
            state: HostState::new(record, referee, random, now),
            relays,
            lifeline: Lifeline::default(),
            time: SteadyTime::new(now),
            had_relay_at: now,
            reactions: Allowance::default(),
        }
    }

    /// The room as one line of text, its secret keys included.
    pub fn store(&self) -> String {
        stored::write_host(&self.state.record)
    }

    pub const fn code(&self) -> Code {
        self.relays.envelope.code()
    }

    pub const fn referee(&self) -> &Referee {
        &self.state.referee
    }

    /// Goes on with what another tab has saved, or hands it back if it is another evening.
    pub fn replace_referee(&mut self, referee: Referee) -> Result<(), Box<Referee>> {
        if referee.evening().id != self.state.record.evening {
            return Err(Box::new(referee));
        }
        self.state.replace_referee(referee);
        Ok(())
    }

    pub const fn listing(&self) -> &Rc<Listing> {
        &self.state.listing
    }

    pub fn countdown(&self) -> Option<Countdown> {
        self.state.countdown()
    }

    /// The milliseconds since the latest turn or round, while that may still be being shown.
    pub fn age(&self) -> Option<u32> {
        self.state.age()
    }

    /// Whether any relay is in reach.
    pub fn connection(&self) -> Connection {
        if self.relays.is_ready() { Connection::Online } else { Connection::Reconnecting }
    }

    /// Whether no relay has been in reach for 8 seconds. The host keeps trying.
    pub const fn has_no_relay(&self) -> bool {
        self.time.now() >= self.had_relay_at + NO_RELAY_AFTER
    }

    pub fn handle(&mut self, input: Input, outside: &mut Outside, now: u64) {
        let had_relay = self.relays.is_ready() || self.state.is_resting();
        let now = self.advance(now, matches!(input, Input::Touch | Input::Wake));
        let arrivals = self.relays.handle(input, now);
        if arrivals.is_sign_of_life {
            self.lifeline.hear(now);
            self.state.reach = self.lifeline.reach(now);
        }
        if arrivals.is_fresh_start {
            let title = &self.state.record.title;
            self.state.outbox.owed.head = true;
            self.state.outbox.owes_title |= title.is_inherited();
            // An heir may have carried on meanwhile, and will answer.
            self.state.rivalry.owes_claim |= title.serial() > 0;
        }
        for (_, sender, body) in &arrivals.messages {
            self.state.receive(sender, body, outside);
        }
        self.state.refresh();
        if had_relay || self.relays.is_ready() {
            self.had_relay_at = now;
        }
    }

    fn advance(&mut self, now: u64, is_touched: bool) -> u64 {
        let now = self.time.advance(now);
        if !self.relays.is_ready() {
            self.lifeline.cut();
        }
        self.state.advance(now, is_touched, self.lifeline.reach(now));
        now
    }

    /// A request from this device.
    pub fn ask(
        &mut self,
        request: &Request,
        outside: &mut Outside,
        now: u64,
    ) -> Result<(), Declined> {
        self.advance(now, false);
        self.state.ask(Asker::Host, request, outside)
    }

    pub fn order(&mut self, order: Order) -> Result<(), Declined> {
        self.state.order(Asker::Host, order)
    }

    /// Tells the guests whether the page plays at a faster pace.
    pub fn set_fast(&mut self, is_fast: bool) {
        self.state.set_fast(is_fast);
    }

    /// It comes from the card of the one person at this device, if there is just one.
    pub fn react(&mut self, reaction: Reaction, now: u64) {
        let now = self.advance(now, true);
        if self.reactions.spend(Allowance::REACTION_COST, now) {
            let people: Vec<_> = self.listing().with_host().collect();
            self.state.react(people.first().copied().filter(|_| people.len() == 1), reaction);
        }
    }

    /// What has happened since this was last called.
    pub fn take_news(&mut self) -> Vec<News> {
        mem::take(&mut self.state.news)
    }

    /// What to do now. Save the referee first: these may tell guests of its latest changes.
    pub fn take_outputs(&mut self) -> Vec<Output> {
        if self.state.is_resting() {
            self.relays.hang_up();
        } else {
            self.relays.maintain();
            if let Some(broadcast) = self.state.take_broadcast() {
                self.relays.publish(&broadcast);
            }
            if let Some(claim) = self.state.take_claim() {
                self.relays.publish_as(Side::Guest, &claim);
            }
        }
        self.relays.take_outputs(mem::take(&mut self.state.must_store))
    }

    /// Whether another device has the room now, so that this one must [stand down](Self::stand_down).
    pub const fn is_succeeded(&self) -> bool {
        self.state.rivalry.successor.is_some()
    }

    /// Becomes a guest under the same key, which the new host has kept a place for.
    pub fn stand_down(self, seed: [u8; 32], now: u64) -> Guest {
        let HostState { record, listing, log, rivalry, .. } = self.state;
        let game = log.map(|log| (log.opening.clone(), log.steps().to_vec()));
        let replica =
            Replica::new(0, Listing { next_host: None, ..Listing::clone(&listing) }, game);
        let successor = rivalry.successor.unwrap_or(record.title);
        Guest::following(self.relays, successor, record.secret, replica, seed, now)
    }

    /// The evening carries on without the room, which says for ten minutes that it has closed.
    pub fn close(self) -> (Referee, Farewell) {
        (
            self.state.referee,
            Farewell::of_host(self.relays, self.time, self.state.stamp, self.state.record.title),
        )
    }
}
