//! Whole games over a network that drops, delays, repeats, reorders and partitions.

use std::mem;

use game_logic::{
    Action, Event, Moment, Personality, PublicView, Rules, Seat,
    showdown::{Move, Pick, Round, ShowdownEvent, ShowdownView},
};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use referee::{ByKind, Change, Mode, MoveClock, Opening, OwnedView, Request};

use super::{
    bare::Bare,
    broker::Health,
    support::*,
    world::{HOST, World},
};
use crate::{
    News, Order, Pass, Reaction, Wish,
    guest::state::GuestState,
    message::{Intent, encode},
    stored::{write_guest, write_host},
};

const ROOMS: u64 = 400;
const GAMES_A_ROOM: u32 = 5;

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
    stored: Vec<String>,
    /// Each attack that a guest chose, with its seat and the moment that it saw.
    chosen: Vec<(Moment, Seat, Action)>,
    /// The same for each pick, the latest last.
    picked: Vec<(Moment, Seat, Pick)>,
    /// The game as far as it has been checked.
    checked: Option<OwnedView>,
    finished: Vec<OwnedView>,
    credited_wins: u32,
}

impl Storm {
    fn new(number: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(number);
        let rules =
            Rules::STANDARD.with_quick_game(rng.random()).with_literal_zombies(rng.random());
        let mut bare =
            Bare::new(if number.is_multiple_of(3) { Mode::Showdown } else { rules.into() });
        for player in 0..rng.random_range(2..=5) {
            bare.add_guest(Some(person(&format!("P{player}"))));
        }
        bare.add_guest(None);
        if rng.random_bool(0.3) {
            bare.ask(&Request::SetClock(MoveClock::Short));
        }
        let guests = bare.guests.len();
        let (cut_off_until, stored) = (vec![0; guests], vec![String::new(); guests + 1]);
        let loss = rng.random_range(0.0..0.35);
        let (flights, chosen) = (Vec::new(), Vec::new());
        Self {
            bare,
            rng,
            loss,
            flights,
            cut_off_until,
            stored,
            chosen,
            picked: Vec::new(),
            checked: None,
            finished: Vec::new(),
            credited_wins: 0,
        }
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
            } else {
                self.bare.receive(&self.bare.identities[flight.guest].clone(), &flight.body);
            }
        }
        self.check_news();
        let guests = self.bare.guests.len();
        if mem::take(&mut self.bare.host.must_store) {
            self.stored[guests] = write_host(&self.bare.host.record);
        }
        let broadcast = self.bare.host.take_broadcast();
        for guest in 0..guests {
            broadcast.iter().for_each(|body| self.send(guest, false, body));
            if mem::take(&mut self.bare.guests[guest].must_store) {
                self.stored[guest] = write_guest(&self.bare.guests[guest].record);
            }
            if let Some(post) = self.bare.guests[guest].take_post() {
                self.send(guest, true, &post);
            }
        }
    }

    /// Every turn and pick of a person was chosen by them at that moment, unless they had dozed off.
    fn check_news(&mut self) {
        for news in mem::take(&mut self.bare.host.news) {
            match (news, &mut self.checked) {
                (News::Changed(Change::Started), checked) => {
                    *checked = Opening::of(self.bare.host.referee.view().unwrap()).view();
                    let listed = self.bare.host.listing.evening.listed();
                    assert_eq!(listed.flat_map(|it| it.seat).count(), self.bare.guests.len() - 1);
                }
                (News::Changed(Change::Played(ByKind::Turns(step))), Some(ByKind::Turns(view))) => {
                    let seat = acting(view).unwrap();
                    let is_chosen = step.result.is_none()
                        || view[seat].computer().is_some()
                        || view.history().last() == Some(&Event::DozedOff(seat))
                        || self.chosen.contains(&(view.moment(), seat, step.action));
                    assert!(is_chosen, "nobody chose {step:?}");
                    view.follow(step.action, step.result).unwrap();
                }
                (
                    News::Changed(Change::Played(ByKind::Showdown(step))),
                    Some(ByKind::Showdown(view)),
                ) => {
                    let before = view.clone();
                    if let Some(round) = view.follow(step).unwrap().round() {
                        check_round(&before, round, &self.picked);
                    }
                }
                (News::Changed(Change::Finished(ending)), checked) => {
                    self.credited_wins += ending.winners.len() as u32;
                    self.finished.extend(checked.clone());
                    self.chosen.clear();
                    self.picked.clear();
                }
                _ => {}
            }
        }
    }

    fn disrupt(&mut self) {
        let (now, guest) = (self.bare.now, self.rng.random_range(0..self.bare.guests.len()));
        match self.rng.random_range(0..400) {
            0..3 => self.cut_off_until[guest] = now + self.rng.random_range(0..15_000),
            3 => self.cut_off_until.fill(now + self.rng.random_range(0..15_000)),
            4..9 => {
                let loaded = Bare::load_guest(&self.stored[guest], self.rng.random(), now);
                self.bare.guests[guest] = loaded;
            }
            9..11 => self.bare.reload_host(self.stored.last().unwrap()),
            11..15 => self.bare.guests[guest].react(Reaction::Gasp),
            // A passer-by, whose going changes the room's key.
            15 => {
                let keys = self.bare.keys(self.rng.random_range(100..usize::MAX));
                for (count, intent) in [(1, Intent::Join(None)), (2, Intent::Leave)] {
                    let call = encode(&self.bare.call(count, intent));
                    self.bare.receive(&keys.identity, &keys.post(&call));
                }
            }
            16 => {
                if let Some(Pass::Player(id)) = self.bare.guests[guest].pass() {
                    self.bare.guests[0].wish(Wish::Order(Order::MakeCaptain(id)));
                }
            }
            _ => {}
        }
    }

    fn choose(&mut self) {
        for guest in self.bare.guests.iter_mut().filter(|guest| guest.record.wishes.is_empty()) {
            let (Some(Pass::Player(id)), Some(view)) = (guest.pass(), guest.view()) else {
                continue;
            };
            let seat = guest.listing().unwrap().evening.seat_played_by(id).unwrap();
            let (own, now) = (&view.seats()[seat.index()], view.moment());
            let request = match (self.rng.random_range(0..2_000), view) {
                (0, _) => Request::Act(now, Action::Leave(seat)),
                (1, _) => Request::Act(now, Action::HandOver(seat, Personality::Bully)),
                (2..20, _) if own.is_handed_over() => Request::Act(now, Action::TakeBack(seat)),
                _ if own.computer().is_some() || !view.is_playing(seat) => continue,
                (_, ByKind::Turns(view)) if acting(view) == Some(seat) => {
                    let targets: Vec<Seat> = view.opponents().collect();
                    let action = Action::Attack(*targets.choose(&mut self.rng).unwrap());
                    self.chosen.push((now, seat, action));
                    Request::Act(now, action)
                }
                (draw, ByKind::Showdown(view)) if draw < 200 || !view.has_picked(seat) => {
                    let pick = any_pick(view, seat, &mut self.rng);
                    self.picked.push((now, seat, pick));
                    Request::Pick(now, seat, pick)
                }
                _ => continue,
            };
            guest.wish(Wish::Request(request));
        }
        let Some(game) = self.bare.host.referee.game() else { return };
        let is_computers_move = match game {
            ByKind::Turns(game) => game.computer_move().is_some(),
            ByKind::Showdown(game) => {
                game.view().winner().is_none() && game.view().awaited().next().is_none()
            }
        };
        if is_computers_move {
            self.bare.ask(&Request::ComputerMove(game.view().moment()));
        }
    }

    /// Whoever takes themselves for the captain asks for the game after the last that they saw won.
    fn ask_for_the_next_game(&mut self) {
        for guest in self.bare.guests.iter_mut().filter(|guest| guest.record.wishes.is_empty()) {
            let captain = guest.listing().and_then(|listing| listing.captain);
            let is_between_games = guest.view().is_none_or(|view| view.winner().is_some());
            if is_between_games && captain.is_some() && guest.pass() == captain.map(Pass::Player) {
                guest.wish(Wish::Request(Request::Start {
                    after: guest.view().map(|view| view.id()),
                }));
            }
        }
    }

    fn run_until(&mut self, games: u32, is_done: impl Fn(&Bare) -> bool) {
        for _ in 0..100_000 {
            self.step();
            if is_done(&self.bare) {
                return;
            }
            self.disrupt();
            self.choose();
            if self.bare.host.listing.evening.games < games {
                self.ask_for_the_next_game();
            }
        }
        panic!("the room is stuck");
    }
}

