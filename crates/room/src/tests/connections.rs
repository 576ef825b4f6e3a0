//! Presence, redialling and hanging up.

use super::{broker::Health, support::*, world::*};
use crate::*;

fn sockets(world: &World) -> Vec<usize> {
    world.brokers.iter().map(|broker| broker.clients.len()).collect()
}

#[test]
fn a_guest_keeps_one_relay_and_moves_when_it_fails() {
    let cases = (0..8).flat_map(|ticks| [(Health::Down, ticks), (Health::Silent, ticks)]);
    for (health, ticks) in cases {
        let mut world = World::with_guests(&["Ada"]);
        world.run(ticks * TICK);
        assert_eq!(sockets(&world), [2, 1]);
        world.set_health(0, health);
        // Up to two beats until a call is due an answer, and one more until that is overdue.
        world.run(3 * time::BEAT);
        assert_eq!(sockets(&world), [0, 2]);
        world.assert_agreed();
    }
}

#[test]
fn each_side_sees_within_ten_seconds_that_the_other_is_away() {
    let mut world = World::with_guests(&["Ada", "Bo"]);
    world.frozen = vec![1];
    world.run(10_000);
    let members = &world.guests[0].listing().unwrap().phones;
    assert_eq!([members[0].is_here, members[1].is_here], [true, false]);
    world.frozen = vec![HOST];
    world.run(10_000);
    assert_eq!(world.guests[0].connection(), Connection::HostAway);
    world.frozen.clear();
    world.input(HOST, Input::Wake);
    world.assert_agreed();
}

#[test]
fn hidden_tabs_do_not_flap() {
    let mut world = World::with_guests(&["Ada"]);
    for device in [HOST, 0, 0, HOST, HOST] {
        world.now += 60_000;
        // Between the tick and its answer is when a wrong verdict would show.
        if device == HOST {
            world.host.handle(Input::Tick, &mut outside(&mut world.rng), world.now);
        } else {
            world.guests[0].handle(Input::Tick, world.now);
        }
        world.assert_agreed();
        world.settle();
        assert!(world.host.listing().phones[0].is_here);
    }
    assert_eq!(world.brokers[0].dials, 2);
}

#[test]
fn everyone_is_back_within_two_seconds_of_a_wake_or_of_the_end_of_a_dial() {
    for (health, outage) in [Health::Down, Health::Silent].map(|h| [(h, 0), (h, 61_000)]).concat() {
        let mut world = World::with_guests(&["Ada", "Bo"]);
        world.start();
        (0..2).for_each(|broker| world.set_health(broker, health));
        world.turn();
        world.run(outage);
        assert_eq!(world.host.has_no_relay(), outage > 0);
        world.set_health(1, Health::Up);
        world.input_all(&Input::Wake);
        // A dial that is under way is not cut short, and one to a silent relay takes all its time.
        world.run(if health == Health::Silent && outage > 0 { 12_500 } else { 1_500 });
        assert_eq!((world.view().turns_played(), world.host.has_no_relay()), (1, false));
        world.assert_agreed();
    }
}

#[test]
fn a_relay_that_is_down_is_dialled_ever_less_often() {
    let mut world = World::with_guests(&[]);
    world.set_health(1, Health::Down);
    world.run(120_000);
    assert!((10..25).contains(&world.brokers[1].dials), "{}", world.brokers[1].dials);
}

#[test]
fn a_relay_may_ask_for_a_login() {
    let mut world = World::new(&[], 1, 1);
    let login = Some(("user".to_owned(), "word".to_owned()));
    world.brokers[0].login = login.clone();
    world.reload(HOST);
    assert_eq!(world.host.connection(), Connection::Reconnecting);
    world.input(HOST, Input::Relays(vec![Relay { url: "0".to_owned(), login }]));
    assert_eq!(world.host.connection(), Connection::Online);
}

#[test]
fn an_idle_room_stores_nothing_and_hangs_up_until_it_is_touched() {
    let mut world = World::with_guests(&["Ada"]);
    let stores = world.stores;
    world.run(3_590_000);
    assert_eq!(sockets(&world), [2, 1]);
    world.run(20_000);
    assert_eq!((sockets(&world), world.stores), (vec![0, 0], stores));
    world.input_all(&Input::Touch);
    world.assert_agreed();
}

#[test]
fn a_clock_that_is_set_back_stops_nothing() {
    let mut world = World::with_guests(&["Ada"]);
    world.now = START - 86_400_000;
    world.frozen.push(0);
    world.run(10_000);
    assert!(!world.host.listing().phones[0].is_here);
    world.frozen.clear();
    world.reload(HOST);
    assert!(world.host.listing().phones[0].is_here);
}

#[test]
fn a_dial_is_given_twelve_seconds_even_across_a_wake() {
    let mut world = World::new(&[], 1, 1);
    world.set_health(0, Health::Silent);
    world.reload(HOST);
    world.run(3_000);
    world.input(HOST, Input::Wake);
    world.run(8_750);
    assert_eq!(world.brokers[0].dials, 2);
    world.run(TICK);
    assert_eq!(world.brokers[0].dials, 3);
}
