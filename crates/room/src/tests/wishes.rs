//! A wish is granted at most once, in order, and only in the game that it was made in.

use game_logic::{Action, Seat};
use rand::RngExt;
use referee::{GameKind, NextGame, Request, Setting};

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

/// Hurrying is never late, so only its ticket keeps it from happening twice.
#[test]
fn a_wish_is_granted_once_across_loss_and_reloads_of_either_side() {
    for number in 0..20 {
        let mut world = World::new(&[], 1, number);
        world.join("Ada");
        world.news.clear();
        world.network.loss = 0.5;
        let hurries = [Hurry::Faster, Hurry::Skip, Hurry::Slower, Hurry::Skip, Hurry::Faster];
        hurries.into_iter().for_each(|it| _ = world.wish(0, Wish::Order(Order::Hurry(it))));
        while world.is_waiting(0) {
            match world.rng.random_range(0..8) {
                0 => world.reload(HOST),
                1 => world.reload(0),
                _ => world.step(),
            }
            assert!(world.now < START + 600_000, "room {number} is stuck");
        }
        assert_eq!(world.news, hurries.map(|it| (HOST, News::Hurried(it))), "room {number}");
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
    world.ask(&world.move_up(1));
    world.start();
    assert_eq!(acting(world.view()), world.host.listing().evening.seat_played_by(world.id(1)));
    world.come_back(0);
    world.run(3_000);
    assert_eq!((world.view().history(), world.is_waiting(0)), (&[][..], false));
    world.assert_agreed();
}

/// The captain taps twice, and each tap is made from what their own screen shows.
fn after_two_taps(check: impl Fn(&World), taps: [fn(&Listing) -> Request; 2]) {
    for (round_trip, pause, is_host_away) in
        [(800, 0, false), (800, 250, false), (1_000, 750, false), (0, 5_000, true)]
    {
        let mut world = World::with_guests(&["Ada", "Bo", "Cy"]);
        world.network.round_trip = round_trip;
        world.frozen.extend(is_host_away.then_some(HOST));
        for tap in taps {
            let request = tap(world.guests[0].listing().unwrap());
            world.guests[0].wish(Wish::Request(request), world.now);
            world.settle();
            world.run(pause);
        }
        world.come_back(HOST);
        world.run(3_000);
        assert_eq!((world.is_waiting(0), world.news.iter().find(|it| it.0 == 0)), (false, None));
        world.assert_agreed();
        check(&world);
    }
}

#[test]
fn two_settings_within_one_round_trip_both_hold() {
    let both = NextGame { kind: GameKind::Brawl, quick_game: true, ..NextGame::default() };
    after_two_taps(
        |world| assert_eq!(world.host.listing().evening.next_game, both),
        [
            |_| Request::Set(Setting::Kind(GameKind::Brawl)),
            |_| Request::Set(Setting::QuickGame(true)),
        ],
    );
}

#[test]
fn a_double_tap_counts_once_and_is_not_reported_as_declined() {
    let add = |it: &Listing| Request::AddComputer { beside: it.evening.computers() };
    after_two_taps(|world| assert_eq!(world.names().len(), 4), [add; 2]);
    let move_up = |it: &Listing| {
        let [.., past, member] = &it.evening.members[..] else { unreachable!() };
        Request::MoveUp { member: member.id, past: past.id }
    };
    after_two_taps(|world| assert_eq!(world.names(), ["Ada", "Cy", "Bo"]), [move_up; 2]);
    let start = |_: &Listing| Request::Start { after: None };
    after_two_taps(|world| assert_eq!(world.view().turns_played(), 0), [start; 2]);
}

#[test]
fn a_change_of_mind_is_no_double_tap() {
    let mut world = World::with_guests(&["Ada"]);
    world.go_away(HOST);
    for is_on in [true, true, false, true] {
        world.wish(0, Wish::Request(Request::Set(Setting::QuickGame(is_on))));
    }
    assert_eq!(world.guests[0].wishes().count(), 3);
    world.come_back(HOST);
    world.run(1_000);
    assert!(world.host.listing().evening.next_game.quick_game);
}