fn any_pick(view: &ShowdownView, seat: Seat, rng: &mut ChaCha8Rng) -> Pick {
    let targets: Vec<Seat> = view.in_play().filter(|&other| other != seat).collect();
    let (target, named) = (*targets.choose(rng).unwrap(), *Move::ALL.choose(rng).unwrap());
    if view.is_ghost(seat) { Pick::Guess(target, named) } else { Pick::throwing(named, target) }
}

/// A guest picks again only once its last pick is heard, so only the very latest can be missing.
fn check_round(before: &ShowdownView, round: &Round, picked: &[(Moment, Seat, Pick)]) {
    for (seat, pick) in round.picks() {
        if before[seat].computer().is_none() && !round.dozed.contains(&seat) {
            let own = picked.iter().filter(|it| (it.0, it.1) == (before.moment(), seat));
            assert!(own.rev().take(2).any(|it| it.2 == pick), "{pick:?} is not the latest");
        }
    }
}

#[test]
fn evenings_of_several_games_end_with_all_views_equal() {
    let mut rooms_with = [0; 7];
    for number in 0..ROOMS {
        let mut storm = Storm::new(number);
        storm.run_until(0, |bare| bare.guests.iter().all(|guest| guest.listing().is_some()));
        let first_captain = storm.bare.host.record.door.captain;
        storm.run_until(GAMES_A_ROOM, |bare| {
            let has_all = |guest: &GuestState| {
                guest.view() == bare.host.referee.view()
                    && guest.listing() == Some(&bare.host.listing)
                    && guest.record.wishes.is_empty()
            };
            bare.host.listing.evening.games >= GAMES_A_ROOM && bare.guests.iter().all(has_all)
        });
        let Bare { host, guests, .. } = &storm.bare;
        for guest in guests {
            assert!(guest.pass().is_some() && !guest.is_over(), "room {number}");
            assert_eq!(guest.view(), host.referee.view(), "room {number}");
        }
        let evening = &host.listing.evening;
        let wins: u32 = evening.members.iter().map(|member| member.wins).sum();
        assert_eq!((wins, evening.games), (storm.credited_wins, GAMES_A_ROOM), "room {number}");
        assert_eq!(evening.members.len(), guests.len() - 1, "room {number}");
        assert_eq!(
            storm.checked.as_ref().map(OwnedView::borrowed),
            host.referee.view(),
            "room {number}"
        );

        let games = || storm.finished.iter().map(OwnedView::borrowed);
        let history: Vec<_> =
            games().filter_map(ByKind::turns).flat_map(|it| it.history()).collect();
        let showdowns = || games().filter_map(ByKind::showdown);
        let rounds = || showdowns().flat_map(ShowdownView::rounds);
        let has = [
            history.iter().any(|event| matches!(event, Event::DozedOff(_))),
            history.iter().any(|event| matches!(event, Event::TookBack(_))),
            host.record.door.captain != first_captain,
            host.record.door.room_key != Bare::new(Rules::STANDARD).host.record.door.room_key,
            rounds().any(|round| !round.dozed.is_empty()),
            rounds().flat_map(Round::picks).any(|(_, pick)| pick.is_ghosts()),
            showdowns().flat_map(ShowdownView::history).any(|it| matches!(it, ShowdownEvent::Left { handed_back, .. } if !handed_back.is_empty())),
        ];
        rooms_with.iter_mut().zip(has).for_each(|(rooms, has)| *rooms += u32::from(has));
    }
    println!("rooms with each of those: {rooms_with:?}");
    assert!(rooms_with.iter().all(|&rooms| rooms >= 3), "barely tested: {rooms_with:?}");
}

#[test]
fn games_through_failing_relays_end_with_all_views_equal() {
    for number in 0..15 {
        let mut world = World::new(&["Host"], 3, number);
        for name in ["Ada", "Bo"] {
            world.join(name);
        }
        world.start();
        world.network.loss = 0.2;
        while world.host.listing().evening.games < 2 {
            if !world.turn() {
                world.start();
            }
            let (broker, guest) = (world.rng.random_range(0..3), world.rng.random_range(0..2));
            match world.rng.random_range(0..60) {
                0 => world.reload(HOST),
                1 | 2 => world.reload(guest),
                3 => world.set_health(broker, Health::Down),
                4 => world.set_health(broker, Health::Silent),
                5..9 => world.set_health(broker, Health::Up),
                _ => {}
            }
            world.run(TICK);
            assert!(world.now < START + 3_600_000, "room {number} is stuck");
        }
        world.network.loss = 0.0;
        world.set_health(0, Health::Up);
        world.run(30_000);
        world.assert_agreed();
    }
}
