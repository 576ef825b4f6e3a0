//! Every decoder, given garbage and input that is altered, cut off or oversized.

use game_logic::{Game, UnicodeTables};
use proptest::{collection::vec, prelude::*, sample::Index, test_runner::RngSeed};

use super::{bare::Bare, support::*, world::*};
use crate::{
    transport::{
        Envelope,
        mqtt::{self, Incoming, MAX_PACKET_BYTES, Reader},
    },
    wire::{stored, *},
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
    stored::to_line(prefix, edited(stored::from_line(prefix, line).unwrap(), edits))
}

fn is_seat_in_view(member: Option<&Member>, view: Option<&game_logic::View>) -> bool {
    let seats = view.map_or(0, |view| view.seats().len());
    member.and_then(|member| member.seat).is_none_or(|seat| seat.index() < seats)
}

fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(config(3_000))]

    #[test]
    fn any_text_is_a_code_that_prints_back_or_an_error(text in "[0-9a-zA-Z]{12}|.{0,40}") {
        if let Ok(code) = text.parse::<Code>() {
            prop_assert_eq!(code.to_string().parse(), Ok(code));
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
        lengths in vec(prop_oneof![9 => 0..300_usize, 1 => 65_500..65_560_usize], 0..5),
        size in prop_oneof![200..70_000_usize, 1..4_usize],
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
        let guest = Envelope::guest(host.code(), &seed(2));
        let message = host.seal(b"hello", seed(3));
        let cut_off = message[..cut.index(message.len())].to_vec();
        for other in [edited(message.clone(), &edits), cut_off, garbage] {
            prop_assert_eq!(guest.open(&other).is_some(), other == message);
        }
    }

    #[test]
    fn a_cut_off_or_lengthened_message_is_not_read(which: Index, cut: Index) {
        let mut bare = Bare::playing(1);
        bare.turn();
        let damaged = |body: &[u8]| [body[..cut.index(body.len())].to_vec(), [body, &[0]].concat()];
        for body in damaged(which.get::<Vec<u8>>(&bare.notices)) {
            prop_assert!(decode::<((u32, Stamp), Notice)>(&body).is_none());
        }
        for body in damaged(&which.get(&bare.calls).1) {
            prop_assert!(decode::<(u32, Call)>(&body).is_none());
        }
    }

    #[test]
    fn an_altered_call_never_moves_another_seat(edits in edits(), garbage in vec(any::<u8>(), 0..60)) {
        let mut bare = Bare::playing(1);
        let action = attack_next(bare.game.as_ref().unwrap().view());
        bare.guests[1].act(action);
        let call = edited(bare.guests[1].take_call().unwrap(), &edits);
        bare.call(1, &call);
        bare.call(1, &garbage);
        bare.settle();
        let view = bare.game.as_ref().unwrap().view();
        prop_assert_eq!(acting(view).map(|seat| seat.index()), Some(0));
    }

    #[test]
    fn an_altered_notice_leaves_a_guest_sound(edits in edits(), garbage in vec(any::<u8>(), 0..60)) {
        let mut bare = Bare::playing(1);
        (0..5).for_each(|_| bare.turn());
        bare.host.owed = Needs { head: true, roster: true, events_from: Some(0) };
        bare.game = Some(new_game(bare.host.next_game().unwrap(), 2));
        for _ in 0..9 {
            let view = bare.game.as_ref().map(Game::view).unwrap();
            let request = Request { moment: view.moment(), action: attack_next(view) };
            play(&mut bare.game, request);
        }
        bare.sync();
        let guest = &mut bare.guests[2];
        guest.receive(&edited(bare.host.take_notice().unwrap(), &edits));
        guest.receive(&garbage);
        prop_assert!(is_seat_in_view(guest.member(), guest.view()));
    }
}

#[test]
fn a_stored_form_that_is_cut_off_is_refused_and_an_altered_one_is_sound() {
    let mut world = World::with_guests(&["Ada", "Bo"]);
    world.start();
    (0..5).for_each(|_| assert!(world.turn()));
    let (host, guest, view) = (&world.stored[&HOST], &world.stored[&0], Some(world.view()));
    let resume_host = |line: &str| Host::resume(line, view, &UnicodeTables, seed(1), START);
    let resume_guest = |line: &str| Guest::resume(line, seed(1), START);
    proptest!(config(3_000), |(edits in edits(), cut: Index, garbage in ".{0,40}")| {
        for line in [&host[..cut.index(host.len())], &garbage, guest] {
            prop_assert!(resume_host(line).is_none());
        }
        for line in [&guest[..cut.index(guest.len())], &garbage, host] {
            prop_assert!(resume_guest(line).is_none());
        }
        if let Some(mut host) = resume_host(&edited_line(host, &edits)) {
            host.handle(Input::Tick, view, START);
            host.take_outputs();
            host.next_game().ok();
            prop_assert!(resume_host(&host.store()).is_some());
        }
        if let Some(guest) = resume_guest(&edited_line(guest, &edits)) {
            prop_assert!(is_seat_in_view(guest.member(), guest.view()));
        }
    });
}
