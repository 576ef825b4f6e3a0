//! A device that has joined a room.

mod hearing;
pub(crate) mod record;
pub(crate) mod replica;
pub(crate) mod state;
mod succession;

use std::{mem, rc::Rc};

use game_logic::Entrant;
use rand::SeedableRng;
use referee::{AnyView, Outside};

use crate::{
    Code, Connection, Countdown, Farewell, Host, Input, Listing, News, Output, Pass, PhoneId,
    Reaction, Refusal, Wish,
    keys::{self, Random},
    stored,
    time::{self, SteadyTime},
    title::Title,
    transport::{Envelope, Relays, envelope::Side},
};
use record::{GuestRecord, Standing};
use replica::Replica;
use state::GuestState;
pub use succession::Heir;

const NO_RELAY_AFTER: u64 = 7_000;

/// One phone's place in a room, and its copy of what is public there.
pub struct Guest {
    state: GuestState,
    relays: Relays,
    time: SteadyTime,
    had_relay_at: u64,
}

/// Whether the host has let a phone in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Admission {
    /// There is no answer yet. It goes on asking until there is one.
    Asking,
    /// It is in the room, and has the listing.
    Admitted,
    /// It is not in the room, and has stopped asking.
    Refused(Refusal),
}

impl Guest {
    /// Asks to play as `player`, or with `None` to watch. `key` is the phone's lasting secret.
    pub fn join(
        code: Code,
        player: Option<Entrant>,
        key: &[u8; 32],
        seed: [u8; 32],
        now: u64,
    ) -> Self {
        Self::new(GuestRecord::asking(code, player, key), seed, now)
    }

    /// Asks for the place of the member with its name, even though they seem to be here.
    #[must_use]
    pub const fn insisting(mut self) -> Self {
        self.state.record.insists = true;
        self
    }

    /// For a host that stands down. It shows its own copy of the room until the new host's comes.
    pub(crate) fn following(
        relays: Relays,
        title: Title,
        secret: [u8; 32],
        replica: Option<Replica>,
        seed: [u8; 32],
        now: u64,
    ) -> Self {
        // The new host's welcome gives its number.
        let standing = Standing::Admitted(PhoneId::default());
        let record = GuestRecord {
            secret,
            standing,
            replica,
            ..GuestRecord::asking(title.code(), None, &secret)
        };
        let relays = relays.change_sides(Envelope::new(record.code, Side::Guest, &secret));
        let mut guest = Self { relays, ..Self::new(record, seed, now) };
        guest.state.follow(title);
        guest
    }

    /// Those who could carry the room on, in order.
    pub fn heirs(&self) -> Vec<Heir> {
        self.state.heirs()
    }

    /// Whether the host wants this phone to carry the room on now.
    pub fn is_asked_to_host(&self) -> bool {
        self.state.is_asked_to_host()
    }

    /// Becomes the host, if it has been asked to or is an heir who is due. A game in progress starts again.
    pub fn carry_on(self: Box<Self>, outside: &mut Outside, now: u64) -> Result<Host, Box<Self>> {
        let Some(inheritance) = self.state.inheritance(outside) else { return Err(self) };
        let wishes: Vec<_> = self.wishes().cloned().collect();
        Ok(Host::succeeding(self.relays, inheritance, &wishes, outside, now))
    }

    /// Goes on from what [`store`](Self::store) gave, with the same listing, view and wishes.
    pub fn resume(line: &str, seed: [u8; 32], now: u64) -> Option<Self> {
        Some(Self::new(stored::read_guest(line)?, seed, now))
    }

    fn new(record: GuestRecord, seed: [u8; 32], now: u64) -> Self {
        let mut random = keys::random(seed, now);
        let envelope = Envelope::new(record.code, Side::Guest, &record.secret);
        Self {
            relays: Relays::new(envelope, Random::from_rng(&mut random), now),
            state: GuestState::new(record, random, now),
            time: SteadyTime::new(now),
            had_relay_at: now,
        }
    }

    /// The guest as one line of text, its secret keys for this room included.
    pub fn store(&self) -> String {
        stored::write_guest(&self.state.record)
    }

    pub const fn code(&self) -> Code {
        self.state.record.code
    }

