//! Impostors, replays, other versions, and guests who ask for too much.

use game_logic::{Action, Personality, Seat};

use super::{bare::Bare, support::*, world::*};
use crate::{
    log::Position,
    transport::{Envelope, envelope::Role, mqtt},
    wire::*,
    *,
};

const LATEST: Stamp = Stamp { epoch: u32::MAX, count: 0 };

fn last_head(bare: &Bare) -> (Stamp, Head) {
    let decoded = decode::<((u32, Stamp), Notice)>(bare.notices.last().unwrap());
    decoded.map(|((_, stamp), notice)| (stamp, notice.head)).unwrap()
}

fn call(heard: Stamp, count: u32, needs: Needs, intent: Intent) -> Vec<u8> {
    encode(&(VERSION, Call { session: 99, heard, count, needs, intent }))
}

#[test]
fn only_the_hosts_key_can_speak_as_the_host() {
    let host = Envelope::host(&seed(1));
    let guest = Envelope::guest(host.code(), &seed(2));
    let impostor = Envelope::new(host.code(), Role::Host, &seed(3));
    assert_eq!(guest.open(&host.seal(b"hello", seed(4))).unwrap().1, b"hello");
    assert_eq!(guest.open(&impostor.seal(b"hello", seed(4))), None);
    assert_eq!(host.open(&host.seal(b"hello", seed(4))), None, "it was sent back to its sender");
}

#[test]
fn knowing_the_code_is_not_enough_to_alter_a_message() {
    use chacha20poly1305::{KeyInit, XChaCha20Poly1305, aead::Aead};
    let host = Envelope::host(&seed(1));
    let guest = Envelope::guest(host.code(), &seed(2));
    let cipher = XChaCha20Poly1305::new(&random::derive("cipher", &[&host.code().bytes()]).into());
    for (sender, receiver) in [(&host, &guest), (&guest, &host)] {
        let message = sender.seal(b"hello", seed(3));
        let (&nonce, sealed) = message.split_first_chunk::<24>().unwrap();
        let plain = cipher.decrypt(&nonce.into(), sealed).unwrap();
        for index in 0..=plain.len() {
            let mut altered = plain.clone();
            altered.iter_mut().skip(index).take(1).for_each(|byte| *byte ^= 1);
            let resealed = [&nonce[..], &cipher.encrypt(&nonce.into(), &altered[..]).unwrap()];
            assert_eq!(receiver.open(&resealed.concat()).is_some(), altered == plain);
        }
    }
}

#[test]
fn a_guest_acts_only_for_its_own_seat_and_at_the_moment() {
    let mut bare = Bare::playing(1);
    let (stamp, Head { position, .. }) = last_head(&bare);
    let (ada, bo) = (Seat::new(0), Seat::new(1));
    let elsewhere = Position { events: 1, ..position };
    let cases = [
        (1, position, Action::Attack(ada), false),
        (1, position, Action::Leave(ada), false),
        (1, position, Action::HandOver(ada, Personality::Bully), false),
        (7, position, Action::Attack(bo), false),
        (0, elsewhere, Action::Attack(bo), false),
        (0, position, Action::Attack(Seat::new(9)), false),
        (0, Position::default(), Action::Leave(ada), false),
        (0, position, Action::Attack(bo), true),
        (0, position, Action::Leave(ada), true),
    ];
    for ((guest, position, action, is_played), count) in cases.into_iter().zip(100..) {
        let body =
            call(stamp, count, Needs::default(), Intent::Play(Some(Move { position, action })));
        assert_eq!(bare.call(guest, &body), is_played, "{action:?} from {guest}");
    }
}

