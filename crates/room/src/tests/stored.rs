//! Forms that a later release must go on reading, or give a new version.

use game_logic::{Action, Game, Seat, UnicodeTables};

use super::{support::*, world::*};
use crate::{
    transport::envelope::{Envelope, Role},
    *,
};

/// A game's save, its room, a guest with a pending attack, and a sealed message.
fn fixture() -> [&'static str; 4] {
    include_str!("version_1.txt").lines().collect::<Vec<_>>().try_into().unwrap()
}

#[test]
fn a_stored_room_and_guest_of_version_1_play_on() {
    let [save, host, guest, _] = fixture();
    let mut world = World::new(&[], 1, 2);
    world.game = Some(Game::load(save).unwrap());
    world.host = Host::resume(host, Some(world.view()), &UnicodeTables, seed(3), START).unwrap();
    world.guests.push(Guest::resume(guest, seed(4), START).unwrap());
    assert_eq!(world.guests[0].store(), guest);
    assert_eq!(world.host.code().to_string(), "4TZ9-0803-B2ZV");
    let listing = world.host.listing();
    let names: Vec<_> = listing.members.iter().map(|member| member.entrant.name.as_str()).collect();
    assert_eq!(names, ["Host", "Ada", "Zoë"]);
    assert!(listing.is_locked && listing.rules.quick_game() && listing.games_finished == 1);
    assert_eq!(public(world.guests[0].view().unwrap()), public(world.view()));

    [HOST, 0].into_iter().for_each(|device| world.connect(device));
    assert_eq!(world.view().history()[7].action(), Action::Attack(Seat::new(0)));
    world.assert_agreed();
}

#[test]
fn the_code_topics_and_envelope_never_change() {
    let host = Envelope::host(&[1; 32]);
    assert_eq!(host.code().to_string(), "J3RP-Y0B6-Z7BT");
    assert_eq!(host.topic(Role::Host), "los/jmhtclpjclnknatngowp");
    assert_eq!(host.topic(Role::Guest), "los/drlftvigseezhxbgsktn");
    assert_eq!(wire::stored::to_line("", host.seal(b"hello", [2; 32])), fixture()[3]);
}
