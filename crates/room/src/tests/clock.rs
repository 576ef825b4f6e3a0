//! The time that a person has for a move.

use game_logic::{Action, Event, Personality, PublicView, Seat, showdown::Pick};
use referee::{MoveClock, Request};

use super::{broker::Health, support::*, world::*};
use crate::Wish;

/// Ada has all of her 20 seconds.
fn timed() -> World {
    let mut world = World::playing();
    world.ask_quietly(&Request::SetClock(MoveClock::Short)).unwrap();
    world.settle();
    world
}

#[test]
fn there_is_no_clock_by_default_or_for_a_computer() {
    let mut world = World::playing();
    world.run(60_000);
    assert_eq!((world.host.countdown(), world.view().history()), (None, &[][..]));
    let mut world = timed();
    world.act(0, Action::HandOver(Seat::new(0), Personality::Bully));
    assert_eq!((world.host.countdown(), world.guests[1].countdown()), (None, None));
}

#[test]
fn it_runs_down_on_every_screen_and_then_a_wildcard_moves() {
    let mut world = timed();
    let game = world.host.referee().game().unwrap().as_ref().turns().unwrap();
    let wild = game.move_of(Personality::Wildcard).unwrap();
    for ticks in (1..=80).rev() {
        assert_eq!((world.left(), world.view().history()), (ticks * 250, &[][..]));
        assert!(world.guests.iter().all(|guest| guest.countdown() == world.host.countdown()));
        world.run(TICK);
    }
    let actions: Vec<_> = world.view().history().iter().map(Event::action).collect();
    assert_eq!((actions, world.left()), (vec![Action::DozeOff(Seat::new(0)), wild], 20_000));
    world.assert_agreed();
}

#[test]
fn only_a_new_turn_starts_it_again() {
    let mut world = timed();
    world.run(5_000);
    world.join("Di");
    world.act(2, Action::Leave(Seat::new(2)));
    assert_eq!(world.left(), 13_750);
    world.turn();
    assert_eq!(world.left(), 19_750);
}

#[test]
fn it_stands_still_while_the_host_is_asleep() {
    let mut world = timed();
    world.run(5_000);
    world.go_away(HOST);
    let shown = world.guests[1].countdown().unwrap();
    world.run(60_000);
    assert!(world.guests[1].countdown() == Some(shown) && shown.milliseconds >= 12_500);
    world.come_back(HOST);
    assert_eq!(world.left(), 14_750);
    assert_eq!(world.guests[1].countdown(), world.host.countdown());
}

#[test]
fn it_stands_still_while_the_host_has_no_relay() {
    let mut world = timed();
    (0..2).for_each(|broker| world.set_health(broker, Health::Down));
    world.run(60_000);
    assert_eq!((world.left(), world.view().history()), (20_000, &[][..]));
}

#[test]
fn a_reload_neither_resets_nor_skips_it() {
    let mut world = timed();
    world.run(12_750);
    world.reload(0);
    assert_eq!(world.guests[0].countdown().unwrap().milliseconds, 7_250);
    world.now += 600_000;
    world.reload(HOST);
    assert!((7_250..8_250).contains(&world.left()), "{}", world.left());
    world.run(7_000);
    assert_eq!(world.view().turns_played(), 0);
    world.run(1_250);
    assert_eq!(world.view().turns_played(), 1);
}

#[test]
fn a_move_that_comes_after_the_time_is_up_is_not_played() {
    let mut world = timed();
    let late = wish_to(world.view(), Action::Attack(Seat::new(1)));
    world.frozen.push(0);
    world.run(61_000);
    assert_eq!((world.view().turns_played(), acting(world.view())), (3, Some(Seat::new(0))));
    world.wish(0, late);
    world.come_back(0);
    assert_eq!((world.view().turns_played(), world.is_waiting(0)), (3, false));
}

#[test]
fn no_change_of_hands_gives_a_new_clock() {
    for is_showdown in [false, true] {
        let mut world = World::with_guests(&["Ada", "Bo"]);
        world.ask(&Request::SetClock(MoveClock::Short));
        if is_showdown {
            world.start_showdown();
            world.run(10_000);
            world.pick(1, Pick::Counter);
        } else {
            world.start();
        }
        world.join("Di");
        world.run(5_000);
        let (ada, now) = (Seat::new(0), world.host.referee().view().unwrap().moment());
        let give = |guest| Request::GiveSeat { game: now.game(), seat: ada, to: world.id(guest) };
        let (to_di, back, left) = (give(2), give(0), world.left());

        world.wish(0, Wish::Request(Request::Act(now, Action::HandOver(ada, Personality::Bully))));
        world.run(3_000);
        world.reload(HOST);
        world.wish(0, Wish::Request(Request::Act(now, Action::TakeBack(ada))));
        assert_eq!(world.left(), left - TICK);
        [to_di, back].iter().for_each(|request| world.ask(request));
        assert_eq!(world.left(), left - 3 * TICK);
    }
}

#[test]
fn a_hidden_host_keeps_time_by_its_guests_calls() {
    for is_ada_there in [true, false] {
        let mut world = timed();
        world.hidden.push(HOST);
        world.frozen.extend((!is_ada_there).then_some(0));
        world.run(19_750);
        assert_eq!(world.view().turns_played(), 0);
        world.run(2_500);
        assert_eq!(world.view().turns_played(), 1);
        world.turn();
        assert_eq!(world.view().turns_played(), 2);
        world.run(45_000);
        assert_eq!(world.view().turns_played(), 4);
        assert_eq!(world.captain(), Some(usize::from(!is_ada_there)));
        assert_eq!(world.guests[1].view(), world.host.referee().view());
    }
}

#[test]
fn a_room_of_hidden_tabs_costs_nobody_a_turn_or_the_captaincy() {
    let mut world = timed();
    world.hidden = vec![HOST, 0, 1, 2];
    world.run(180_000);
    world.hidden.clear();
    world.input_all(&crate::Input::Wake);
    assert_eq!((world.view().history(), world.captain()), (&[][..], Some(0)));
    world.assert_agreed();
}

#[test]
fn a_lone_guest_who_has_gone_dozes_off_even_over_a_slow_relay() {
    for round_trip in [0, 1_000, 3_500] {
        let mut world = World::with_guests(&["Ada"]);
        world.ask(&world.add_computer());
        world.ask(&Request::SetClock(MoveClock::Short));
        (world.network.round_trip, world.frozen) = (round_trip, vec![0]);
        world.start();
        world.run(if round_trip > 1_000 { 23_000 } else { 20_000 });
        assert_eq!(world.view().history().first(), Some(&Event::DozedOff(Seat::new(0))));
    }
}