#[test]
fn a_relay_that_replays_everything_changes_nothing() {
    for is_reloaded in [false, true] {
        let mut world = World::with_guests(&["Ada", "Bo", "Cy"]);
        world.host.set_locked(true);
        world.join("Di");
        world.host.set_locked(false);
        world.host.remove(world.id(2));
        world.guests[1].leave(world.now);
        world.settle();
        world.join_as(Some(person("Bo")), 1);
        world.start();
        (0..6).for_each(|_| assert!(world.turn()));
        if is_reloaded {
            [HOST, 0].into_iter().for_each(|device| world.reload(device));
        }
        let before = (world.host.listing().clone(), world.view().clone());
        for frame in world.brokers[0].frames.clone() {
            world.inject(&frame);
            assert_eq!((world.host.listing(), world.view()), (&before.0, &before.1));
            world.assert_agreed();
        }
        assert!(!world.guests[0].is_finished() && !world.guests[4].is_finished());
    }
}

#[test]
fn a_new_guest_believes_no_recording() {
    let mut bare = Bare::playing(1);
    bare.add_guest(None);
    for notice in &bare.notices {
        bare.guests[3].receive(notice);
    }
    assert_eq!((bare.guests[3].admission(), bare.guests[3].listing()), (Admission::Asking, None));
}

#[test]
fn a_call_cannot_be_replayed_once_its_caller_is_forgotten() {
    let mut bare = Bare::playing(1);
    let join = call(last_head(&bare).0, 1, Needs::default(), Intent::Join(Some(person("Di"))));
    bare.call(9, &join);
    let di = bare.host.listing.members[3].id;
    bare.host.saved.members.remove(di);
    bare.host.commit();
    for stranger in 10..300 {
        bare.tick();
        bare.settle();
        bare.call(stranger, &call(last_head(&bare).0, 1, Needs::default(), Intent::Play(None)));
    }
    bare.call(9, &join);
    assert_eq!(bare.host.listing.members.len(), 3);
}

#[test]
fn no_sender_can_make_the_host_send_much() {
    let everything = Needs { head: true, roster: true, events_from: Some(0) };
    for (is_stale, keys, most) in [(false, 1, 80), (true, 1, 160), (false, 10_000, 310)] {
        let mut bare = Bare::playing(1);
        let heard = if is_stale { Stamp::default() } else { last_head(&bare).0 };
        let mut notices = 0;
        for count in 0..10_000 {
            if count % 250 == 0 {
                bare.tick();
            }
            bare.call(count % keys, &call(heard, count as u32, everything, Intent::Play(None)));
            notices += bare.host.take_notice().iter().count();
        }
        assert!((10..most).contains(&notices), "{notices} notices in ten seconds");
    }
}

#[test]
fn two_versions_can_tell_that_they_differ() {
    let mut bare = Bare::playing(1);
    bare.call(9, &encode(&(VERSION + 1, seed(1))));
    assert!(bare.host.take_notice().unwrap().starts_with(&encode(&VERSION)));
    bare.guests[0].receive(&encode(&((VERSION + 1, LATEST), seed(1))));
    assert_eq!(bare.guests[0].admission(), Admission::Refused(Refusal::Version));
}

#[test]
fn a_seat_that_the_game_lacks_never_reaches_the_page() {
    let mut bare = Bare::playing(1);
    let roster = Some(Roster { listing: bare.host.listing.clone(), table: None });
    let notice = Notice { head: Head::default(), roster, from: 0, events: vec![], answers: vec![] };
    bare.guests[0].receive(&encode(&((VERSION, LATEST), notice)));
    assert!(bare.guests[0].view().is_some());
}

#[test]
fn garbage_on_the_rooms_topics_costs_no_connection() {
    let mut world = World::with_guests(&["Ada", "Bo"]);
    world.start();
    let envelope = Envelope::guest(world.host.code(), &seed(9));
    for topic in [Role::Host, Role::Guest].map(|role| envelope.topic(role)) {
        for length in [0, 1, 200, 70_000, 3_000_000] {
            world.inject(&mqtt::publish(&topic, vec![7; length]));
            world.inject(&mqtt::publish(&topic, envelope.seal(&vec![1; length], seed(1))));
        }
    }
    world.turn();
    assert_eq!((world.view().turns_played(), world.brokers[0].dials), (1, 3));
    world.assert_agreed();
}
