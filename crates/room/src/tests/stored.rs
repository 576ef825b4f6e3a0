//! The forms that a host and a guest write today.

use referee::{MoveClock, Request};

use super::{broker::Health, support::*, world::*};
use crate::*;

#[test]
fn with_no_save_the_guests_come_back_as_watchers() {
    let mut world = World::playing();
    world.reload_host(None);
    world.run(1_000);
    assert_eq!((world.host.listing().watchers(), world.guests[0].view()), (3, None));
    world.assert_agreed();
}

#[test]
fn the_stored_forms_read_back_whole() {
    let mut world = World::playing();
    world.ask(&Request::SetClock(MoveClock::Long));
    world.order(Order::MakeCaptain(world.id(1)));
    world.order(Order::AllowReactions(false));
    world.join_as(None, 9);
    world.order(Order::Lock(true));
    (0..4).for_each(|_| assert!(world.turn()));
    (0..2).for_each(|broker| world.set_health(broker, Health::Down));
    world.turn();
    assert!(world.is_waiting(1));

    for guest in &world.guests {
        let copy = Guest::resume(&guest.store(), seed(1), world.now).unwrap();
        assert_eq!((copy.store(), copy.code()), (guest.store(), guest.code()));
        assert_eq!((copy.listing(), copy.view()), (guest.listing(), guest.view()));
        assert!(copy.wishes().eq(guest.wishes()) && copy.pass() == guest.pass());
    }
    let (line, saved) = (world.host.store(), world.host.referee());
    let (record, _) = stored::read_host(&line, Some(saved), keys::CipherKey([0; 32])).unwrap();
    assert_eq!(stored::write_host(&record), line);
    let copy = Host::resume(&line, Some(saved.clone()), seed(1), world.now).ok().unwrap();
    assert_eq!((copy.listing(), copy.countdown()), (world.host.listing(), world.host.countdown()));
}
