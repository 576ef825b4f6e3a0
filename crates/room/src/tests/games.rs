//! Requests, reloads, and one game after another.

use game_logic::{Action, Event, Personality, Seat};
use referee::{Declined, Request};

use super::{support::*, world::*};
use crate::*;

#[test]
fn every_turn_reaches_everyone_without_a_tick() {
    let mut world = World::playing();
    for turns in 1..=10 {
        world.run(500);
        let wish = wish_to(world.view(), attack_next(world.view()));
        let guest = acting(world.view()).unwrap().index();
        world.guests[guest].wish(wish, world.now);
        world.settle();
        assert_eq!((world.view().turns_played(), world.is_waiting(guest)), (turns, false));
        world.assert_agreed();
    }
}

#[test]
fn the_next_game_seats_whoever_is_listed() {
    let mut world = World::playing();
    let first_moment = world.guests[0].view().unwrap().turns().unwrap().moment();
    world.join("Di");
    assert_eq!(world.member(3).unwrap().seat, None);
    world.act(1, Action::Leave(Seat::new(1)));
    while world.turn() {}
    world.reload(HOST);
    world.run(1_000);
    assert_eq!(world.host.listing().evening.games, 1);
    world.start();
    assert_eq!(
        [0, 1, 2, 3].map(|at| world.member(at).unwrap().seat.unwrap().index()),
        [0, 1, 2, 3]
    );
    assert_eq!(world.view().first_seat(), Seat::new(1));
    assert_ne!(world.guests[0].view().unwrap().turns().unwrap().moment(), first_moment);
    world.assert_agreed();
}

fn computers(world: &World) -> Vec<Option<Personality>> {
    world.view().seats().iter().map(|seat| seat.computer()).collect()
}

#[test]
fn a_seat_that_was_handed_over_goes_back_only_to_a_guest_who_is_here() {
    let mut world = World::playing();
    for guest in [0, 1] {
        world.act(guest, Action::HandOver(Seat::new(guest as u16), Personality::Bully));
    }
    assert_eq!(world.act(0, Action::Attack(Seat::new(1))), Some(Declined::NotAllowed));
    world.go_away(1);
    world.ask(&act(world.view(), Action::Leave(Seat::new(0))));
    world.ask(&act(world.view(), Action::Leave(Seat::new(2))));
    world.start();
    assert_eq!(computers(&world), [None, Some(Personality::Bully), None]);
    world.come_back(1);
    assert_eq!(computers(&world), [None; 3]);
    world.assert_agreed();
}

#[test]
fn a_guest_who_handed_over_by_choice_has_to_ask_for_the_seat() {
    let mut world = World::playing();
    world.act(1, Action::HandOver(Seat::new(1), Personality::Bully));
    world.reload(1);
    world.run(1_000);
    assert_eq!(computers(&world)[1], Some(Personality::Bully));
    assert_eq!((world.act(1, Action::TakeBack(Seat::new(1))), computers(&world)[1]), (None, None));
}

#[test]
fn a_goodbye_leaves_the_game_and_the_room() {
    let mut world = World::playing();
    world.leave(2);
    assert_eq!(world.view().history(), [Event::Left(Seat::new(2))]);
    assert!(world.farewells[&2].is_finished());
    assert_eq!(world.farewells[&2].left_room(), Some(world.host.code()));
    world.frozen.push(HOST);
    world.leave(1);
    world.run(6_000);
    assert!(!world.farewells[&1].is_finished());
    world.run(2_000);
    assert!(world.farewells[&1].is_finished());
    world.ask(&Request::Remove(world.id(0)));
    let start = Request::Start { after: Some(world.view().id()) };
    assert_eq!(world.ask_quietly(&start), Err(Declined::TooFewPlayers));
}

#[test]
fn a_goodbye_takes_no_seat_back_first() {
    let (mut world, cy) = (World::playing(), Seat::new(2));
    world.go_away(2);
    world.ask(&act(world.view(), Action::HandOver(cy, Personality::Bully)));
    world.frozen.clear();
    world.leave(2);
    assert_eq!(world.view().history()[1..], [Event::Left(cy)]);
}

#[test]
fn guests_go_back_to_match_a_host_that_reloads_an_older_game() {
    let mut world = World::playing();
    world.turn();
    let older = world.host.referee().clone();
    (0..3).for_each(|_| assert!(world.turn()));
    world.frozen.push(2);
    world.reload_host(Some(older));
    assert_eq!(world.guests[0].view().unwrap().turns().unwrap().history().len(), 1);
    // The third guest misses the step back, and wakes to another history of the same length.
    for _ in 0..3 {
        world.ask(&act(world.view(), Action::Attack(acting(world.view()).unwrap())));
    }
    world.frozen.clear();
    world.run(3_000);
    world.assert_agreed();
}

#[test]
fn a_long_game_with_the_largest_names_reaches_a_latecomer() {
    let mut world = World::new(&[], 1, 1);
    for number in 10..40 {
        let name = format!("{number}{}", "\u{301}".repeat(511));
        world.ask_quietly(&Request::Add(person(&name))).unwrap();
    }
    world.start();
    for _ in 0..5_000 {
        let forfeit = Action::Attack(acting(world.view()).unwrap());
        world.ask_quietly(&act(world.view(), forfeit)).unwrap();
    }
    world.settle();
    world.join_as(None, 1);
    world.run(10_000);
    assert_eq!(world.guests[0].admission(), Admission::Admitted);
    world.assert_agreed();
}
