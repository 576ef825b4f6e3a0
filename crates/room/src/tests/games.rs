//! Requests, reloads, and one game after another.

use game_logic::{Action, Event, Personality, Rules, Seat, Setup, SetupError};

use super::{broker::Health, support::*, world::*};
use crate::*;

fn playing() -> World {
    let mut world = World::with_guests(&["Ada", "Bo", "Cy"]);
    world.start();
    world
}

#[test]
fn every_turn_reaches_everyone_without_a_tick() {
    let mut world = playing();
    for turns in 1..=10 {
        world.turn();
        assert_eq!(world.view().turns_played(), turns);
        assert!(!world.guests.iter().any(Guest::is_waiting));
        world.assert_agreed();
    }
}

#[test]
fn a_request_survives_a_reload_and_plays_once() {
    let mut world = playing();
    (0..3).for_each(|_| assert!(world.turn()));
    (0..2).for_each(|broker| world.set_health(broker, Health::Down));
    world.turn();
    let before = (world.guests[0].view().cloned(), world.guests[0].member().cloned());
    world.reload(0);
    assert_eq!((world.guests[0].view().cloned(), world.guests[0].member().cloned()), before);
    assert!(world.guests[0].is_waiting());
    world.set_health(1, Health::Up);
    world.run(10_000);
    assert_eq!((world.view().turns_played(), world.guests[0].is_waiting()), (4, false));
}

#[test]
fn the_next_game_seats_latecomers_and_drops_whoever_left() {
    let mut world = playing();
    let first_moment = world.guests[0].view().unwrap().moment();
    world.join("Di");
    assert_eq!(world.guests[3].member().unwrap().seat, None);
    world.act(1, Action::Leave(Seat::new(1)));
    while world.turn() {}
    world.reload(HOST);
    assert_eq!(world.host.listing().games_finished, 1);
    world.start();
    let seats = world.guests.iter().map(|guest| guest.member().map(|me| me.seat.unwrap().index()));
    assert_eq!(seats.collect::<Vec<_>>(), [Some(0), None, Some(1), Some(2)]);
    assert_eq!(world.view().first_seat(), Seat::new(1));
    assert_ne!(world.guests[0].view().unwrap().moment(), first_moment);
    world.assert_agreed();
}

#[test]
fn a_seat_that_was_handed_over_goes_back_only_to_a_guest_who_is_here() {
    let mut world = playing();
    for guest in [0, 1] {
        world.act(guest, Action::HandOver(Seat::new(guest as u16), Personality::Bully));
    }
    world.turn();
    assert_eq!(world.view().turns_played(), 0, "the seat is the computer's now");
    world.frozen.push(1);
    world.run(10_000);
    world.start();
    let computers: Vec<_> = world.view().seats().iter().map(|seat| seat.computer()).collect();
    assert_eq!(computers, [None, Some(Personality::Bully), None]);
}

#[test]
fn a_goodbye_leaves_the_game_and_the_room() {
    let mut world = playing();
    world.guests[2].leave(world.now);
    world.settle();
    assert_eq!(world.view().history(), [Event::Left(Seat::new(2))]);
    assert!(world.guests[2].is_finished());
    world.frozen.push(HOST);
    world.guests[1].leave(world.now);
    world.run(8_000);
    assert!(world.guests[1].is_finished());
    world.host.remove(world.id(0));
    assert_eq!(world.host.next_game(), Err(SetupError::PlayerCount(1)));
}

#[test]
fn guests_go_back_to_match_a_host_that_reloads_an_older_game() {
    let mut world = playing();
    world.turn();
    let older = world.game.clone();
    (0..3).for_each(|_| assert!(world.turn()));
    world.frozen.push(2);
    world.game = older;
    world.reload(HOST);
    assert_eq!(world.guests[0].view().unwrap().history().len(), 1);
    // The third guest misses the step back, and wakes to another history of the same length.
    for _ in 0..3 {
        let (moment, seat) = (world.view().moment(), acting(world.view()).unwrap());
        play(&mut world.game, Request { moment, action: Action::Attack(seat) });
    }
    world.settle();
    world.frozen.clear();
    world.run(2_000);
    world.assert_agreed();
}

#[test]
fn a_game_that_is_not_the_rooms_is_not_shown() {
    let mut world = playing();
    let setup = Setup::new(vec![person("Ada"), person("Zed")], Rules::STANDARD).unwrap();
    world.game = Some(new_game(setup, 5));
    world.reload(HOST);
    assert_eq!((world.guests[0].view(), world.guests[0].member().unwrap().seat), (None, None));
}

#[test]
fn a_long_game_with_the_largest_names_reaches_a_latecomer() {
    let mut world = World::new(&[], 1, 1);
    for number in 10..40 {
        world.host.add(person(&format!("{number}{}", "\u{301}".repeat(511)))).unwrap();
    }
    world.start();
    for _ in 0..5_000 {
        let (moment, seat) = (world.view().moment(), acting(world.view()).unwrap());
        play(&mut world.game, Request { moment, action: Action::Attack(seat) });
    }
    world.settle();
    world.join_as(None, 1);
    world.run(10_000);
    assert_eq!(world.guests[0].admission(), Admission::Admitted);
    world.assert_agreed();
}
