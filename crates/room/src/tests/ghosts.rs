//! Every ghost gets five seconds in which to act.

use game_logic::{
    Action, PublicView, Seat,
    showdown::{Move, Pick},
};
use referee::{MoveClock, Request, Script};

use super::{support::*, world::*};

/// A round has just closed, and the first `ghosts` seats are dead. The host's own seats come first.
fn haunted(own: &[&str], guests: &[&str], ghosts: usize, clock: MoveClock) -> World {
    let mut world = World::new(own, 1, 1);
    guests.iter().for_each(|name| _ = world.join(name));
    world.ask(&Request::SetClock(clock));
    world.start_showdown();
    world.run(1_000);
    loop {
        let view = world.rounds();
        let Some(victim) = view.in_play().find(|seat| seat.index() < ghosts) else { break };
        let seat = view.awaited().next().unwrap();
        let pick = match seat.index() < ghosts {
            true if view.is_ghost(seat) => Pick::NoGuess,
            true => Pick::Counter,
            false => Pick::Jab(victim),
        };
        world.ask_quietly(&Request::Pick(view.moment(), seat, pick)).unwrap();
    }
    world.settle();
    world
}

fn showing(world: &World) -> u64 {
    Script::of(world.rounds()).unwrap().milliseconds().into()
}

/// How long it takes until nobody waits for this seat in the open round.
fn waited_for(world: &mut World, seat: Seat) -> u64 {
    let (began, moment) = (world.now, world.rounds().moment());
    while world.rounds().moment() == moment && !world.rounds().has_picked(seat) {
        assert!(world.now < began + 100_000, "the round is stuck");
        world.run(TICK);
    }
    world.now - began
}

#[test]
fn the_five_seconds_begin_once_the_showing_is_over_and_the_living_have_picked() {
    for clock in MoveClock::ALL {
        for (pause, reloads) in [(0, Some(1)), (3_000, Some(HOST)), (15_000, None), (22_000, None)]
        {
            let mut world = haunted(&[], &["Cy", "Ada", "Bo"], 1, clock);
            let shown_at = world.now + showing(&world);
            world.run(pause);
            reloads.inspect(|&device| world.reload(device));
            world.pick(1, Pick::Counter);
            let ends = world.now.max(shown_at) + 5_000;
            world.pick(2, Pick::Counter);
            let told = u64::from(world.guests[0].countdown().unwrap().milliseconds);
            assert!(world.now + told >= ends, "{clock:?} after {pause} ms");
            let waited = waited_for(&mut world, Seat::new(0));
            assert!((told..told + TICK).contains(&waited), "{waited} ms of {told}");
            // A reloaded host with no clock has not stored how much of the showing had gone by.
            assert!(world.now < ends + TICK + if reloads == Some(HOST) { pause } else { 0 });
        }
    }
}

#[test]
fn a_guess_in_the_last_moment_counts_over_a_slow_network() {
    let mut world = haunted(&[], &["Cy", "Ada", "Bo"], 1, MoveClock::Off);
    world.network.round_trip = 1_000;
    [1, 2].into_iter().for_each(|guest| world.pick(guest, Pick::Counter));
    while world.guests[0].countdown().is_none_or(|it| u64::from(it.milliseconds) > TICK) {
        world.run(TICK);
    }
    let guess = Pick::Guess(Seat::new(1), Move::Counter);
    world.pick(0, guess);
    world.run(2_000);
    assert_eq!(world.last_round().picks[0], Some(guess));
}

#[test]
fn ghosts_who_share_the_hosts_device_get_a_clock_each_and_then_the_rest_get_their_five() {
    for clock in [MoveClock::Short, MoveClock::Off] {
        let mut world = haunted(&["Di", "Eve"], &["Cy", "Ada", "Bo"], 3, clock);
        world.run(showing(&world) + TICK);
        world.pick(1, Pick::Counter);
        world.pick(2, Pick::Counter);
        let (moment, [di, eve, cy]) = (world.rounds().moment(), [0, 1, 2].map(Seat::new));
        if clock == MoveClock::Off {
            world.run(60_000);
            for seat in [di, eve] {
                world.ask_quietly(&Request::Pick(moment, seat, Pick::NoGuess)).unwrap();
            }
        } else {
            assert_eq!([di, eve].map(|it| waited_for(&mut world, it)), [20_000 - TICK, 20_000]);
        }
        assert_eq!(waited_for(&mut world, cy), 5_000);
    }
}

#[test]
fn a_ghost_whose_guess_is_handed_back_gets_five_seconds_again() {
    let mut world = haunted(&[], &["Cy", "Di", "Ada", "Bo", "Eve"], 2, MoveClock::Short);
    world.run(showing(&world) + TICK);
    world.pick(0, Pick::Guess(Seat::new(4), Move::Jab));
    (2..5).for_each(|guest| world.pick(guest, Pick::Counter));
    world.run(4_000);
    let leave = Request::Act(world.rounds().moment(), Action::Leave(Seat::new(4)));
    world.ask_quietly(&leave).unwrap();
    assert_eq!(waited_for(&mut world, Seat::new(0)), 5_000);
}
