//! A host and its guests with no envelopes or sockets, so that a test carries the plain text.

use game_logic::{Entrant, Game, Rules, UnicodeTables};

use super::support::*;
use crate::{
    guest::{saved::Saved, state::GuestState},
    host::state::HostState,
    wire::Key,
};

pub struct Bare {
    pub now: u64,
    pub host: HostState,
    pub game: Option<Game>,
    pub guests: Vec<GuestState>,
    /// Every call that [`settle`](Self::settle) has carried, with its guest.
    pub calls: Vec<(usize, Vec<u8>)>,
    pub notices: Vec<Vec<u8>>,
}

pub fn key(guest: usize) -> Key {
    let mut key = [0; 32];
    key[..8].copy_from_slice(&(guest as u64).to_le_bytes());
    key
}

impl Bare {
    pub fn new(rules: Rules) -> Self {
        let host = HostState::open(rules, &UnicodeTables, START);
        Self { now: START, host, game: None, guests: vec![], calls: vec![], notices: vec![] }
    }

    /// Ada, Bo and Cy, at the start of a game.
    pub fn playing(number: u64) -> Self {
        let mut bare = Self::new(Rules::STANDARD);
        for name in ["Ada", "Bo", "Cy"] {
            bare.add_guest(Some(person(name)));
            bare.settle();
        }
        bare.game = Some(new_game(bare.host.next_game().unwrap(), number));
        bare.settle();
        bare
    }

    pub fn add_guest(&mut self, player: Option<Entrant>) {
        let mut guest = GuestState::new(Saved::asking(player), self.guests.len() as u64, self.now);
        guest.review(true);
        self.guests.push(guest);
    }

    pub fn tick(&mut self) {
        self.now += TICK;
        self.host.advance(self.now, false);
        self.host.refresh();
        self.guests.iter_mut().for_each(|guest| guest.advance(self.now, false));
    }

    /// Gives the host a call, and says whether it led to an action.
    pub fn call(&mut self, guest: usize, body: &[u8]) -> bool {
        let request = self.host.receive(&key(guest), body, self.game.as_ref().map(Game::view));
        request.into_iter().for_each(|request| play(&mut self.game, request));
        self.sync();
        request.is_some()
    }

    pub fn sync(&mut self) {
        self.host.sync(self.game.as_ref().map(Game::view));
        self.host.refresh();
    }

    pub fn settle(&mut self) {
        self.sync();
        loop {
            for guest in 0..self.guests.len() {
                if let Some(body) = self.guests[guest].take_call() {
                    self.call(guest, &body);
                    self.calls.push((guest, body));
                }
            }
            let Some(notice) = self.host.take_notice() else { break };
            for guest in &mut self.guests {
                guest.receive(&notice);
            }
            self.notices.push(notice);
        }
    }

    /// The guest who has the turn attacks the next player.
    pub fn turn(&mut self) {
        let view = self.game.as_ref().unwrap().view();
        self.guests[acting(view).unwrap().index()].act(attack_next(view));
        self.settle();
    }
}
