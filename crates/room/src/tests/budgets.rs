//! What a full room costs.

use crate::host::succession::MOST_FINISHED;
use game_logic::{Action, Seat};
use referee::Request;

use super::{bare::Bare, support::*, world::World};
use crate::Reaction;

#[test]
fn a_game_of_300_turns_with_30_guests_takes_under_200_kb_a_relay() {
    let mut world = World::new(&[], 3, 1);
    for number in 0..30 {
        world.join(&format!("Player {number}"));
    }
    world.start();
    for _ in 0..300 {
        world.turn();
        world.run(1_000 - TICK);
    }
    assert_eq!(world.view().turns_played(), 300);
    world.assert_agreed();
    println!("the host sent {} bytes", world.host_bytes);
    assert!(world.host_bytes < 200_000);
}

#[test]
fn the_hosts_memory_is_flat_over_20_games() {
    let held_after = |games: u64| {
        let mut kept = None;
        let allocations = allocation_counter::measure(|| {
            let mut bare = Bare::playing(0);
            // The list of finished games grows to a limit.
            for _ in 0..MOST_FINISHED {
                (0..2).for_each(|seat| bare.ask(&act(bare.view(), Action::Leave(Seat::new(seat)))));
                bare.ask(&Request::Start { after: Some(bare.view().id()) });
                bare.run(TICK);
            }
            for _ in 0..games {
                while acting(bare.view()).is_some() {
                    bare.turn();
                }
                bare.ask(&Request::Start { after: Some(bare.view().id()) });
                bare.run(1_000);
            }
            kept = Some(bare.host);
        });
        assert_eq!(u64::from(kept.unwrap().listing.evening.games), MOST_FINISHED as u64 + games);
        allocations.bytes_current
    };
    assert_eq!(held_after(20), held_after(1));
}

#[test]
fn the_host_sends_at_most_eight_messages_in_any_second() {
    let mut world = World::playing();
    for number in 0..600 {
        world.now += 10;
        world.ask_quietly(&Request::Shuffle).unwrap();
        world.guests[number % 3].react(Reaction::Laugh, world.now);
        world.settle();
    }
    let spans = world.host_messages.windows(9).map(|nine| nine[8] - nine[0]);
    let shortest = spans.min().unwrap();
    assert!((1_001..1_100).contains(&shortest), "nine messages in {shortest} ms");
    world.run(1_000);
    world.assert_agreed();
}
