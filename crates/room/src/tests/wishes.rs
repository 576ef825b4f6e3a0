//! A wish is granted at most once, in order, and only in the game that it was made in.

use game_logic::{Action, Seat};
use rand::RngExt;
use referee::Request;

use super::{broker::Health, support::*, world::*};
use crate::*;

#[test]
fn a_move_survives_a_reload_and_plays_once() {
    let mut world = World::playing();
    (0..3).for_each(|_| assert!(world.turn()));
    (0..2).for_each(|broker| world.set_health(broker, Health::Down));
    world.turn();
    let before = (world.guests[0].view().map(|it| it.owned()), world.member(0).cloned());
    world.reload(0);
    assert_eq!((world.guests[0].view().map(|it| it.owned()), world.member(0).cloned()), before);
    assert!(world.is_waiting(0));
    world.set_health(1, Health::Up);
    world.run(10_000);
    assert_eq!((world.view().turns_played(), world.is_waiting(0)), (4, false));
}

/// Adding a computer is never late, so only its ticket keeps it from happening twice.
#[test]
fn a_wish_is_granted_once_across_loss_and_reloads_of_either_side() {
    for number in 0..20 {
        let mut world = World::new(&[], 1, number);
        world.join("Ada");
        world.loss = 0.5;
        (0..5).for_each(|_| _ = world.wish(0, Wish::Request(Request::AddComputer)));
        while world.is_waiting(0) {
            match world.rng.random_range(0..8) {
                0 => world.reload(HOST),
                1 => world.reload(0),
                _ => world.step(),
            }
            assert!(world.now < START + 600_000, "room {number} is stuck");
        }
        assert_eq!(world.names().len(), 6, "room {number}");
    }
}

#[test]
fn a_move_that_was_made_offline_never_plays_in_the_next_game() {
    let mut world = World::playing();
    world.frozen.push(HOST);
    world.act(0, Action::Attack(Seat::new(2)));
    world.frozen = vec![0];
    world.ask(&Request::EndGame(world.view().id()));
    world.ask(&Request::Remove(world.id(2)));
    world.ask(&Request::MoveUp(world.id(1)));
    world.start();
    assert_eq!(acting(world.view()), world.host.listing().evening.seat_played_by(world.id(1)));
    world.come_back(0);
    world.run(3_000);
    assert_eq!((world.view().history(), world.is_waiting(0)), (&[][..], false));
    world.assert_agreed();
}