    pub fn admission(&self) -> Admission {
        match self.state.record.standing {
            Standing::Admitted(_) if self.listing().is_some() => Admission::Admitted,
            Standing::Asking(_) | Standing::Admitted(_) => Admission::Asking,
            Standing::Refused(refusal) => Admission::Refused(refusal),
            Standing::Leaving | Standing::Gone => Admission::Refused(Refusal::Removed),
        }
    }

    /// Whether it has claimed a place in a locked room, and whoever is in charge has been told.
    pub const fn is_kept_waiting(&self) -> bool {
        self.state.is_kept_waiting
    }

    /// Whether the host can be heard.
    pub fn connection(&self) -> Connection {
        self.state.connection()
    }

    pub fn has_relay(&self) -> bool {
        self.relays.is_ready()
    }

    /// Whether it is asking to play, and not to watch.
    pub const fn wants_seat(&self) -> bool {
        matches!(self.state.record.standing, Standing::Asking(Some(_)))
    }

    /// Whether no relay has been in reach for 7 seconds. The guest keeps trying.
    pub const fn has_no_relay(&self) -> bool {
        self.time.now() >= self.had_relay_at + NO_RELAY_AFTER
    }

    /// Who is in the room, once this phone has been admitted.
    pub fn listing(&self) -> Option<&Rc<Listing>> {
        self.state.listing()
    }

    /// What this phone is in the room.
    pub fn pass(&self) -> Pass {
        self.state.pass().unwrap_or(Pass::Watcher)
    }

    /// The game, unless the room is in its lobby. The listing's seats always belong to it.
    pub fn view(&self) -> Option<AnyView<'_>> {
        self.state.view()
    }

    /// The milliseconds since the latest turn or round, while that may still be being shown.
    pub fn age(&self) -> Option<u32> {
        time::age(self.state.record.played_at, self.time.now())
    }

    pub fn countdown(&self) -> Option<Countdown> {
        self.state.countdown()
    }

    pub fn handle(&mut self, input: Input, now: u64) {
        let had_relay = self.relays.is_ready() || self.state.is_resting();
        let now = self.time.advance(now);
        self.state.advance(now, matches!(input, Input::Touch | Input::Wake));
        let arrivals = self.relays.handle(input, now);
        if arrivals.is_fresh_start {
            self.state.greet();
        }
        for (socket, sender, body) in &arrivals.messages {
            if self.state.receive_from(sender, body) {
                self.relays.settle_on(Some(*socket));
            }
        }
        if self.state.is_overdue() {
            self.relays.settle_on(None);
        }
        if !self.state.is_resting() {
            self.relays.maintain();
        }
        self.state.set_has_relay(self.relays.is_ready());
        if had_relay || self.relays.is_ready() {
            self.had_relay_at = now;
        }
    }

    /// What has happened since this was last called.
    pub fn take_news(&mut self) -> Vec<News> {
        mem::take(&mut self.state.news)
    }

    /// What to do now.
    pub fn take_outputs(&mut self) -> Vec<Output> {
        if self.state.is_resting() {
            self.relays.hang_up();
        } else if let Some(post) = self.state.take_post() {
            self.relays.publish(&post);
        }
        let is_staying = !matches!(self.state.record.standing, Standing::Leaving | Standing::Gone);
        self.relays.take_outputs(mem::take(&mut self.state.must_store) && is_staying)
    }

    /// Asks the host, until it has heard or the wish is [late](referee::Request::is_late).
    pub fn wish(&mut self, wish: Wish, now: u64) {
        self.state.advance(self.time.advance(now), true);
        self.state.wish(wish);
    }

    /// Those that the host has not heard yet, the oldest first.
    pub fn wishes(&self) -> impl DoubleEndedIterator<Item = &Wish> {
        self.state.record.wishes.iter().map(|(_, wish)| wish)
    }

    pub fn react(&mut self, reaction: Reaction, now: u64) {
        self.state.advance(self.time.advance(now), true);
        self.state.react(reaction);
    }

    /// Says goodbye, until the host answers or for 7 seconds.
    pub fn leave(mut self, now: u64) -> Farewell {
        self.state.advance(self.time.advance(now), true);
        self.state.leave();
        Farewell::of_guest(self)
    }

    /// Goes with no goodbye.
    pub fn hang_up(mut self) -> Vec<Output> {
        self.relays.hang_up();
        self.relays.take_outputs(false)
    }

    /// Whether the guest has left or been refused, and has hung up.
    pub(crate) fn is_finished(&self) -> bool {
        self.state.is_over() && self.relays.is_hung_up()
    }
}
