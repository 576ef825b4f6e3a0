//! A device that has joined a room.

mod replica;
pub(crate) mod saved;
pub(crate) mod state;

use game_logic::{Action, Entrant, View};

use crate::{
    Code, Connection, Input, Listing, Member, Output,
    random::{Random, derive},
    time::Clock,
    transport::{Envelope, Relays},
    wire::{Wire, decode, encode, stored},
};
pub use saved::Admission;
use saved::Saved;
use state::GuestState;

const STORED_PREFIX: &str = "los-guest1.";

/// One phone's place in a room, and its copy of what is public there.
pub struct Guest {
    state: GuestState,
    relays: Relays,
    clock: Clock,
}

impl Guest {
    /// Asks to play as `player`, or with `None` to watch. `key` is the phone's lasting secret: with
    /// the same one it gets its old place back, and no two rooms can tell that it is the same.
    pub fn join(
        code: Code,
        player: Option<Entrant>,
        key: [u8; 32],
        seed: [u8; 32],
        now: u64,
    ) -> Self {
        let secret = derive("guest", &[&key, &code.bytes()]);
        Self::new(code, &secret, Saved::asking(player), seed, now)
    }

    /// Goes on from what [`store`](Self::store) gave, with the same listing, view and request.
    pub fn resume(stored: &str, seed: [u8; 32], now: u64) -> Option<Self> {
        let ((code, secret), saved) = decode(&stored::from_line(STORED_PREFIX, stored)?)?;
        Some(Self::new(code, &secret, saved, seed, now))
    }

    fn new(code: Code, secret: &[u8; 32], saved: Saved, seed: [u8; 32], now: u64) -> Self {
        let mut random = Random::new(seed, now);
        Self {
            state: GuestState::new(saved, random.number(), now),
            relays: Relays::new(Envelope::guest(code, secret), random, now),
            clock: Clock::new(now),
        }
    }

    /// The guest as one line of text, its secret key for this room included.
    pub fn store(&self) -> String {
        let mut bytes = encode(&(self.code(), self.relays.envelope.secret()));
        self.state.saved.write(&mut bytes);
        stored::to_line(STORED_PREFIX, bytes)
    }

    /// The room's code.
    pub const fn code(&self) -> Code {
        self.relays.envelope.code()
    }

    /// Whether the host has let this phone in.
    pub const fn admission(&self) -> Admission {
        self.state.admission()
    }

    /// Whether the host can be heard.
    pub fn connection(&self) -> Connection {
        self.state.connection()
    }

    /// Who is in the room, once this phone has been admitted.
    pub fn listing(&self) -> Option<&Listing> {
        self.state.listing()
    }

    /// This phone's member, unless it only watches. Their seat always belongs to the view.
    pub fn member(&self) -> Option<&Member> {
        self.state.member()
    }

    /// The game, unless the room is in its lobby. No two games share a moment.
    pub fn view(&self) -> Option<&View> {
        self.state.view()
    }

    /// Takes one input.
    pub fn handle(&mut self, input: Input, now: u64) {
        let now = self.clock.advance(now);
        self.state.advance(now, matches!(input, Input::Touch | Input::Wake));
        let arrivals = self.relays.handle(input, now);
        if arrivals.is_fresh_start {
            self.state.greet();
        }
        for (socket, _, body) in &arrivals.messages {
            if self.state.receive(body) {
                self.relays.settle_on(Some(*socket));
            }
        }
        if self.state.is_overdue() {
            self.relays.settle_on(None);
        }
        if !self.state.is_resting() {
            self.relays.maintain();
        }
        self.state.review(self.relays.is_ready());
    }

    /// What to do now.
    pub fn take_outputs(&mut self) -> Vec<Output> {
        if self.state.is_resting() {
            self.relays.hang_up();
        } else if let Some(call) = self.state.take_call() {
            self.relays.publish(&call);
        }
        self.relays.take_outputs(self.state.take_must_store())
    }

    /// Asks for an action at the view's moment, until it shows in the log or is refused. Leaving
    /// and handing over are tied only to the game. It replaces any request that is pending.
    pub fn act(&mut self, action: Action, now: u64) {
        self.state.advance(self.clock.advance(now), true);
        self.state.act(action);
    }

    /// Whether a request is pending.
    pub const fn is_waiting(&self) -> bool {
        self.state.is_waiting()
    }

    /// Says goodbye, until the host answers or for 7 seconds.
    pub fn leave(&mut self, now: u64) {
        self.state.advance(self.clock.advance(now), true);
        self.state.leave();
    }

    /// Whether the guest has left or been refused, and has hung up.
    pub fn is_finished(&self) -> bool {
        self.state.is_over() && self.relays.is_hung_up()
    }
}
