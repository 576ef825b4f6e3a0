//! A round's secret picks and its clock, on their way through a room.

use game_logic::{
    PublicView, Seat,
    showdown::{Pick, ShowdownView},
};
use referee::{AnyGame, Mode, Request, Script};

use super::{bare::Bare, broker::Health, support::*, world::*};
use crate::Wish;

const SEATS: [Seat; 3] = [Seat::new(0), Seat::new(1), Seat::new(2)];
const ADA: Seat = SEATS[0];
const BO: Seat = SEATS[1];
const CY: Seat = SEATS[2];

fn wish_to_pick(view: &ShowdownView, guest: usize, pick: Pick) -> Wish {
    Wish::Request(Request::Pick(view.moment(), SEATS[guest], pick))
}

fn showdown() -> World {
    let mut world = World::with_guests(&["Ada", "Bo", "Cy"]);
    world.start_showdown();
    world
}

impl Bare {
    fn rounds(&self) -> &ShowdownView {
        self.host.referee.view().unwrap().showdown().unwrap()
    }

    fn pick(&mut self, guest: usize, pick: Pick) {
        let wish = wish_to_pick(self.rounds(), guest, pick);
        self.guests[guest].wish(wish);
        self.run(TICK);
    }
}

#[test]
fn an_open_pick_changes_no_broadcast_and_the_size_of_no_call() {
    let played = |pick| {
        let mut bare = Bare::playing_at(Mode::Showdown, 0);
        bare.pick(0, Pick::Jab(BO));
        bare.pick(0, pick);
        bare.pick(1, if pick == Pick::Counter { pick } else { Pick::Smash(CY) });
        bare.run(3_000);
        assert_eq!(bare.rounds().awaited().collect::<Vec<_>>(), [CY]);
        bare
    };
    let sizes =
        |bare: &Bare| -> Vec<_> { bare.posts.iter().map(|it| (it.0, it.1.len())).collect() };
    let first = played(Pick::Counter);
    for twin in [Pick::Jab(BO), Pick::Jab(CY), Pick::Smash(BO)].map(played) {
        assert_ne!(twin.posts, first.posts);
        assert_eq!((sizes(&twin), &twin.broadcasts), (sizes(&first), &first.broadcasts));
    }
}

#[test]
fn rounds_that_differ_only_in_health_send_the_same_bytes() {
    let played = |number| {
        let mut bare = Bare::playing_at(Mode::Showdown, number);
        (0..3).for_each(|guest| bare.pick(guest, Pick::Jab(SEATS[(guest + 1) % 3])));
        bare
    };
    let save = |bare: &Bare| bare.host.referee.game().map(AnyGame::save);
    let first = played(0);
    let twins: Vec<_> = (1..200).map(played).filter(|it| it.rounds() == first.rounds()).collect();
    assert!(first.rounds().rounds_played() == 1 && twins.len() >= 5, "{} twins", twins.len());
    for twin in twins {
        assert_ne!(save(&twin), save(&first));
        assert_eq!((&twin.broadcasts, &twin.posts), (&first.broadcasts, &first.posts));
    }
}

#[test]
fn the_last_pick_made_in_an_outage_counts_whoever_reloads() {
    let mut world = showdown();
    world.pick(1, Pick::Smash(ADA));
    (0..2).for_each(|broker| world.set_health(broker, Health::Down));
    world.pick(0, Pick::Jab(BO));
    world.pick(0, Pick::Smash(CY));
    world.run(60_000);
    [0, 1, HOST].into_iter().for_each(|device| world.reload(device));
    world.set_health(1, Health::Up);
    world.run(10_000);
    world.pick(2, Pick::Counter);
    assert_eq!(
        world.last_round().picks,
        [Pick::Smash(CY), Pick::Smash(ADA), Pick::Counter].map(Some)
    );
    world.assert_agreed();
}

#[test]
fn a_pick_that_misses_its_round_is_not_played_in_the_next() {
    let mut world = showdown();
    let late = wish_to_pick(world.rounds(), 0, Pick::Counter);
    world.frozen.push(0);
    world.run(31_000);
    assert_eq!(world.last_round().dozed, SEATS);
    world.wish(0, late);
    world.come_back(0);
    assert_eq!((world.rounds().has_picked(ADA), world.is_waiting(0)), (false, false));
}

#[test]
fn the_clock_waits_for_the_showing_and_no_pick_starts_it_again() {
    let mut world = showdown();
    (0..3).for_each(|guest| world.pick(guest, Pick::Counter));
    let showing: u32 = Script::of(world.rounds()).unwrap().milliseconds();
    let end = world.now + world.left();
    assert_eq!(world.left() + TICK, u64::from(showing) + 20_000);
    world.run(showing.into());
    for pick in [Pick::Counter, Pick::Jab(BO)] {
        world.pick(0, pick);
        assert_eq!(world.now + world.left(), end);
        assert_eq!(world.guests[1].countdown(), world.host.countdown());
    }
    world.run(world.left() + TICK);
    assert_eq!(world.last_round().dozed, [BO, CY]);
}

#[test]
fn a_watcher_catches_up_with_a_whole_game_of_thirty() {
    let names: Vec<_> = (0..30).map(|number| format!("Player {number}")).collect();
    let mut world = World::new(&names.iter().map(String::as_str).collect::<Vec<_>>(), 1, 1);
    world.start_showdown();
    while world.rounds().winner().is_none() {
        let view = world.rounds();
        let seat = view.awaited().next().unwrap();
        let pick = if view.is_ghost(seat) { Pick::NoGuess } else { Pick::Counter };
        world.ask_quietly(&Request::Pick(view.moment(), seat, pick)).unwrap();
    }
    assert!(world.rounds().history().len() > 400, "it takes several bulletins");
    world.join_as(None, 0);
    world.run(3_000);
    world.assert_agreed();
}
