//! Every decoder, given garbage and input that is altered, cut off or oversized.

use base64ct::{Base64UrlUnpadded as Base64, Encoding};
use game_logic::{Action, Event, Personality, PublicView, Seat, UnicodeTables};
use proptest::{collection::vec, prelude::*, sample::Index, test_runner::RngSeed};
use referee::{AnyView, Request};

use super::{bare::Bare, support::*, world::*};
use crate::{
    message::*,
    transport::{
        Envelope,
        envelope::Side,
        mqtt::{self, Incoming, MAX_PACKET_BYTES, Reader},
    },
    *,
};

type Edits = Vec<(Index, u8)>;

fn edits() -> impl Strategy<Value = Edits> {
    vec((any::<Index>(), prop_oneof![0..4_u8, any::<u8>()]), 1..4)
}

fn edited(mut bytes: Vec<u8>, edits: &Edits) -> Vec<u8> {
    edits.iter().for_each(|(index, byte)| *index.get_mut(&mut bytes) = *byte);
    bytes
}

/// A line that is altered beneath its checksum.
fn edited_line(line: &str, edits: &Edits) -> String {
    let prefix = &line[..=line.find('.').unwrap()];
    let mut bytes = Base64::decode_vec(&line[prefix.len()..]).unwrap();
    bytes.truncate(bytes.len() - 8);
    referee::line::write_bytes(prefix, edited(bytes, edits))
}

fn are_seats_in_view(listing: Option<&std::rc::Rc<Listing>>, view: Option<AnyView>) -> bool {
    let seats = view.map_or(0, |view| view.seats().len());
    let mut members = listing.iter().flat_map(|listing| &listing.evening.members);
    members.all(|member| member.seat.is_none_or(|seat| seat.index() < seats))
}

fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(config(3_000))]

    #[test]
    fn any_text_is_a_code_that_prints_back_or_an_error(text in "[0-9a-zA-Z]{12}|.{0,40}") {
        if let Ok(code) = Code::find(&text, &UnicodeTables) {
            prop_assert_eq!(Code::find(&code.to_string(), &UnicodeTables), Ok(code));
        }
    }

    #[test]
    fn a_number_reads_back_unless_it_is_cut_off_or_too_large(number: u64, shift in 0..64) {
        let bytes = encode(&(number >> shift));
        prop_assert_eq!(decode(&bytes), Some(number >> shift));
        prop_assert_eq!(decode::<u64>(&bytes[..bytes.len() - 1]), None);
        prop_assert_eq!(decode::<u64>(&[&[0xFF; 9][..], &[2], &bytes].concat()), None);
        prop_assert_eq!(decode::<Vec<u8>>(&encode(&number.max(1))), None);
    }

    #[test]
    fn packets_are_the_same_however_they_are_framed(
        lengths in vec(prop_oneof![9 => 0..300_usize, 1 => MAX_PACKET_BYTES - 36..MAX_PACKET_BYTES + 24], 0..5),
        size in prop_oneof![200..MAX_PACKET_BYTES + 5_000, 1..4_usize],
    ) {
        let size = size.max(lengths.iter().sum::<usize>() / 500);
        let packet = |&length: &usize| mqtt::publish("t", vec![length as u8; length]);
        let stream: Vec<u8> = lengths.iter().flat_map(packet).collect();
        let mut reader = Reader::default();
        let read: Vec<_> = stream.chunks(size).flat_map(|frame| reader.read(frame)).collect();
        let fitting = lengths.iter().filter(|length| packet(length).len() <= MAX_PACKET_BYTES);
        let sent: Vec<_> = fitting.map(|&n| Incoming::Message(vec![n as u8; n])).collect();
        prop_assert_eq!(read, sent);
    }

    #[test]
    fn reading_garbage_stops_at_the_first_failure(
        bytes in vec(prop_oneof![0..6_u8, 0x30..0x36_u8, any::<u8>()], 0..60),
    ) {
        let packets = Reader::default().read(&bytes);
        prop_assert!(!packets.iter().rev().skip(1).any(|packet| *packet == Incoming::Failure));
    }

    #[test]
    fn an_envelope_opens_only_whole(edits in edits(), cut: Index, garbage in vec(any::<u8>(), 0..300)) {
        let host = Envelope::host(&seed(1));
        let guest = Envelope::new(host.code(), Side::Guest, &seed(2));
        let message = host.seal(Side::Host, b"hello", [3; 24]);
        let cut_off = message[..cut.index(message.len())].to_vec();
        for other in [edited(message.clone(), &edits), cut_off, garbage] {
            prop_assert_eq!(guest.open(&other).is_some(), other == message);
        }
    }
}

