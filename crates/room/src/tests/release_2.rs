//! Rooms that were stored in version 1's forms.

use game_logic::{Action, PublicView, Seat};
use referee::{AnyGame, Occasion, Referee, stored::evening_1};

use super::{
    support::{self, *},
    world::*,
};
use crate::{
    transport::envelope::{Envelope, Side},
    *,
};

/// A game's save, its room, a guest with a pending attack, and a sealed message.
fn fixture() -> [&'static str; 4] {
    include_str!("version_1.txt").lines().collect::<Vec<_>>().try_into().unwrap()
}

/// A field of a file that the release with version 1 wrote.
fn released(file: &str, field: &str) -> String {
    support::released(2, file)[field].as_str().unwrap().to_owned()
}

fn referee_of(save: &str) -> Option<Referee> {
    let game = AnyGame::load(save).unwrap();
    Referee::restore(Occasion::Evening, evening_1::of_game(game.view()), Some(game))
}

fn connect_all(world: &mut World) {
    world.connect_all();
    assert!(world.guests.iter().all(|guest| guest.admission() == Admission::Admitted));
    world.assert_agreed();
}

fn released_guests() -> [String; 4] {
    ["guest", "second-guest", "latecomer", "watcher"]
        .map(|name| released(&format!("{name}-room"), "guest"))
}

fn wins(listing: &Listing) -> Vec<u32> {
    listing.evening.members.iter().map(|member| member.wins).collect()
}

#[test]
fn a_stored_room_and_guest_of_version_1_play_on() {
    let [save, host, guest, _] = fixture();
    let mut world = World::resumed(host, referee_of(save), &[guest.to_owned()]);
    assert_eq!(world.host.code().to_string(), "4TZ9-0803-B2ZV");
    assert_eq!(world.names(), ["Host", "Ada", "Zoë"]);
    let listing = world.host.listing();
    assert!(
        listing.is_locked && listing.evening.next_game.quick_game && listing.evening.games == 1
    );
    assert_eq!(world.guests[0].view().unwrap().turns().unwrap().history(), world.view().history());
    assert_eq!(world.guests[0].view().unwrap().id(), world.view().id());

    connect_all(&mut world);
    assert_eq!(world.view().history().len(), 7, "the pending attack names no game");
    assert_eq!(world.act(0, Action::Attack(Seat::new(0))), None);
    assert_eq!(world.view().history()[7].action(), Action::Attack(Seat::new(0)));
    world.assert_agreed();
}

#[test]
fn the_releases_room_opens_with_its_code_seats_and_score_and_plays_on() {
    let saved = referee_of(&released("host-save", "game"));
    let mut world = World::resumed(&released("host-room", "host"), saved, &released_guests());
    assert_eq!(world.host.code().to_string(), "NKZH-466G-Q3MA");
    let listings = world.guests.iter().map(|guest| guest.listing().unwrap());
    for listing in listings.chain([world.host.listing()]) {
        assert_eq!(names(listing), ["Sam", "Zoë", "Priya", "Witch", "Mo"]);
        let seats: Vec<_> = listing.evening.listed().map(|it| it.seat.map(Seat::index)).collect();
        assert_eq!(seats, [Some(0), Some(1), Some(2), Some(3), None]);
        assert_eq!((wins(listing), listing.evening.games), (vec![1, 1, 0, 0, 0], 2));
        assert!(listing.is_locked);
    }
    assert_eq!(world.guests[0].view().unwrap().turns().unwrap().history(), world.view().history());
    assert_eq!(world.guests[0].view().unwrap().id(), world.view().id());

    connect_all(&mut world);
    let own_names = [0, 1, 2, 3].map(|at| world.member(at).map(|me| me.entrant.name.as_str()));
    assert_eq!(own_names, [Some("Zoë"), Some("Priya"), Some("Mo"), None]);
    assert_eq!(world.host.listing().watchers(), 1);
    world.reload(HOST);
    while world.turn() {}
    assert_eq!(wins(world.host.listing()).iter().sum::<u32>(), 3);
    world.start();
    assert_eq!((world.view().seats().len(), world.view().first_seat()), (5, Seat::new(3)));
    world.assert_agreed();
}

#[test]
fn the_releases_lobby_opens_with_its_score() {
    let mut world = World::resumed(&released("lobby-host-room", "host"), None, &released_guests());
    connect_all(&mut world);
    assert_eq!((wins(world.host.listing()), world.guests[0].view()), (vec![1, 1, 0, 0, 0], None));
    world.start();
    assert_eq!(world.view().seats().len(), 5);
}

#[test]
fn a_game_that_is_not_the_rooms_is_handed_back_and_never_shown() {
    let other = referee_of(&released("save", "game"));
    for line in [World::playing().host.store(), released("host-room", "host")] {
        let Err(NotResumed(back)) = Host::resume(&line, other.clone(), seed(1), START) else {
            panic!("the room took another evening's game");
        };
        assert_eq!(back.map(|referee| *referee), other);
    }
    assert!(World::playing().host.replace_referee(other.unwrap()).is_err());
}

#[test]
fn the_code_topics_and_envelope_never_change() {
    let host = Envelope::host(&[1; 32]);
    assert_eq!(host.code().to_string(), "J3RP-Y0B6-Z7BT");
    assert_eq!(host.topic(Side::Host), "los/jmhtclpjclnknatngowp");
    assert_eq!(host.topic(Side::Guest), "los/drlftvigseezhxbgsktn");
    assert_eq!(
        referee::line::write_bytes("", host.seal(Side::Host, b"hello", [2; 24])),
        fixture()[3]
    );
}
