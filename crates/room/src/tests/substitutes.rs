//! A guest who plays the seat of somebody who is away.

use game_logic::{Action, Event, Personality, Seat};
use referee::{Declined, MoveClock, Request};

use super::world::*;
use crate::*;

const BO: Seat = Seat::new(1);

/// It is Bo's turn, and he is away. The captain has given his seat to Di, who is guest 3.
fn with_di_for_bo() -> World {
    let mut world = World::playing();
    world.join("Di");
    world.turn();
    world.go_away(1);
    let give = Request::GiveSeat { game: world.view().id(), seat: BO, to: world.id(3) };
    assert_eq!(world.wish(0, Wish::Request(give)), None);
    world
}

#[test]
fn every_phone_knows_who_plays_for_whom_and_the_holder_can_ask_for_the_seat() {
    let mut world = with_di_for_bo();
    world.come_back(1);
    for device in [HOST, 1] {
        world.reload(device);
        world.run(1_000);
    }
    for guest in &world.guests {
        assert_eq!(guest.listing().unwrap().evening.substitute(BO).unwrap().id, world.id(3));
    }
    let attack = Action::Attack(Seat::new(0));
    assert_eq!(world.act(1, attack), Some(Declined::NotAllowed));
    let back = Request::GiveSeat { game: world.view().id(), seat: BO, to: world.id(1) };
    assert_eq!(world.wish(1, Wish::Request(back)), None);
    assert_eq!(world.act(3, attack), Some(Declined::NotAllowed));
    assert_eq!((world.act(1, attack), world.view().turns_played()), (None, 2));
    world.assert_agreed();
}

#[test]
fn a_substitute_who_was_away_has_the_seat_again_when_she_returns() {
    let mut world = with_di_for_bo();
    world.go_away(3);
    assert_eq!(world.act(0, Action::HandOver(BO, Personality::Bully)), None);
    world.reload(HOST);
    world.come_back(1);
    assert!(world.view()[BO].is_handed_over());
    world.come_back(3);
    world.run(1_000);
    assert_eq!(world.act(3, Action::Attack(Seat::new(0))), None);
    assert_eq!(world.view().turns_played(), 2);
}

#[test]
fn the_last_call_waits_for_the_substitute_and_not_for_the_holder() {
    let mut world = with_di_for_bo();
    world.ask(&Request::SetClock(MoveClock::Short));
    world.network.round_trip = 1_000;
    world.run(world.left() - 250);
    world.act(3, Action::Attack(Seat::new(0)));
    world.run(1_000);
    assert!(world.view().turns_played() == 2);
    assert!(!world.view().history().contains(&Event::DozedOff(BO)));
}
