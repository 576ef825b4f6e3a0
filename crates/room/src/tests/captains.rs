//! The guest who runs the room for a host with no seat.

use game_logic::{Action, Personality, Seat};
use referee::{Declined, GameKind, MemberId, MoveClock, Request, Setting};

use super::{broker::Health, network::Outage, support::*, world::*};
use crate::*;

const NOT_ALLOWED: Option<Declined> = Some(Declined::NotAllowed);

#[test]
fn the_first_guest_who_plays_is_captain_unless_the_host_has_a_seat() {
    let mut world = World::with_guests(&[]);
    world.join_as(None, 0);
    world.ask(&world.add_computer());
    assert_eq!(world.captain(), None);
    ["Ada", "Bo"].into_iter().for_each(|name| _ = world.join(name));
    world.ask(&world.move_up(2));
    assert_eq!(world.captain(), Some(1));
    world.ask(&Request::Add(person("Host")));
    assert_eq!(world.captain(), None);
    assert_eq!(world.wish(1, Wish::Request(world.add_computer())), NOT_ALLOWED);
}

#[test]
fn the_captaincy_is_passed_on_and_falls_to_the_earliest_who_is_here() {
    let mut world = World::with_guests(&["Ada", "Bo", "Cy"]);
    let to_bo = Wish::Order(Order::MakeCaptain(world.id(1)));
    assert_eq!(world.wish(1, to_bo.clone()), NOT_ALLOWED);
    assert_eq!(world.wish(0, Wish::Order(Order::MakeCaptain(MemberId(9)))), Some(Declined::Late));
    assert_eq!((world.wish(0, to_bo), world.captain()), (None, Some(1)));
    world.reload(HOST);
    world.run(1_000);
    assert_eq!(world.captain(), Some(1));
    for (away, next) in [(1, 0), (0, 2)] {
        world.go_away(away);
        assert_eq!(world.captain(), Some(next));
        assert_eq!(world.wish(next, Wish::Request(world.add_computer())), None);
    }
    world.come_back(1);
    assert_eq!(world.captain(), Some(1));
}

#[test]
fn a_captain_runs_the_evening_and_another_guest_does_not() {
    let mut world = World::with_guests(&["Ada", "Bo"]);
    for request in [
        Request::Set(Setting::Kind(GameKind::Brawl)),
        Request::SetClock(MoveClock::Long),
        world.add_computer(),
        Request::Remove(MemberId(3)),
        world.move_up(1),
        Request::Start { after: None },
    ] {
        let before = world.host.referee().clone();
        assert_eq!(world.wish(1, Wish::Request(request.clone())), NOT_ALLOWED);
        assert_eq!(world.host.referee(), &before);
        assert_eq!(world.wish(0, Wish::Request(request)), None);
        assert_ne!(world.host.referee(), &before);
        world.step();
    }
    world.assert_agreed();
}

#[test]
fn a_captain_has_no_say_over_the_hosts_device_or_over_someone_who_is_here() {
    let (mut world, bo) = (World::playing(), Seat::new(1));
    let over_bo = [
        wish_to(world.view(), Action::HandOver(bo, Personality::Bully)),
        wish_to(world.view(), Action::Leave(bo)),
        Wish::Request(Request::Remove(world.id(1))),
    ];
    let for_the_host = [
        Wish::Order(Order::HandOver(world.id(0))),
        Wish::Order(Order::AllowReactions(false)),
        Wish::Request(Request::Add(person("Di"))),
    ];
    for wish in over_bo.iter().chain(&for_the_host) {
        assert_eq!(world.wish(0, wish.clone()), NOT_ALLOWED, "{wish:?}");
    }
    world.go_away(1);
    over_bo.into_iter().for_each(|wish| assert_eq!(world.wish(0, wish), None));
    assert_eq!((world.view().history().len(), world.names()), (2, vec!["Ada", "Cy"]));
}

/// Ada, who is guest 0, has made Cy captain in mid-game.
fn with_cy_as_captain() -> World {
    let mut world = World::playing();
    assert_eq!(world.wish(0, Wish::Order(Order::MakeCaptain(world.id(2)))), None);
    world.run(8_000);
    world.shown.clear();
    world
}

#[track_caller]
fn assert_every_screen_always_showed(world: &World, is_right: impl Fn(&Listing) -> bool) {
    for (device, listings) in &world.shown {
        assert_eq!(listings.iter().find(|it| !is_right(it)), None, "on device {device}");
    }
}

