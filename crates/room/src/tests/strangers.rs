//! Impostors, replays, other versions, and guests who ask for too much.

use game_logic::{Action, GameId, Personality, Seat, View};
use referee::Request;

use super::{bare::Bare, support::*, world::*};
use crate::{
    message::*,
    transport::{Envelope, envelope::Side, mqtt},
    *,
};

#[test]
fn only_the_hosts_key_can_speak_as_the_host() {
    let mut world = World::with_guests(&["Ada"]);
    let closed =
        encode(&(VERSION, Stamp { epoch: u32::MAX, count: 0 }, Broadcast::Closed { title: None }));
    let host =
        crate::stored::read_host(&world.host.store(), None, keys::CipherKey([0; 32])).unwrap().0;
    for (secret, is_believed) in [(seed(3), false), (host.secret, true)] {
        let sender = Envelope::new(world.host.code(), Side::Host, &secret);
        world.inject(&mqtt::publish(
            &sender.topic(Side::Host),
            sender.seal(Side::Host, &closed, [4; 24]),
        ));
        assert_eq!(world.guests[0].admission() != Admission::Admitted, is_believed);
    }
}

#[test]
fn a_message_is_no_good_on_the_other_sides_topic() {
    let host = Envelope::host(&seed(1));
    let guest = Envelope::new(host.code(), Side::Guest, &seed(2));
    let message = host.seal(Side::Host, b"hello", [4; 24]);
    assert_eq!(guest.open(&message).unwrap().1, b"hello");
    assert_eq!(host.open(&message), None);
}

