//! What a locked room keeps out.

use referee::Declined;

use super::{support::*, world::*};
use crate::*;

#[test]
fn a_captain_locks_and_a_watcher_then_gets_no_seat_and_can_be_removed_for_good() {
    let mut world = World::with_guests(&["Ada", "Bo"]);
    world.join_as(None, 7);
    let [lock, remove] = [Order::Lock(true), Order::RemoveWatchers].map(Wish::Order);
    assert_eq!(world.wish(1, lock.clone()), Some(Declined::NotAllowed));
    assert_eq!(world.wish(0, lock), None);
    assert_eq!(world.wish(2, Wish::TakeSeat(person("Cy"))), Some(Declined::NotAllowed));

    assert_eq!(world.wish(0, remove), None);
    world.run(3_000);
    assert_eq!(world.guests[2].admission(), Admission::Refused(Refusal::Removed));
    assert_eq!(world.join_as(None, 7), Admission::Refused(Refusal::Locked));
    assert_eq!(world.wish(0, Wish::Order(Order::Lock(false))), None);
    assert_eq!(world.join("Cy"), Admission::Admitted);
}

#[test]
fn a_claim_is_heard_in_a_locked_room_and_its_phone_gets_no_key_until_it_is_granted() {
    let mut world = World::with_guests(&["Ada", "Bo"]);
    world.order(Order::Lock(true));
    world.go_away(1);
    assert_eq!(world.join("Bo"), Admission::Asking);
    world.run(60_000);
    let phone = *world.host.listing().phones.last().unwrap();
    assert_eq!((phone.pass, phone.is_here), (Pass::Claimant(world.id(1)), true));
    assert!(world.guests[2].is_kept_waiting());
    assert!(stored::read_guest(&world.guests[2].store()).unwrap().room_key.is_none());

    world.order(Order::GrantClaim(phone.id));
    world.run(TICK);
    assert_eq!(world.guests[2].pass(), Pass::Player(world.id(1)));
}
