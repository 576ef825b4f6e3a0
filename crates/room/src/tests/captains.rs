//! The guest who runs the room for a host with no seat.

use game_logic::{Action, Personality, Rules, Seat};
use referee::{Declined, MemberId, MoveClock, Request};

use super::{support::*, world::*};
use crate::*;

const NOT_ALLOWED: Option<Declined> = Some(Declined::NotAllowed);

fn captain(world: &World) -> Option<usize> {
    let id = world.host.listing().captain()?;
    world.guests.iter().position(|guest| guest.pass() == Pass::Player(id))
}

#[test]
fn the_first_guest_who_plays_is_captain_unless_the_host_has_a_seat() {
    let mut world = World::with_guests(&[]);
    world.join_as(None, 0);
    world.ask(&Request::AddComputer);
    assert_eq!(captain(&world), None);
    ["Ada", "Bo"].into_iter().for_each(|name| _ = world.join(name));
    world.ask(&Request::MoveUp(world.id(2)));
    assert_eq!(captain(&world), Some(1));
    world.ask(&Request::Add(person("Host")));
    assert_eq!(captain(&world), None);
    assert_eq!(world.wish(1, Wish::Request(Request::AddComputer)), NOT_ALLOWED);
}

#[test]
fn the_captaincy_is_passed_on_and_falls_to_the_next_who_is_here() {
    let mut world = World::with_guests(&["Ada", "Bo", "Cy"]);
    let to_bo = Wish::Order(Order::MakeCaptain(world.id(1)));
    assert_eq!(world.wish(1, to_bo.clone()), NOT_ALLOWED);
    assert_eq!(world.wish(0, Wish::Order(Order::MakeCaptain(MemberId(9)))), NOT_ALLOWED);
    assert_eq!((world.wish(0, to_bo), captain(&world)), (None, Some(1)));
    world.reload(HOST);
    world.run(1_000);
    assert_eq!(captain(&world), Some(1));
    for (away, next) in [(1, 2), (2, 0)] {
        world.go_away(away);
        assert_eq!(captain(&world), Some(next));
        assert_eq!(world.wish(next, Wish::Request(Request::AddComputer)), None);
    }
    world.come_back(1);
    assert_eq!(captain(&world), Some(1));
}

#[test]
fn a_captain_runs_the_evening_and_another_guest_does_not() {
    let mut world = World::with_guests(&["Ada", "Bo"]);
    for request in [
        Request::SetMode(Rules::STANDARD.with_brawl(true).into()),
        Request::SetClock(MoveClock::Long),
        Request::AddComputer,
        Request::Remove(MemberId(3)),
        Request::MoveUp(world.id(1)),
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
fn a_captain_has_no_say_over_the_door_or_over_someone_who_is_here() {
    let (mut world, bo) = (World::playing(), Seat::new(1));
    let over_bo = [
        wish_to(world.view(), Action::HandOver(bo, Personality::Bully)),
        wish_to(world.view(), Action::Leave(bo)),
        Wish::Request(Request::Remove(world.id(1))),
    ];
    let for_the_host = [
        Wish::Order(Order::Lock(true)),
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
