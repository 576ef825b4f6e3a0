use game_logic::{Event, LoadError, MAX_SAVE_BYTES, Rules};
use proptest::prelude::*;

use super::*;
use crate::cast::Character;

/// Everything that version 1 stores. It never changes: every later release must open it.
const VERSION_1: &str = include_str!("../../../tests/fixtures/save-v1.json");

fn refusal(text: &str) -> Option<ReadError> {
    Saved::from_file(text.as_bytes()).err()
}

#[test]
fn version_1_opens_whole() {
    let mut tab = Tab::open(Saved::from_json(VERSION_1));
    assert_eq!(tab.notice, None);
    assert_eq!(tab.saved.settings, Settings { muted: true, pace: Pace::Fast });
    let both_rules = Rules::STANDARD.with_quick_game(true).with_literal_zombies(true);
    assert_eq!([tab.saved.roster.rules, tab.table().rules()], [both_rules; 2]);

    let records = tab.saved.hall_of_fame.records();
    assert_eq!(records.len(), 4);
    assert_eq!(
        records[0],
        Record { name: "Sam".to_owned(), played: 3, won: 2, kills: 5, turned: 1 }
    );

    let history = tab.table().history();
    assert!(history.contains(&Event::Left(Seat::new(3))));
    assert!(history.contains(&Event::HandedOver(Seat::new(2), Personality::Wildcard)));
    let words: Vec<_> = tab.table().seats().iter().map(|seat| seat.status().word()).collect();
    assert_eq!(
        words,
        ["excellent", "zombie", "excellent", "left", "dead", "average", "very poor", "zombie"]
    );
    assert_eq!(tab.table().turns_played(), 37);

    tab.edit(Edit::Count("9".to_owned()));
    let people = ["Sam", "Zoë", "محمد", "O’Neil"];
    assert_eq!(
        tab.names(),
        [&people[..], &["Wildcard", "Bully", "Avenger", "Tactician", "Hidden"]].concat()
    );
    let rows = tab.saved.roster.rows();
    assert_eq!(
        (rows[0].character, rows[7].computer),
        (Character(20), Some(Personality::Tactician))
    );
}

#[test]
fn a_reload_at_every_turn_changes_no_roll() {
    let mut steady = Tab::playing(&["Sam", "Alex"]);
    let mut shaky = steady.reloaded();
    steady.play_to_the_end();
    while shaky.table().acting().is_some() {
        shaky.act(Action::Attack(shaky.table().moment()));
        shaky = shaky.reloaded();
    }
    assert_eq!(shaky.saved.to_json(), steady.saved.to_json());
}

#[test]
fn an_export_survives_an_editor() {
    let compact = Saved::from_json(VERSION_1).ok().unwrap().to_json();
    let windows = format!("\u{FEFF}{}", VERSION_1.replace('\n', "\r\n").replace("  ", "\t"));
    let utf16 = |unit: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(unit).collect();
    for file in [windows.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        assert_eq!(Saved::from_file(&file).map(|saved| saved.to_json()), Ok(compact.clone()));
    }
}

#[test]
fn refusals_name_their_cause() {
    let changed = |from, to| VERSION_1.replacen(from, to, 1);
    let cases = [
        (" \n".to_owned(), ReadError::Empty),
        (VERSION_1[..200].to_owned(), ReadError::CutOff),
        ("hello".to_owned(), ReadError::NotJson { line: 1, column: 1 }),
        (r#"{"name": "another file"}"#.to_owned(), ReadError::NotOurs),
        (changed("last-one-standing", "chess"), ReadError::NotOurs),
        (changed(r#""version": 1"#, r#""version": 2, "new": []"#), ReadError::NewerVersion(2)),
        (changed(r#""player_count": 8"#, r#""player_count": 10"#), ReadError::Roster),
        (changed("los1.", "los1.AAAA"), ReadError::Game(LoadError::Damaged)),
        (" ".repeat(MAX_SAVE_BYTES) + VERSION_1, ReadError::TooLarge),
    ];
    for (text, cause) in cases {
        assert_eq!(refusal(&text), Some(cause));
    }
    assert_eq!(Saved::from_file(b"\x89PNG").err(), Some(ReadError::NotText));
}

#[test]
fn no_field_can_go_missing_unnoticed() {
    let document: serde_json::Map<_, _> = serde_json::from_str(VERSION_1).unwrap();
    for field in document.keys().filter(|field| !["format", "version"].contains(&field.as_str())) {
        let mut without = document.clone();
        without.remove(field);
        let cause = refusal(&serde_json::to_string(&without).unwrap());
        assert!(matches!(cause, Some(ReadError::Field(words)) if words.contains(field)), "{field}");
    }
}

#[test]
fn a_damaged_game_does_not_take_the_roster_and_records_with_it() {
    let tab = Tab::open(Saved::from_json(&VERSION_1.replace("los1.", "los1.AAAA")));
    assert_eq!(tab.notice, Some(Notice::SetAside(ReadError::Game(LoadError::Damaged))));
    assert_eq!(tab.screen().name(), "lobby");
    assert_eq!((tab.names().len(), tab.saved.hall_of_fame.records().len()), (8, 4));
}

#[test]
fn an_import_asks_first_and_then_replaces_everything() {
    let mut tab = Tab::playing(&["Ida", "Max"]);
    tab.leave(0);
    let before = tab.saved.to_json();
    let offered = Saved::from_file(VERSION_1.as_bytes()).unwrap();
    tab.act(Action::OfferImport(Ok(offered.clone())));
    assert_eq!(tab.saved.to_json(), before);
    tab.act(Action::ConfirmImport);
    assert_eq!(tab.saved.to_json(), offered.to_json());
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2_000,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_mutated_document_is_refused_or_can_be_played(
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..4_usize, "[ -~é]{0,2}|[0-9]{1,11}|null"), 1..3),
    ) {
        let mut file = VERSION_1.as_bytes().to_vec();
        for (place, removed, inserted) in edits {
            let start = place.index(file.len() - removed);
            file.splice(start..start + removed, inserted.bytes());
        }
        if let Ok(saved) = Saved::from_file(&file) {
            let mut tab = Tab::open(Ok(saved));
            prop_assert_eq!(tab.reloaded().saved.to_json(), tab.saved.to_json());
            tab.leave(7);
            tab.play_to_the_end();
            prop_assert_eq!(tab.screen().name(), "finale");
        }
    }
}
