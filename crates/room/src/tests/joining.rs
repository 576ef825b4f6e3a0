//! Admission, refusals and the list of members.

use game_logic::{Entrant, Name, NameError};
use referee::{Declined, Request};

use super::{broker::Health, support::*, world::*};
use crate::{Admission::*, *};

const fn declined(cause: Declined) -> Admission {
    Refused(Refusal::Declined(cause))
}

#[test]
fn guests_follow_the_hosts_own_seats_and_get_free_characters() {
    let mut world = World::new(&["Host"], 1, 1);
    for name in ["Ada", "Bo", "Cy"] {
        world.join(name);
    }
    assert_eq!(world.names(), ["Host", "Ada", "Bo", "Cy"]);
    let characters = world.host.listing().evening.listed().map(|member| member.entrant.character);
    assert_eq!(characters.collect::<Vec<_>>(), [0, 12, 24, 1]);
    world.ask(&world.move_up(1));
    assert_eq!(world.names(), ["Host", "Bo", "Ada", "Cy"]);
    world.ask(&Request::Shuffle);
    assert_ne!(world.names(), ["Host", "Bo", "Ada", "Cy"]);
    world.assert_agreed();
}

#[test]
fn names_follow_the_lobbys_rules() {
    let mut world = World::with_guests(&["Ada", "Bo"]);
    assert_eq!(world.join("BO"), Admission::Refused(Refusal::Namesake));
    assert_eq!(world.ask_quietly(&Request::Add(person("ada"))), Err(Declined::NameTaken));
    let long = Entrant::new(Name::from_stored(&"x".repeat(25)).unwrap());
    assert_eq!(world.join_as(Some(long), 9), declined(Declined::Name(NameError::TooLong)));
    assert!(world.guests[3].is_finished());
}

fn with_29_players() -> World {
    let mut world = World::new(&[], 1, 1);
    (0..29).for_each(|number| world.ask(&Request::Add(person(&format!("P{number}")))));
    world
}

#[test]
fn a_room_takes_thirty_players_and_thirty_watchers() {
    let mut world = with_29_players();
    assert_eq!([world.join("Ada"), world.join("Bo")], [Admitted, declined(Declined::Full)]);
    (10..40).for_each(|phone| assert_eq!(world.join_as(None, phone), Admitted));
    assert_eq!(world.join_as(None, 40), declined(Declined::Full));
    world.frozen.push(0);
    assert_eq!(world.join_as(None, 0), declined(Declined::Full), "a player is no exception");
    world.go_away(2);
    assert_eq!(world.host.listing().watchers(), 29);
    assert_eq!(world.join_as(None, 40), Admitted);
}

#[test]
fn a_locked_room_lets_in_only_the_keys_that_it_knows() {
    let mut world = World::with_guests(&["Ada"]);
    world.order(Order::Lock(true));
    assert_eq!([world.join("Bo"), world.join_as(None, 7)], [Refused(Refusal::Locked); 2]);
    world.frozen.push(0);
    assert_eq!(world.join_as(Some(person("ADA")), 0), Admitted);
    assert_eq!((world.names(), world.id(3)), (vec!["Ada"], world.id(0)));
}

#[test]
fn a_watcher_may_come_back_as_a_player_or_take_a_seat() {
    let mut world = World::with_guests(&[]);
    (0..2).for_each(|phone| _ = world.join_as(None, phone));
    assert_eq!((world.host.listing().watchers(), world.member(0)), (2, None));
    world.frozen.push(0);
    assert_eq!(world.join_as(Some(person("Ada")), 0), Admitted);
    assert_eq!(world.wish(1, Wish::TakeSeat(person("ada"))), Some(Declined::NameTaken));
    assert_eq!(world.wish(1, Wish::TakeSeat(person("Bo"))), None);
    assert_eq!(world.wish(1, Wish::TakeSeat(person("Cy"))), Some(Declined::NotAllowed));
    assert_eq!((world.host.listing().watchers(), world.names()), (0, vec!["Ada", "Bo"]));
    assert_eq!(world.member(1).unwrap().entrant.name.as_str(), "Bo");
}

#[test]
fn whoever_left_while_the_host_was_away_gets_what_they_ask_for_on_returning() {
    let player = |name| Entrant { character: 35, ..person(name) };
    for asked in [Some(player("Adele")), None] {
        let mut world = with_29_players();
        world.join_as(Some(player("Ada")), 0);
        world.start();
        world.frozen.push(HOST);
        world.leave(0);
        world.run(8_000);
        assert_eq!(world.join_as(asked.clone(), 0), Asking);
        world.come_back(HOST);
        world.run(1_000);
        assert_eq!(world.guests[1].admission(), Admitted);
        assert_eq!(world.member(1).map(|me| &me.entrant), asked.as_ref());
        assert!(!world.names().contains(&"Ada") && !world.view().seats()[29].is_in_play());
        world.assert_agreed();
    }
}

#[test]
fn a_removed_guest_is_told_even_if_away_and_may_ask_again() {
    let mut world = World::with_guests(&["Ada", "Bo"]);
    world.frozen.push(1);
    [world.id(0), world.id(1)].into_iter().for_each(|id| world.ask(&Request::Remove(id)));
    assert_eq!(world.guests[0].admission(), Refused(Refusal::Removed));
    world.frozen.clear();
    world.run(2_000);
    assert_eq!(world.guests[1].admission(), Refused(Refusal::Removed));
    assert_eq!(world.join_as(Some(person("Ada")), 0), Admitted);
}

#[test]
fn a_closed_room_says_so_for_ten_minutes() {
    let mut world = World::with_guests(&["Ada"]);
    world.close();
    assert_eq!(world.guests[0].admission(), Refused(Refusal::Closed));
    world.run(590_000);
    assert_eq!(world.join("Bo"), Refused(Refusal::Closed));
    assert!(!world.farewells[&HOST].is_finished());
    world.run(10_000);
    assert!(world.farewells[&HOST].is_finished() && world.brokers[0].clients.is_empty());
}

#[test]
fn no_answer_and_no_relay_are_told_apart_within_eight_seconds() {
    for health in [Health::Up, Health::Down, Health::Silent] {
        let mut world = World::new(&[], 1, 1);
        world.set_health(0, health);
        world.guests.push(Guest::join(code("0000-0000-0000"), None, &seed(1), seed(2), START));
        world.connect(0);
        world.run(8_000);
        let guest = &world.guests[0];
        assert_eq!((guest.admission(), guest.has_no_relay()), (Asking, health != Health::Up));
        assert_eq!(guest.connection() == Connection::HostAway, health == Health::Up);
    }
}

#[test]
fn waiting_guests_are_in_within_three_seconds_of_the_hosts_return() {
    let returns: [fn(&mut World); 4] = [
        |_| {},
        |world| world.input(HOST, Input::Wake),
        |world| world.reload(HOST),
        |world| {
            // Its sockets died without a word while it slept.
            world.brokers.iter_mut().for_each(|broker| _ = broker.clients.remove(0));
            world.input(HOST, Input::Wake);
        },
    ];
    for come_back in returns {
        let mut world = World::new(&[], 2, 1);
        world.frozen.push(HOST);
        (0..12).for_each(|number| assert_eq!(world.join(&format!("P{number}")), Asking));
        world.run(60_000);
        world.frozen.clear();
        come_back(&mut world);
        world.run(3_000);
        assert!(world.guests.iter().all(|guest| guest.admission() == Admitted));
        world.assert_agreed();
    }
}
