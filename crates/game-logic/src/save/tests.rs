//! Saves that pass the checksum but are wrong inside, which only this module can build.

use std::ops::RangeInclusive;

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use super::*;
use crate::{ComputerSeed, Personality, Rules, Seat, UnicodeTables, testing};

fn stored_game() -> StoredGame {
    let mut game = testing::game(&[Some(Personality::Wildcard); 3], Rules::STANDARD, 1);
    while game.view().turns_played() < 30 && testing::step(&mut game) {}
    StoredGame::of(&game)
}

fn load_changed(change: impl FnOnce(&mut StoredGame)) -> Result<Game, LoadError> {
    let mut stored = stored_game();
    change(&mut stored);
    Game::load(&encode(&stored))
}

#[test]
fn an_impossible_setup_is_refused() {
    let changes: [fn(&mut StoredGame); 6] = [
        |stored| stored.first = 3,
        |stored| stored.seats.truncate(1),
        |stored| stored.seats[0].computer = 5,
        |stored| stored.seats[0].name.clear(),
        |stored| stored.seats[0].name.push('\n'),
        |stored| stored.seats[0].name = "x".repeat(1025),
    ];
    for change in changes {
        assert_eq!(load_changed(change).unwrap_err(), LoadError::ImpossibleSetup);
    }
}

#[test]
fn an_impossible_action_is_refused_by_its_number() {
    let cause = MoveError::NoSuchSeat(Seat(3));
    assert_eq!(
        load_changed(|stored| stored.actions[4] = 48).unwrap_err(),
        LoadError::ImpossibleAction { number: 5, cause }
    );
}

#[test]
fn too_many_turns_are_refused_before_any_is_replayed() {
    let impossible_turns = |stored: &mut StoredGame| stored.actions = vec![48; 100_001];
    assert_eq!(load_changed(impossible_turns).unwrap_err(), LoadError::TooManyTurns);
}

#[test]
fn the_rules_for_typed_names_do_not_apply_to_stored_ones() {
    let game = load_changed(|stored| {
        stored.seats[0].name = "W".repeat(40);
        stored.seats[1].name = "w".repeat(40);
    });
    assert_eq!(game.unwrap().view().find_target(&"w".repeat(40), &UnicodeTables), Ok(Seat(1)));
}

/// 10,000 copies of `original`, each changed by inserting, removing or replacing up to three bytes.
pub(crate) fn mutations(
    original: &[u8],
    new_bytes: RangeInclusive<u8>,
) -> impl Iterator<Item = Vec<u8>> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mutate = move || {
        let mut bytes = original.to_vec();
        for _ in 0..rng.random_range(1..=3) {
            let (at, byte) =
                (rng.random_range(0..bytes.len()), rng.random_range(new_bytes.clone()));
            match rng.random_range(0..6) {
                0 => bytes.insert(at, byte),
                1 => _ = bytes.remove(at),
                _ => bytes[at] = byte,
            }
        }
        bytes
    };
    std::iter::repeat_with(mutate).filter(move |bytes| bytes != original).take(10_000)
}

/// The game must hold all that `bytes` do, reach a winner, and load again after that.
fn assert_complete_and_playable(mut game: Game, bytes: &[u8]) {
    // Compared after encoding again, since a number has more than one encoding.
    let (stored, unread) = postcard::take_from_bytes::<StoredGame>(bytes).unwrap();
    assert_eq!((game.save(), unread), (encode(&stored), &[][..]));

    while let Some(action) = Personality::Wildcard.choose_action(game.view(), ComputerSeed(0)) {
        game.play(game.view().moment(), action).unwrap();
    }
    assert_eq!(Game::load(&game.save()).unwrap().view(), game.view());
}

#[test]
fn mutated_content_with_a_right_checksum_is_refused_or_playable() {
    let [mut opened, mut damaged, mut bad_setup, mut bad_action] = [0; 4];
    for bytes in mutations(&postcard::to_allocvec(&stored_game()).unwrap(), 0..=u8::MAX) {
        match Game::load(&line::seal(Format::Classic, bytes.clone())) {
            Ok(game) => {
                assert_complete_and_playable(game, &bytes);
                opened += 1;
            }
            Err(LoadError::Damaged) => damaged += 1,
            Err(LoadError::ImpossibleSetup) => bad_setup += 1,
            Err(LoadError::ImpossibleAction { .. }) => bad_action += 1,
            Err(other) => panic!("{other:?} is not what is wrong with {bytes:?}"),
        }
    }
    let counts = [opened, damaged, bad_setup, bad_action];
    assert!(counts.iter().all(|&count| count >= 100), "a result was barely tested: {counts:?}");
}

#[test]
fn a_mutated_body_is_always_refused_as_damaged() {
    let save = encode(&stored_game());
    let (header, body) = save.split_once('.').unwrap();
    for body in mutations(body.as_bytes(), b'!'..=b'z') {
        let text = format!("{header}.{}", String::from_utf8(body).unwrap());
        assert_eq!(Game::load(&text).err(), Some(LoadError::Damaged), "{text}");
    }
}

#[test]
fn a_mutated_header_opens_only_if_it_still_says_version_1() {
    let save = encode(&stored_game());
    let body = save.strip_prefix("los1.").unwrap();
    for header in mutations(b"los1.", b'!'..=b'z') {
        let header = String::from_utf8(header).unwrap();
        let number = header.strip_prefix("los").and_then(|rest| rest.strip_suffix("1."));
        let says_1 = matches!(number, Some("+" | "0" | "+0" | "00"));
        let reopened = Game::load(&format!("{header}{body}")).ok().map(|game| game.save());
        assert_eq!(reopened.as_ref(), says_1.then_some(&save), "{header}");
    }
}
