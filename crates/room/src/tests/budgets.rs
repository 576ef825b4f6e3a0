//! What a full room costs.

use super::{bare::Bare, support::*, world::World};

#[test]
fn a_game_of_300_turns_with_30_guests_takes_under_200_kb_a_relay() {
    let mut world = World::new(&[], 3, 1);
    for number in 0..30 {
        world.join(&format!("Player {number}"));
        world.run(1_000);
    }
    world.start();
    for _ in 0..300 {
        world.turn();
        world.run(1_000);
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
            for number in 1..=games {
                while acting(bare.game.as_ref().unwrap().view()).is_some() {
                    bare.turn();
                    bare.tick();
                }
                bare.game = Some(new_game(bare.host.next_game().unwrap(), number));
                bare.settle();
            }
            kept = Some(bare.host);
        });
        assert_eq!(u64::from(kept.unwrap().listing.games_finished), games);
        allocations.bytes_current
    };
    assert_eq!(held_after(20), held_after(1));
}
