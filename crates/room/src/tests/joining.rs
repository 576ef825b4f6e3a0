//! Codes, admission, refusals and the list of members.

use game_logic::{Entrant, Name, NameError};

use super::{broker::Health, support::*, world::*};
use crate::{Admission::*, *};

fn names(world: &World) -> Vec<&str> {
    world.host.listing().members.iter().map(|member| member.entrant.name.as_str()).collect()
}

#[test]
fn a_code_is_read_however_it_is_typed() {
    let code: Code = " abcd–ef0h 1k1n\n".parse().unwrap();
    assert_eq!(code.to_string(), "ABCD-EF0H-1K1N");
    assert_eq!("ABCDEFoHiKLN".parse(), Ok(code));
    assert_eq!("ABCD-EFGH-JKM".parse::<Code>(), Err(CodeError::Length));
    assert_eq!("ABCD-EFGH-JKMNP".parse::<Code>(), Err(CodeError::Length));
    assert_eq!("ABCD-EFGH-JKMu".parse::<Code>(), Err(CodeError::Character('u')));
}

#[test]
fn guests_follow_the_hosts_own_seats_and_get_free_characters() {
    let mut world = World::new(&["Host"], 1, 1);
    for name in ["Ada", "Bo", "Cy"] {
        world.join(name);
    }
    assert_eq!(names(&world), ["Host", "Ada", "Bo", "Cy"]);
    let characters = world.host.listing().members.iter().map(|member| member.entrant.character);
    assert_eq!(characters.collect::<Vec<_>>(), [0, 12, 24, 1]);
    world.host.move_up(world.id(1));
    assert_eq!(names(&world), ["Host", "Bo", "Ada", "Cy"]);
    world.host.shuffle();
    assert_ne!(names(&world), ["Host", "Bo", "Ada", "Cy"]);
    world.settle();
    world.assert_agreed();
}

#[test]
fn names_follow_the_lobbys_rules() {
    let mut world = World::with_guests(&["Ada", "Bo"]);
    assert_eq!(world.join("BO"), Refused(Refusal::Name(NameError::Duplicate(1))));
    assert_eq!(world.host.add(person("ada")), Err(Refusal::Name(NameError::Duplicate(0))));
    let long = Entrant::new(Name::from_stored(&"x".repeat(25)).unwrap());
    assert_eq!(world.join_as(Some(long), 9), Refused(Refusal::Name(NameError::TooLong)));
    assert!(world.guests[3].is_finished());
}

#[test]
fn a_room_takes_thirty_players_and_thirty_watchers() {
    let mut world = World::new(&[], 1, 1);
    (0..29).for_each(|number| world.host.add(person(&format!("P{number}"))).unwrap());
    assert_eq!([world.join("Ada"), world.join("Bo")], [Admitted, Refused(Refusal::Full)]);
    (10..40).for_each(|phone| assert_eq!(world.join_as(None, phone), Admitted));
    assert_eq!(world.join_as(None, 40), Refused(Refusal::Full));
    world.frozen.push(2);
    world.run(10_000);
    assert_eq!(world.host.listing().watchers, 29);
    assert_eq!(world.join_as(None, 40), Admitted);
}

#[test]
fn a_locked_room_lets_in_only_the_keys_that_it_knows() {
    let mut world = World::with_guests(&["Ada"]);
    world.host.set_locked(true);
    assert_eq!([world.join("Bo"), world.join_as(None, 7)], [Refused(Refusal::Locked); 2]);
    assert_eq!(world.join_as(Some(person("Other")), 0), Admitted);
    assert_eq!((names(&world), world.id(3)), (vec!["Ada"], world.id(0)));
}

#[test]
fn a_watcher_may_come_back_as_a_player() {
    let mut world = World::with_guests(&[]);
    world.join_as(None, 0);
    assert_eq!((world.host.listing().watchers, world.guests[0].member()), (1, None));
    assert_eq!(world.join_as(Some(person("Ada")), 0), Admitted);
    assert_eq!((world.host.listing().watchers, names(&world)), (0, vec!["Ada"]));
}

#[test]
fn a_removed_guest_is_told_even_if_away_and_may_ask_again() {
    let mut world = World::with_guests(&["Ada", "Bo"]);
    world.frozen.push(1);
    [world.id(0), world.id(1)].into_iter().for_each(|id| world.host.remove(id));
    world.settle();
    assert_eq!(world.guests[0].admission(), Refused(Refusal::Removed));
    world.frozen.clear();
    world.run(2_000);
    assert_eq!(world.guests[1].admission(), Refused(Refusal::Removed));
    assert_eq!(world.join_as(Some(person("Ada")), 0), Admitted);
}

#[test]
fn a_closed_room_says_so_for_ten_minutes() {
    let mut world = World::with_guests(&["Ada"]);
    world.host.close();
    world.settle();
    assert_eq!(world.guests[0].admission(), Refused(Refusal::Closed));
    world.run(590_000);
    world.reload(HOST);
    assert_eq!((world.join("Bo"), world.host.is_finished()), (Refused(Refusal::Closed), false));
    world.run(10_000);
    assert!(world.host.is_finished() && world.brokers[0].clients.is_empty());
}

#[test]
fn a_wrong_code_and_no_relay_are_told_apart_within_eight_seconds() {
    let cases = [
        (Health::Up, Refusal::NoAnswer),
        (Health::Down, Refusal::NoRelay),
        (Health::Silent, Refusal::NoRelay),
    ];
    for (health, refusal) in cases {
        let mut world = World::new(&[], 1, 1);
        world.set_health(0, health);
        let code = "0000-0000-0000".parse().unwrap();
        world.guests.push(Guest::join(code, None, seed(1), seed(2), START));
        world.connect(0);
        world.run(8_000);
        assert_eq!(world.guests[0].admission(), Refused(refusal));
        assert!(world.guests[0].is_finished());
    }
}

#[test]
fn a_new_phone_waits_for_the_host_to_give_it_an_away_players_seat() {
    let mut world = World::with_guests(&["Ada", "Bo"]);
    world.start();
    while world.turn() {}
    let winner = world.host.listing().members.iter().position(|member| member.wins == 1).unwrap();
    let old = world.host.listing().members[winner].clone();
    world.frozen.push(winner);
    world.run(10_000);
    assert_eq!(world.join(&old.entrant.name.as_str().to_uppercase()), Admitted);
    assert_eq!(world.guests[2].member().unwrap().claims, Some(old.id));
    assert!(matches!(world.join(old.entrant.name.as_str()), Refused(Refusal::Name(_))));
    world.start();
    assert_eq!((world.view().seats().len(), world.guests[2].member().unwrap().seat), (2, None));

    let id = world.id(2);
    world.frozen.clear();
    world.host.give_seat(old.id, id);
    world.settle();
    assert_eq!(world.guests[2].member(), Some(&Member { id, ..old }));
    assert_eq!(world.guests[winner].admission(), Refused(Refusal::Removed));
    world.turn();
    world.turn();
    assert_eq!(world.view().turns_played(), 2);
}