#[test]
fn a_cut_off_or_lengthened_message_is_not_read() {
    fn check<T: serde::de::DeserializeOwned>(body: &[u8]) {
        assert!(decode::<T>(body).is_some() && decode::<T>(&[body, &[0]].concat()).is_none());
        assert!((0..body.len()).all(|length| decode::<T>(&body[..length]).is_none()));
    }
    let mut bare = Bare::playing(1);
    bare.turn();
    for body in &bare.broadcasts {
        check::<(u32, Stamp, Broadcast)>(body);
        check::<Bulletin>(&encode(&bare.bulletin(body).unwrap()));
    }
    for (guest, body) in &bare.posts {
        check::<(u32, Post)>(body);
        if let Some(call) = bare.keys(*guest).open(body) {
            check::<Call>(&call);
        }
    }
}

/// Bo is not the captain, and it is Ada's turn. Each byte of Bo's call is changed before it is
/// encrypted, as a modified page could.
#[test]
fn an_altered_call_never_moves_another_seat() {
    let (bo, bully) = (Seat::new(1), Personality::Bully);
    let start = Bare::playing(1);
    let actions = [Action::Attack(Seat::new(2)), Action::Leave(bo), Action::HandOver(bo, bully)];
    let own_removal = Request::Remove(start.host.listing.evening.members[1].id);
    let (keys, mut own_moves) = (start.keys(1), 0);
    for request in actions.map(|action| act(start.view(), action)).into_iter().chain([own_removal])
    {
        let call = encode(&start.call(100, Bare::stay(Some((1, Wish::Request(request))))));
        for (index, byte) in (0..call.len()).flat_map(|at| [0, 1, 2, 3, 9].map(|byte| (at, byte))) {
            let (mut bare, mut call) = (Bare::playing(1), call.clone());
            call[index] = byte;
            bare.receive(&keys.identity, &keys.post(&call));
            for event in bare.view().history() {
                let is_own =
                    matches!(*event, Event::Left(it) | Event::HandedOver(it, _) if it == bo);
                assert!(is_own, "{event:?} came of {call:?}");
                own_moves += 1;
            }
            let listed = names(&bare.host.listing);
            assert!(listed.contains(&"Ada") && listed.contains(&"Cy"));
        }
    }
    assert!(own_moves > 50, "only {own_moves} altered calls got as far as the game");
}

#[test]
fn an_altered_bulletin_leaves_a_guest_sound() {
    let mut bare = Bare::playing(1);
    (0..5).for_each(|_| bare.turn());
    let guest = stored::write_guest(&bare.guests[2].record);
    bare.ask(&Request::EndGame(bare.view().id()));
    bare.ask(&Request::Start { after: None });
    (0..9).for_each(|_| bare.ask(&act(bare.view(), attack_next(bare.view()))));
    bare.tick();
    let body = bare.host.take_broadcast().unwrap();
    let bulletin = bare.bulletin(&body).unwrap();
    assert!(bulletin.lineup.is_some() && bulletin.steps.len() == 9);
    proptest!(config(3_000), |(edits in edits(), garbage in vec(any::<u8>(), 0..60))| {
        let mut guest = Bare::load_guest(&guest, 1, bare.now);
        prop_assert!(guest.receive(&bare.broadcast(&edited(encode(&bulletin), &edits))));
        guest.receive(&garbage);
        prop_assert!(are_seats_in_view(guest.listing(), guest.view()));
    });
}

#[test]
fn garbage_from_a_guest_changes_nothing() {
    let bare = std::cell::RefCell::new(Bare::playing(1));
    let (keys, before) = (bare.borrow().keys(0), bare.borrow().host.referee.clone());
    proptest!(config(3_000), |(garbage in vec(any::<u8>(), 0..60))| {
        let mut bare = bare.borrow_mut();
        bare.receive(&keys.identity, &garbage);
        bare.receive(&keys.identity, &keys.post(&garbage));
        prop_assert_eq!(&bare.host.referee, &before);
    });
}

#[test]
fn a_stored_form_that_is_cut_off_is_refused_and_an_altered_one_is_sound() {
    let mut world = World::with_guests(&["Ada", "Bo"]);
    world.start();
    (0..5).for_each(|_| assert!(world.turn()));
    let (host, guest, saved) = (&world.stored[&HOST], &world.stored[&0], world.host.referee());
    let resume_host = |line: &str| Host::resume(line, Some(saved.clone()), seed(1), START).ok();
    let resume_guest = |line: &str| Guest::resume(line, seed(1), START);
    proptest!(config(3_000), |(edits in edits(), cut: Index, garbage in ".{0,40}")| {
        for line in [&host[..cut.index(host.len())], &garbage, guest] {
            prop_assert!(resume_host(line).is_none());
        }
        for line in [&guest[..cut.index(guest.len())], &garbage, host] {
            prop_assert!(resume_guest(line).is_none());
        }
        if let Some(mut host) = resume_host(&edited_line(host, &edits)) {
            let mut random = keys::random(seed(1), START);
            host.handle(Input::Tick, &mut outside(&mut random), START);
            host.take_outputs();
            host.ask(&Request::Shuffle, &mut outside(&mut random), START).unwrap();
            prop_assert!(resume_host(&host.store()).is_some());
        }
        if let Some(guest) = resume_guest(&edited_line(guest, &edits)) {
            prop_assert!(are_seats_in_view(guest.listing(), guest.view()));
        }
    });
}