#[test]
fn a_captain_who_goes_is_followed_by_the_earliest_player_and_not_by_whoever_joins() {
    let ways: [fn(&mut World); 3] = [
        |world| world.leave(2),
        |world| world.ask(&Request::Remove(world.id(2))),
        |world| {
            world.frozen.push(2);
            world.join_as(None, 2);
        },
    ];
    for go in ways {
        let mut world = with_cy_as_captain();
        go(&mut world);
        assert_eq!(world.captain(), Some(0));
        for name in ["Di", "Cy"] {
            assert_eq!((world.join(name), world.captain()), (Admission::Admitted, Some(0)));
        }
        world.reload(HOST);
        world.run(10_000);
        assert_eq!(world.captain(), Some(0));
    }
}

#[test]
fn a_first_captain_who_leaves_and_joins_again_goes_to_the_back() {
    let mut world = World::playing();
    let ada = world.id(0);
    world.leave(0);
    world.join("Ada");
    assert_eq!((world.id(3), world.captain()), (ada, Some(1)));
    world.leave(1);
    assert_eq!(world.captain(), Some(2));
}

#[test]
fn a_newcomer_only_stands_in_for_players_who_were_away_when_the_captain_left() {
    let mut world = with_cy_as_captain();
    [0, 1].into_iter().for_each(|guest| world.go_away(guest));
    world.leave(2);
    world.join("Di");
    assert_eq!(world.captain(), Some(3));
    world.come_back(0);
    assert_eq!(world.captain(), Some(0));
}

#[test]
fn a_hosts_reload_changes_no_captain_and_shows_nobody_as_away() {
    for is_cy_away in [false, true] {
        let mut world = with_cy_as_captain();
        if is_cy_away {
            world.go_away(2);
        }
        let before = world.host.listing().clone();
        world.shown.clear();
        world.frozen.extend([0, 2]);
        world.reload(HOST);
        world.run(5_000);
        world.frozen.retain(|&guest| guest == 2 && is_cy_away);
        world.run(15_000);
        world.shown.retain(|device, _| !world.frozen.contains(device));
        assert_every_screen_always_showed(&world, |listing| *listing == *before);
    }
}

#[test]
fn a_captain_who_never_calls_a_reloaded_host_has_a_stand_in_within_ten_seconds() {
    let mut world = with_cy_as_captain();
    world.frozen.push(2);
    world.reload(HOST);
    world.run(10_000);
    assert_eq!(world.captain(), Some(0));
}

#[test]
fn a_hosts_outage_changes_no_captain_and_shows_no_guest_that_anyone_is_away() {
    let lengths = (3_500..7_000).step_by(500).chain([4_250, 20_000]);
    let cases = lengths.flat_map(|length| (0..8).map(move |ticks| (length, ticks * TICK)));
    for (number, (length, start)) in cases.enumerate() {
        let mut world = with_cy_as_captain();
        // Each guest's calls then come at a time of their own.
        for (guest, pause) in [(2, 1_750), (0, 0)] {
            world.guests[guest].react(Reaction::Gasp, world.now);
            world.settle();
            world.run(pause);
        }
        world.run(start);
        let outage = if number % 5 < 3 { Outage::Drops } else { Outage::ALL[number % 5 - 2] };
        println!("outage {number}: {length} ms, from {start}");
        world.begin_outage(outage);
        world.run(length);
        world.end_outage();
        world.run(if outage == Outage::Drops && length < 4_500 { 5_000 } else { 18_000 });
        world.assert_agreed();
        assert_every_screen_always_showed(&world, |it| it.captain == Some(world.id(2)));
        world.shown.remove(&HOST);
        assert_every_screen_always_showed(&world, |it| it.phones.iter().all(|it| it.is_here));
    }
}

#[test]
fn a_host_that_slept_or_lost_its_relays_changes_no_captain() {
    let mut world = with_cy_as_captain();
    world.go_away(HOST);
    world.come_back(HOST);
    world.run(10_000);
    (0..2).for_each(|broker| world.set_health(broker, Health::Down));
    world.run(30_000);
    world.set_health(1, Health::Up);
    world.run(15_000);
    assert_every_screen_always_showed(&world, |it| it.captain == Some(world.id(2)));
}
