//! Saves that pass the checksum but are wrong inside, which only this module can forge.

use proptest::{collection::vec, prelude::*, sample::Index, test_runner::RngSeed};

use super::*;
use crate::{Personality, Rules, Seat, UnicodeTables, testing};

fn record() -> Record {
    let mut game = testing::game(&[Some(Personality::Wildcard); 3], Rules::STANDARD, 1);
    while game.view().turns_played() < 30 && testing::step(&mut game) {}
    Record::of(&game)
}

fn load_changed(change: impl FnOnce(&mut Record)) -> Result<Game, LoadError> {
    let mut record = record();
    change(&mut record);
    Game::load(&seal(&record))
}

#[test]
fn an_impossible_setup_is_refused() {
    let changes: [fn(&mut Record); 6] = [
        |record| record.first = 3,
        |record| record.seats.truncate(1),
        |record| record.seats[0].computer = 5,
        |record| record.seats[0].name.clear(),
        |record| record.seats[0].name.push('\n'),
        |record| record.seats[0].name = "x".repeat(1025),
    ];
    for change in changes {
        assert_eq!(load_changed(change).unwrap_err(), LoadError::ImpossibleSetup);
    }
}

#[test]
fn an_impossible_action_is_refused_by_its_number() {
    let cause = MoveError::NoSuchSeat(Seat(3));
    assert_eq!(
        load_changed(|record| record.actions[4] = 48).unwrap_err(),
        LoadError::ImpossibleAction { number: 5, cause }
    );
}

#[test]
fn too_many_turns_are_refused_before_any_is_replayed() {
    let impossible_turns = |record: &mut Record| record.actions = vec![48; 100_001];
    assert_eq!(load_changed(impossible_turns).unwrap_err(), LoadError::TooManyTurns);
}

#[test]
fn the_rules_for_typed_names_do_not_apply_to_stored_ones() {
    let game = load_changed(|record| {
        record.seats[0].name = "W".repeat(40);
        record.seats[1].name = "w".repeat(40);
    });
    assert_eq!(game.unwrap().view().find_target(&"w".repeat(40), &UnicodeTables), Ok(Seat(1)));
}

fn mutate(mut bytes: Vec<u8>, edits: Vec<(Index, u8, u8)>) -> Vec<u8> {
    for (place, kind, byte) in edits {
        let at = place.index(bytes.len());
        match kind {
            0 => bytes.insert(at, byte),
            1 => _ = bytes.remove(at),
            _ => bytes[at] = byte,
        }
    }
    bytes
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 10_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_mutated_record_is_an_error_or_a_game_that_can_be_played(edits in vec((any::<Index>(), 0..6_u8, any::<u8>()), 1..4)) {
        let bytes = mutate(postcard::to_allocvec(&record()).unwrap(), edits);
        if let Ok(mut game) = Game::load(&seal_bytes(bytes)) {
            while testing::step(&mut game) {}
            let reloaded = Game::load(&game.save()).unwrap();
            prop_assert_eq!(reloaded.view(), game.view());
        }
    }

    #[test]
    fn mutated_text_never_opens_as_another_game(edits in vec((any::<Index>(), 0..6_u8, b'!'..=b'z'), 1..4)) {
        let save = seal(&record());
        let text = String::from_utf8(mutate(save.clone().into_bytes(), edits)).unwrap();
        if let Ok(game) = Game::load(&text) {
            prop_assert_eq!(game.save(), save);
        }
    }
}
