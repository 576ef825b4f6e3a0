//! Whole games over a network that drops, delays, repeats, reorders and partitions.

use game_logic::{Action, Game, Personality, Rules, Seat, UnicodeTables};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use super::{
    bare::Bare,
    broker::Health,
    support::*,
    world::{HOST, World},
};
use crate::{
    Admission,
    guest::state::GuestState,
    host::state::HostState,
    wire::{decode, encode},
};

struct Flight {
    due: u64,
    guest: usize,
    is_to_host: bool,
    body: Vec<u8>,
}

struct Storm {
    bare: Bare,
    rng: ChaCha8Rng,
    loss: f64,
    flights: Vec<Flight>,
    cut_off_until: Vec<u64>,
    /// What each guest last stored, then what the host did.
    stored: Vec<Vec<u8>>,
    /// Each attack that a guest chose, with the length of the history that it saw.
    chosen: Vec<(usize, Action)>,
}

impl Storm {
    fn new(number: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(number);
        let rules =
            Rules::STANDARD.with_quick_game(rng.random()).with_literal_zombies(rng.random());
        let mut bare = Bare::new(rules);
        for player in 0..rng.random_range(2..=5) {
            bare.add_guest(Some(person(&format!("P{player}"))));
        }
        bare.add_guest(None);
        let guests = bare.guests.len();
        let (cut_off_until, stored) = (vec![0; guests], vec![Vec::new(); guests + 1]);
        let loss = rng.random_range(0.0..0.35);
        Self { bare, rng, loss, flights: vec![], cut_off_until, stored, chosen: vec![] }
    }

    fn send(&mut self, guest: usize, is_to_host: bool, body: &[u8]) {
        for _ in 0..=usize::from(self.rng.random_bool(0.15)) {
            if !self.rng.random_bool(self.loss) && self.bare.now >= self.cut_off_until[guest] {
                let longest = if self.rng.random_bool(0.1) { 20_000 } else { 600 };
                let due = self.bare.now + self.rng.random_range(0..longest);
                self.flights.push(Flight { due, guest, is_to_host, body: body.to_vec() });
            }
        }
    }

    fn step(&mut self) {
        self.bare.tick();
        let now = self.bare.now;
        for flight in self.flights.extract_if(.., |flight| flight.due <= now) {
            if !flight.is_to_host {
                self.bare.guests[flight.guest].receive(&flight.body);
            } else if self.bare.call(flight.guest, &flight.body) {
                let history = self.bare.game.as_ref().unwrap().view().history();
                if let Some(turn) = history.last().unwrap().turn() {
                    let action = Action::Attack(turn.target);
                    assert!(self.chosen.contains(&(history.len() - 1, action)), "nobody chose it");
                }
            }
        }
        self.bare.sync();
        let guests = self.bare.guests.len();
        if self.bare.host.take_must_store() {
            self.stored[guests] = encode(&self.bare.host.saved);
        }
        let notice = self.bare.host.take_notice();
        for guest in 0..guests {
            notice.iter().for_each(|notice| self.send(guest, false, notice));
            if self.bare.guests[guest].take_must_store() {
                self.stored[guest] = encode(&self.bare.guests[guest].saved);
            }
            if let Some(call) = self.bare.guests[guest].take_call() {
                self.send(guest, true, &call);
            }
        }
    }

    fn disrupt(&mut self) {
        let (now, guest) = (self.bare.now, self.rng.random_range(0..self.bare.guests.len()));
        match self.rng.random_range(0..400) {
            0..3 => self.cut_off_until[guest] = now + self.rng.random_range(0..15_000),
            3 => self.cut_off_until.fill(now + self.rng.random_range(0..15_000)),
            4..9 => {
                let saved = decode(&self.stored[guest]).unwrap();
                self.bare.guests[guest] = GuestState::new(saved, self.rng.random(), now);
                self.bare.guests[guest].review(true);
            }
            9..11 => {
                let saved = decode(self.stored.last().unwrap()).unwrap();
                let view = self.bare.game.as_ref().map(Game::view);
                self.bare.host = HostState::resume(saved, view, &UnicodeTables, now).unwrap();
            }
            _ => {}
        }
    }

    fn choose(&mut self) {
        for guest in self.bare.guests.iter_mut().filter(|guest| !guest.is_waiting()) {
            let (Some(view), Some(seat)) = (guest.view(), guest.member().and_then(|me| me.seat))
            else {
                continue;
            };
            match self.rng.random_range(0..2_000) {
                0 => guest.act(Action::Leave(seat)),
                1 => guest.act(Action::HandOver(seat, Personality::Bully)),
                _ if acting(view) == Some(seat) && view[seat].computer().is_none() => {
                    let targets: Vec<Seat> = view.opponents().collect();
                    let action = Action::Attack(targets[self.rng.random_range(0..targets.len())]);
                    self.chosen.push((view.history().len(), action));
                    guest.act(action);
                }
                _ => {}
            }
        }
        let game = self.bare.game.as_mut().unwrap();
        if let Some(action) = game.computer_move() {
            game.play(game.view().moment(), action).unwrap();
        }
    }

    fn run_until(&mut self, is_done: impl Fn(&Bare) -> bool) {
        for _ in 0..20_000 {
            self.step();
            if is_done(&self.bare) {
                return;
            }
            self.disrupt();
            if self.bare.game.is_some() {
                self.choose();
            }
        }
        panic!("the room is stuck");
    }
}

#[test]
fn ten_thousand_games_end_with_all_views_equal() {
    for number in 0..10_000 {
        let mut storm = Storm::new(number);
        storm.run_until(|bare| bare.guests.iter().all(|guest| guest.listing().is_some()));
        storm.bare.game = Some(new_game(storm.bare.host.next_game().unwrap(), number));
        storm.run_until(|bare| {
            let view = bare.game.as_ref().unwrap().view();
            let has_all = |guest: &GuestState| {
                guest.view().is_some_and(|own| own.history().len() == view.history().len())
                    && guest.listing() == Some(&bare.host.listing)
                    && !guest.is_waiting()
            };
            acting(view).is_none() && bare.guests.iter().all(has_all)
        });
        let Bare { host, game, guests, .. } = &storm.bare;
        for guest in guests {
            assert_eq!(guest.admission(), Admission::Admitted, "game {number}");
            assert_eq!(public(guest.view().unwrap()), public(game.as_ref().unwrap().view()));
        }
        let wins: u32 = host.listing.members.iter().map(|member| member.wins).sum();
        assert_eq!((wins, host.listing.games_finished), (1, 1), "game {number}");
        assert_eq!(host.listing.members.len(), guests.len() - 1, "game {number}");
    }
}

#[test]
fn games_through_failing_relays_end_with_all_views_equal() {
    for number in 0..30 {
        let mut world = World::new(&["Host"], 3, number);
        for name in ["Ada", "Bo"] {
            world.join(name);
        }
        world.start();
        world.loss = 0.2;
        while world.turn() {
            let (broker, guest) = (world.rng.random_range(0..3), world.rng.random_range(0..2));
            match world.rng.random_range(0..60) {
                0 => world.reload(HOST),
                1 | 2 => world.reload(guest),
                3 => world.set_health(broker, Health::Down),
                4 => world.set_health(broker, Health::Silent),
                5..9 => world.set_health(broker, Health::Up),
                _ => {}
            }
            world.run(500);
            assert!(world.now < START + 1_800_000, "game {number} is stuck");
        }
        world.loss = 0.0;
        world.set_health(0, Health::Up);
        world.run(30_000);
        world.assert_agreed();
    }
}
