//! What guests and relays cannot learn.

use game_logic::{Action, Seat};
use referee::{AnyGame, Request};

use super::{bare::Bare, support::*, world::World};
use crate::{keys::CipherKey, message::*, stored::write_host};

#[test]
fn games_with_one_public_history_send_the_same_bytes() {
    let played = |number| {
        let mut bare = Bare::playing(number);
        (0..4).for_each(|_| bare.turn());
        bare
    };
    let history = |bare: &Bare| bare.view().history().to_vec();
    let save = |bare: &Bare| bare.host.referee.game().map(AnyGame::save);
    let first = played(0);
    let twins: Vec<_> = (1..2_000).map(played).filter(|b| history(b) == history(&first)).collect();
    assert!(twins.len() >= 5, "only {} games have that history", twins.len());
    for twin in twins {
        assert_ne!(save(&twin), save(&first));
        assert_eq!((&twin.broadcasts, &twin.posts), (&first.broadcasts, &first.posts));
    }
}

#[test]
fn a_relay_sees_no_name_or_code() {
    let mut world = World::with_guests(&["Wilhelmina", "Bartholomew"]);
    world.start();
    while world.turn() {}
    let code = world.host.code();
    let (shown, joined) = (code.to_string(), code.to_string().replace('-', ""));
    let secrets = ["Wilhelmina", "Bartholomew", &shown, &joined, &joined.to_lowercase()];
    let seen = world.brokers[0].frames.concat();
    assert!(seen.len() > 5_000);
    for secret in secrets.map(str::as_bytes).into_iter().chain([&code.bytes()[..]]) {
        assert!(!seen.windows(secret.len()).any(|window| window == secret));
    }
}

/// Every key that a phone could have worked out, or has been sent and could open.
fn keys_known_to(bare: &Bare, phone: usize) -> Vec<CipherKey> {
    let own = bare.keys(phone);
    let mut keys = vec![own.pair_key];
    for other in (0..bare.guests.len()).map(|other| bare.keys(other)) {
        for exchange_key in [other.exchange.public, bare.exchange_key()] {
            let pair_key = |identity| own.exchange.pair_key(&exchange_key, identity);
            keys.extend([&own.identity, &other.identity].map(pair_key));
        }
    }
    for body in &bare.broadcasts {
        let (_, _, broadcast) = decode::<(u32, Stamp, Broadcast)>(body).unwrap();
        let Broadcast::Open { replies, .. } = broadcast else { continue };
        for (_, reply) in replies {
            if let Some(Reply::Welcome { room_key, .. }) =
                keys.iter().find_map(|it| it.open(&reply))
            {
                keys.push(room_key);
            }
        }
    }
    keys
}

/// How many of the bulletins from this one on the phone can read.
fn readable_bulletins(bare: &Bare, phone: usize, from: usize) -> usize {
    let keys = keys_known_to(bare, phone);
    let is_readable = |body: &&Vec<u8>| match decode::<(u32, Stamp, Broadcast)>(body).unwrap().2 {
        Broadcast::Open { bulletin, .. } => keys.iter().any(|key| key.decrypt(&bulletin).is_some()),
        Broadcast::Closed { .. } => false,
    };
    bare.broadcasts[from..].iter().filter(is_readable).count()
}

#[test]
fn a_guest_can_read_its_own_calls_and_nobody_elses() {
    let mut bare = Bare::playing(1);
    (0..6).for_each(|_| bare.turn());
    let keys = keys_known_to(&bare, 1);
    assert!(keys.contains(&bare.host.record.door.room_key));
    let mut calls = [0; 3];
    for (guest, body) in &bare.posts {
        if let (_, Post::Sealed { call, .. }) = decode::<(u32, Post)>(body).unwrap() {
            assert_eq!(keys.iter().any(|key| key.decrypt(&call).is_some()), *guest == 1);
            calls[*guest] += 1;
        }
    }
    assert!(calls.iter().all(|&count| count >= 3), "{calls:?}");
}

#[test]
fn a_guest_cannot_pass_off_anothers_call_as_its_own() {
    let mut bare = Bare::playing(1);
    let (ada, bo) = (bare.keys(0), bare.keys(1));
    // Anyone may leave, so this would count from whoever it seemed to come from.
    let goodbye = ada.post(&encode(&bare.call(100, Intent::Leave)));
    bare.receive(&bo.identity, &goodbye);
    assert_eq!(names(&bare.host.listing), ["Ada", "Bo", "Cy"]);
    bare.receive(&ada.identity, &goodbye);
    assert_eq!(names(&bare.host.listing), ["Bo", "Cy"]);
}

#[test]
fn a_phone_that_is_out_can_read_nothing_new_and_the_rest_play_on() {
    /// The phone, and how it comes to be out.
    type Way = (usize, fn(&mut Bare));
    let ways: [Way; 3] = [
        (2, |bare| bare.ask(&Request::Remove(bare.host.listing.evening.members[2].id))),
        (2, |bare| bare.send(2, &bare.call(100, Intent::Leave))),
        (3, |bare| bare.add_guest(None)),
    ];
    for (phone, shut_out) in ways {
        let mut bare = Bare::playing(1);
        bare.host.order(referee::Asker::Host, Order::Lock(true)).unwrap();
        bare.run(1_000);
        let from = bare.broadcasts.len();
        shut_out(&mut bare);
        bare.run(1_000);
        let needs = Needs { head: true, room_key: true, lineup: true, steps_from: Some(0) };
        let watch = Intent::Stay { is_watching: true, wish: None, reaction: None };
        for intent in [Bare::stay(None), watch, Intent::Join(Some(person("Cy")))] {
            bare.send(phone, &Call { needs, ..bare.call(200, intent) });
            bare.run(1_000);
        }
        bare.reload_host(&write_host(&bare.host.record));
        bare.run(3_000);
        (0..2).for_each(|_| bare.turn());
        assert_eq!(bare.view().turns_played(), 2);
        assert_eq!(bare.guests[0].view(), bare.host.referee.view());
        assert_eq!(readable_bulletins(&bare, phone, from), 0);
        assert_eq!(readable_bulletins(&bare, 0, from), bare.broadcasts.len() - from);
    }
}

#[test]
fn a_change_of_key_holds_up_nobody_who_is_here_and_reaches_whoever_was_away() {
    let mut bare = Bare::playing(1);
    bare.ask(&Request::Remove(bare.host.listing.evening.members[2].id));
    let body = bare.host.take_broadcast().unwrap();
    bare.guests[0].receive(&body);
    assert_eq!(bare.guests[0].listing(), Some(&bare.host.listing));

    bare.run(3_000);
    assert_eq!(
        bare.guests[1].view().unwrap().turns().unwrap().history()[0].action(),
        Action::Leave(Seat::new(2))
    );
}