#[test]
fn knowing_the_code_is_not_enough_to_alter_a_message() {
    use chacha20poly1305::{KeyInit, XChaCha20Poly1305, aead::Aead};
    let host = Envelope::host(&seed(1));
    let guest = Envelope::new(host.code(), Side::Guest, &seed(2));
    let cipher = XChaCha20Poly1305::new(&keys::derive("cipher", &[&host.code().bytes()]).into());
    for (side, sender, receiver) in [(Side::Host, &host, &guest), (Side::Guest, &guest, &host)] {
        let message = sender.seal(side, b"hello", [3; 24]);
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
    let (ada, bo, now) = (Seat::new(0), Seat::new(1), bare.view().moment());
    let mut later = bare.view().clone();
    later.follow(Action::HandOver(bo, Personality::Bully), None).unwrap();
    let other_game = View::new(GameId::new(9), bare.view().setup()).moment();
    let cases = [
        (1, now, Action::Attack(ada), false),
        (1, now, Action::Leave(ada), false),
        (1, now, Action::HandOver(ada, Personality::Bully), false),
        (7, now, Action::Attack(bo), false),
        (0, later.moment(), Action::Attack(bo), false),
        (0, now, Action::Attack(Seat::new(9)), false),
        (0, now, Action::DozeOff(ada), false),
        (0, other_game, Action::Leave(ada), false),
        (0, now, Action::Attack(bo), true),
        (0, now, Action::Leave(ada), true),
    ];
    for ((phone, moment, action, is_played), count) in cases.into_iter().zip(100..) {
        let wish = Wish::Request(Request::Act(moment, action));
        let before = bare.view().moment();
        bare.send(phone, &bare.call(count, Bare::stay(Some((count, wish)))));
        assert_eq!(bare.view().moment() != before, is_played, "{action:?} from {phone}");
    }
}

#[test]
fn a_relay_that_replays_everything_changes_nothing() {
    for is_reloaded in [false, true] {
        let mut world = World::with_guests(&["Ada", "Bo", "Cy"]);
        world.order(Order::Lock(true));
        world.join("Di");
        world.order(Order::Lock(false));
        world.ask(&Request::Remove(world.id(2)));
        world.leave(1);
        world.join_as(Some(person("Bo")), 1);
        world.wish(0, Wish::Request(world.add_computer()));
        world.start();
        (0..2).for_each(|_| assert!(world.turn()));
        if is_reloaded {
            [HOST, 0].into_iter().for_each(|device| world.reload(device));
            world.run(1_000);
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
    for body in &bare.broadcasts {
        assert!(bare.guests[3].receive(body));
    }
    assert_eq!((bare.guests[3].pass(), bare.guests[3].listing()), (None, None));
}

#[test]
fn a_call_cannot_be_replayed_once_its_caller_is_forgotten() {
    let mut bare = Bare::playing(1);
    let join = bare.call(1, Intent::Join(Some(person("Di"))));
    bare.send(9, &join);
    bare.ask(&Request::Remove(bare.host.listing.evening.members[3].id));
    for stranger in 10..300 {
        bare.run(TICK);
        bare.send(stranger, &bare.call(1, Bare::stay(None)));
    }
    bare.send(9, &join);
    assert_eq!(names(&bare.host.listing), ["Ada", "Bo", "Cy"]);
}

#[test]
fn no_sender_can_make_the_host_send_much() {
    let needs = Needs { head: true, room_key: true, lineup: true, steps_from: Some(0) };
    for (is_stale, phones, most) in [(false, 1, 30_000), (true, 1, 10_000), (false, 2_000, 30_000)]
    {
        let mut bare = Bare::playing(1);
        let mut sizes = Vec::new();
        for count in 0..2_000 {
            if count % 50 == 0 {
                bare.tick();
            }
            let mut call = Call { needs, ..bare.call(count as u32, Bare::stay(None)) };
            if is_stale {
                call.heard = Stamp::default();
            }
            bare.send(count % phones, &call);
            sizes.extend(bare.host.take_broadcast().map(|body| body.len()));
        }
        let (messages, bytes) = (sizes.len(), sizes.iter().sum::<usize>());
        assert!((10..=80).contains(&messages), "{messages} messages in ten seconds");
        assert!(bytes < most, "{bytes} bytes in ten seconds");
    }
}

#[test]
fn two_versions_can_tell_that_they_differ_and_the_guest_keeps_asking() {
    let cases = [(VERSION - 1, Connection::HostIsOlder), (VERSION + 1, Connection::HostIsNewer)];
    for (version, connection) in cases {
        let mut bare = Bare::playing(1);
        assert!(bare.host.take_broadcast().is_none());
        bare.receive(&seed(9), &encode(&(version, seed(1))));
        assert!(bare.host.take_broadcast().unwrap().starts_with(&encode(&VERSION)));

        bare.add_guest(Some(person("Di")));
        bare.guests[3].receive(&encode(&(version, bare.host.stamp, seed(1))));
        assert_eq!(bare.guests[3].connection(), connection);
        bare.run(3_000);
        assert_eq!(bare.guests[3].connection(), Connection::Online);
        assert_eq!(names(&bare.host.listing), ["Ada", "Bo", "Cy", "Di"]);
    }
}

#[test]
fn a_seat_that_the_game_lacks_never_reaches_the_page() {
    let mut bare = Bare::playing(1);
    let beat = bare.bulletin(bare.broadcasts.last().unwrap()).unwrap();
    let lineup = Some((Listing::clone(&bare.host.listing), None));
    let body = bare.broadcast(&encode(&Bulletin { head: Head::default(), lineup, ..beat }));
    assert!(bare.guests[0].receive(&body));
    assert!(bare.guests[0].view().is_some());
}

#[test]
fn garbage_on_the_rooms_topics_costs_no_connection() {
    let mut world = World::with_guests(&["Ada", "Bo"]);
    world.start();
    let envelope = Envelope::new(world.host.code(), Side::Guest, &seed(9));
    for topic in [Side::Host, Side::Guest].map(|role| envelope.topic(role)) {
        for length in [0, 1, 200, 70_000, 100_000, 3_000_000] {
            world.inject(&mqtt::publish(&topic, vec![7; length]));
            world.inject(&mqtt::publish(
                &topic,
                envelope.seal(Side::Guest, &vec![1; length], [1; 24]),
            ));
        }
    }
    world.turn();
    assert_eq!((world.view().turns_played(), world.brokers[0].dials), (1, 3));
    world.assert_agreed();
}
