//! The device that referees a room.

mod callers;
mod calls;
mod members;
mod seating;
pub(crate) mod state;

use game_logic::{Action, Entrant, Moment, Rules, Setup, SetupError, Unicode, View};

use crate::{
    Code, Connection, Input, Listing, MemberId, Output, Refusal,
    random::Random,
    time::Clock,
    transport::{Envelope, Relays},
    wire::{Wire, decode, encode, stored},
};
use state::HostState;

const STORED_PREFIX: &str = "los-host1.";
const NO_RELAY_AFTER: u64 = 8_000;

/// A guest's action, with its key, seat and moment already checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    /// The moment of the host's own view.
    pub moment: Moment,
    /// What to play.
    pub action: Action,
}

/// A room, as its host keeps it. The caller keeps the game, and shows the host only its view.
pub struct Host {
    state: HostState,
    relays: Relays,
    clock: Clock,
    had_relay_at: u64,
}

impl Host {
    /// Opens a new room. Those of `own` that [`add`](Self::add) accepts sit at this device.
    pub fn open(
        own: Vec<Entrant>,
        rules: Rules,
        unicode: &'static dyn Unicode,
        seed: [u8; 32],
        now: u64,
    ) -> Self {
        let mut random = Random::new(seed, now);
        let mut host =
            Self::new(HostState::open(rules, unicode, now), &random.bytes(), random, now);
        for entrant in own {
            host.add(entrant).ok();
        }
        host
    }

    /// Reopens a room from what [`store`](Self::store) gave. A game that is not the room's leaves
    /// it in its lobby, and guests go back to match a game that is behind them.
    pub fn resume(
        stored: &str,
        game: Option<&View>,
        unicode: &'static dyn Unicode,
        seed: [u8; 32],
        now: u64,
    ) -> Option<Self> {
        let (secret, saved) = decode(&stored::from_line(STORED_PREFIX, stored)?)?;
        let state = HostState::resume(saved, game, unicode, now)?;
        Some(Self::new(state, &secret, Random::new(seed, now), now))
    }

    fn new(state: HostState, secret: &[u8; 32], random: Random, now: u64) -> Self {
        let relays = Relays::new(Envelope::host(secret), random, now);
        Self { state, relays, clock: Clock::new(now), had_relay_at: now }
    }

    /// The room as one line of text, its secret key included.
    pub fn store(&self) -> String {
        let mut bytes = encode(&self.relays.envelope.secret());
        self.state.saved.write(&mut bytes);
        stored::to_line(STORED_PREFIX, bytes)
    }

    /// The code that guests join with.
    pub const fn code(&self) -> Code {
        self.relays.envelope.code()
    }

    /// Who is in the room.
    pub const fn listing(&self) -> &Listing {
        &self.state.listing
    }

    /// Whether any relay is in reach.
    pub fn connection(&self) -> Connection {
        if self.relays.is_ready() { Connection::Online } else { Connection::Reconnecting }
    }

    /// Whether no relay has been in reach for 8 seconds. The host keeps trying.
    pub fn has_no_relay(&self) -> bool {
        self.clock.now() >= self.had_relay_at + NO_RELAY_AFTER
    }

    /// Takes one input. Play the requests, a leaving or hand-over at whatever the moment is by
    /// then, and call [`sync`](Self::sync).
    pub fn handle(&mut self, input: Input, game: Option<&View>, now: u64) -> Vec<Request> {
        let now = self.clock.advance(now);
        let had_relay = self.relays.is_ready() || self.state.is_resting();
        self.state.advance(now, matches!(input, Input::Touch | Input::Wake));
        self.state.sync(game);
        let arrivals = self.relays.handle(input, now);
        self.state.owed.head |= arrivals.is_fresh_start;
        let mut requests = Vec::new();
        for (_, sender, body) in &arrivals.messages {
            requests.extend(self.state.receive(sender, body, game));
        }
        self.state.refresh();
        if had_relay || self.relays.is_ready() {
            self.had_relay_at = now;
        }
        requests
    }

    /// Shows the room its game, or with `None` its lobby. Call it after every action.
    pub fn sync(&mut self, game: Option<&View>) {
        self.state.sync(game);
    }

    /// What to do now. Save the game first: these may tell guests of its latest events.
    pub fn take_outputs(&mut self) -> Vec<Output> {
        if self.state.is_resting() {
            self.relays.hang_up();
        } else {
            self.relays.maintain();
            if let Some(notice) = self.state.take_notice() {
                self.relays.publish(&notice);
            }
        }
        self.relays.take_outputs(self.state.take_must_store())
    }

    /// The next game's setup, with latecomers seated and the first turn one seat on. Whoever left
    /// the last game is dropped, and if a guest, goes on watching. A seat that was handed over stays
    /// a computer's unless its guest is here. Start the game, and call [`sync`](Self::sync).
    ///
    /// # Errors
    ///
    /// If there are too few players.
    pub fn next_game(&mut self) -> Result<Setup, SetupError> {
        self.state.next_game()
    }

    /// Adds a seat on this device.
    ///
    /// # Errors
    ///
    /// If the room is full, or the name is taken.
    pub fn add(&mut self, entrant: Entrant) -> Result<(), Refusal> {
        let added = self.state.saved.members.add(entrant, None, self.state.unicode);
        self.state.commit();
        added.map(drop)
    }

    /// Removes a member, and tells their phone. The caller plays their leaving.
    pub fn remove(&mut self, id: MemberId) {
        let key = self.state.saved.members.remove(id);
        self.state.dismiss(key.as_slice());
    }

    /// Moves a member one seat earlier in the next game.
    pub fn move_up(&mut self, id: MemberId) {
        self.state.saved.members.move_up(id);
        self.state.commit();
    }

    /// Puts the next game's seats in a random order.
    pub fn shuffle(&mut self) {
        self.state.saved.members.shuffle(self.relays.random());
        self.state.commit();
    }

    /// Sets the next game's rules.
    pub fn set_rules(&mut self, rules: Rules) {
        self.state.saved.rules = rules;
        self.state.commit();
    }

    /// Turns new devices away, or lets them in again.
    pub fn set_locked(&mut self, locked: bool) {
        self.state.saved.is_locked = locked;
        self.state.commit();
    }

    /// Gives `from`'s seat, name and wins to `to`, a guest with no seat, who keeps its own id. The
    /// old phone is told that it was removed.
    pub fn give_seat(&mut self, from: MemberId, to: MemberId) {
        let keys = self.state.saved.members.give_seat(from, to);
        self.state.dismiss(&keys);
    }

    /// Closes the room. For ten minutes it goes on saying so to anyone who calls.
    pub fn close(&mut self) {
        self.state.close();
    }

    /// Whether the room is closed and has hung up.
    pub fn is_finished(&self) -> bool {
        self.state.is_over() && self.relays.is_hung_up()
    }
}
