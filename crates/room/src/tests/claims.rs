//! A new phone that asks for the place of a player who is away.

use game_logic::{Action, Personality, Seat};
use referee::{Declined, Request};

use super::world::*;
use crate::{Admission::*, *};

const NAME_TAKEN: Admission = Refused(Refusal::Declined(Declined::NameTaken));

/// Has a new phone claim this guest's place, and returns its id.
fn claim(world: &mut World, guest: usize) -> PhoneId {
    world.go_away(guest);
    let name = world.member(guest).unwrap().entrant.name.as_str().to_uppercase();
    assert_eq!(world.join(&name), Admitted);
    assert_eq!(world.guests.last().unwrap().pass(), Pass::Claimant(world.id(guest)));
    world.host.listing().phones.last().unwrap().id
}

#[test]
fn a_new_phone_waits_for_the_host_to_give_it_an_away_players_seat() {
    let mut world = World::with_guests(&["Ada", "Bo"]);
    world.start();
    while world.turn() {}
    let winner = (0..2).find(|&guest| world.member(guest).unwrap().wins == 1).unwrap();
    let old = world.member(winner).unwrap().clone();
    let phone = claim(&mut world, winner);
    assert_eq!(world.join(old.entrant.name.as_str()), NAME_TAKEN);
    world.start();
    assert_eq!((world.view().seats().len(), world.member(2)), (2, None));
    assert_eq!(world.act(2, Action::Leave(old.seat.unwrap())), Some(Declined::NotAllowed));

    world.order(Order::GrantClaim(phone));
    world.come_back(winner);
    assert_eq!(world.member(2), Some(&old));
    assert_eq!(world.guests[winner].admission(), Refused(Refusal::Replaced));
    world.turn();
    world.turn();
    assert_eq!(world.view().turns_played(), 2);
}

#[test]
fn a_claim_goes_away_when_the_old_phone_returns() {
    let mut world = World::playing();
    let phone = claim(&mut world, 1);
    world.come_back(1);
    assert_eq!(
        (world.guests[3].admission(), world.host.listing().phone(phone)),
        (Refused(Refusal::Namesake), None)
    );
    assert_eq!(world.host.order(Order::GrantClaim(phone)), Err(Declined::Late));
    world.assert_agreed();
}

#[test]
fn a_captain_who_grants_a_claim_takes_the_seat_back_from_its_computer() {
    let (mut world, bo) = (World::playing(), Seat::new(1));
    let phone = claim(&mut world, 1);
    assert_eq!(world.act(0, Action::HandOver(bo, Personality::Bully)), None);
    let grant = Wish::Order(Order::GrantClaim(phone));
    assert_eq!(world.wish(3, grant.clone()), Some(Declined::NotAllowed));
    assert_eq!(world.wish(2, grant.clone()), Some(Declined::NotAllowed));
    assert!(world.view()[bo].is_handed_over());
    assert_eq!(world.wish(0, grant), None);
    assert_eq!((world.view()[bo].computer(), world.member(3).unwrap().seat), (None, Some(bo)));
}

#[test]
fn a_refused_claimant_is_out_and_one_whose_player_is_removed_watches() {
    let mut world = World::playing();
    let phone = claim(&mut world, 1);
    world.order(Order::RefuseClaim(phone));
    assert_eq!(world.guests[3].admission(), Refused(Refusal::TurnedAway));
    claim(&mut world, 1);
    world.ask(&Request::Remove(world.id(1)));
    assert_eq!((world.guests[4].admission(), world.guests[4].pass()), (Admitted, Pass::Watcher));
}

#[test]
fn a_phone_that_was_away_is_told_why_its_place_went_even_after_the_hosts_reload() {
    /// Bo, who is guest 1, is away, and guest 3 has claimed his place.
    type Way = (usize, fn(&mut World, PhoneId), Refusal);
    let ways: [Way; 4] = [
        (1, |world, _| world.ask(&Request::Remove(world.id(1))), Refusal::Removed),
        (1, |world, phone| world.order(Order::GrantClaim(phone)), Refusal::Replaced),
        (3, |world, phone| world.order(Order::RefuseClaim(phone)), Refusal::TurnedAway),
        (3, |world, _| assert_eq!(world.join("Bo"), Admitted), Refusal::Lapsed),
    ];
    for (guest, shut_out, refusal) in ways {
        let mut world = World::playing();
        let phone = claim(&mut world, 1);
        world.go_away(3);
        shut_out(&mut world, phone);
        world.reload(HOST);
        world.come_back(guest);
        world.run(1_000);
        assert_eq!(world.guests[guest].admission(), Refused(refusal));
    }
}

#[test]
fn nobody_claims_the_place_of_a_player_who_has_had_no_time_to_call_a_reloaded_host() {
    let mut world = World::playing();
    world.frozen.push(1);
    world.reload(HOST);
    assert_eq!(world.join("Bo"), Refused(Refusal::Namesake));
}
