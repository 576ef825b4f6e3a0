//! The save's formats, and what is said of one that cannot be read.

use game_logic::{Event, LoadError};
use proptest::{prelude::*, sample::Index, strategy::ValueTree, test_runner::TestRunner};
use referee::{Evening, stored::evening_2};
use serde_json::{Value, json};

use super::*;
use crate::stored::{MAX_BYTES, read, read_file};

fn evening_in(line: &str) -> Evening {
    evening_2::Evening::from_line(line).unwrap().into()
}

fn refusal(text: &str) -> Option<ReadError> {
    read(text).err().map(|unreadable| unreadable.cause)
}

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// Format 2's fixture, as it is written today.
fn current_format() -> String {
    format!("{:#}", parsed(&Tab::open(VERSION_2).export()))
}

#[test]
fn version_1_opens_whole() {
    let mut tab = Tab::open(VERSION_1);
    assert_eq!((tab.settings.muted, tab.settings.pace), (true, Pace::Fast));
    let both_rules = Rules::STANDARD.with_quick_game(true).with_literal_zombies(true);
    assert_eq!(
        [tab.roster.next_game.mode().rules(), Some(tab.table().rules())],
        [Some(both_rules); 2]
    );

    let name = "Sam".to_owned();
    let sam =
        PlayerTotals { name, played: 3, won: 2, kills: 5, turned: 1, ..PlayerTotals::default() };
    assert_eq!(
        (tab.records.hall_of_fame.players().len(), &tab.records.hall_of_fame.players()[0]),
        (4, &sam)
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

    tab.act(LobbyAction::SetCount(9));
    let people = ["Sam", "Zoë", "محمد", "O’Neil"];
    assert_eq!(
        tab.names(),
        [&people[..], &["Wildcard", "Bully", "Avenger", "Tactician", "Hidden"]].concat()
    );
    let rows = tab.roster.rows();
    assert_eq!(
        (rows[0].character, rows[7].computer),
        (Character::from_number(20), Some(Personality::Tactician))
    );
}

#[test]
fn migrating_version_1_changes_none_of_its_fields() {
    let (old, new) = (parsed(VERSION_1), parsed(&Tab::open(VERSION_1).export()));
    assert_eq!(new["version"], 4);
    for (name, value) in old.as_object().unwrap().iter().filter(|(name, _)| *name != "version") {
        match value.as_object() {
            Some(inner) => inner.iter().for_each(|(key, value)| assert_eq!(new[name][key], *value)),
            None => assert_eq!(new[name], *value, "{name}"),
        }
    }
}

#[test]
fn migrating_version_2_changes_only_the_forms_of_its_score_and_of_you() {
    for text in [VERSION_2, &fixture("release-2/save")] {
        let (mut old, mut new) = (parsed(text), parsed(&Tab::open(text).export()));
        let score = old.as_object_mut().unwrap().remove("evening").unwrap();
        let line = new.as_object_mut().unwrap().remove("members").unwrap();
        let evening = evening_in(line.as_str().unwrap());
        let wins: Vec<_> = evening.members.iter().map(|member| member.wins).collect();
        assert_eq!(json!({"games": evening.games, "wins": wins}), score);
        old["version"] = 4.into();
        for row in old["hall_of_fame"].as_array_mut().unwrap() {
            if row["character"] == 252 {
                (row["character"], row["named"]) = (0.into(), "you".into());
            }
        }
        assert_eq!(new, old);
    }
}

#[test]
fn the_current_format_is_written_back_as_it_was_read() {
    assert_eq!(parsed(&Tab::open(&current_format()).export()), parsed(&current_format()));
}

#[test]
fn each_kind_of_wrong_field_is_named_with_its_path() {
    let number = |most| FieldFault::NotANumber { most };
    for (pointer, value, path, fault) in [
        ("/roster/1/character", json!(256), "roster › 2 › character", number(255)),
        ("/ladder/0/tries", json!(-1), "ladder › 1 › tries", number(u32::MAX)),
        ("/player_count", json!(2.5), "player_count", number(u32::MAX)),
        ("/player_count", json!("1, expected a string"), "player_count", number(u32::MAX)),
        ("/version", json!("3"), "version", number(u32::MAX)),
        ("/game", json!(1), "game", FieldFault::NotText),
        ("/brawl", json!("yes"), "brawl", FieldFault::NotAFlag),
        ("/ladder", json!({}), "ladder", FieldFault::NotAList),
        ("/settings", json!(true), "settings", FieldFault::NotAnObject),
        ("/settings/pace", json!("slow"), "settings › pace", FieldFault::NotAChoice),
        ("/settings/pace", json!(1), "settings › pace", FieldFault::NotAChoice),
        ("/ladder/0/rung", json!("top"), "ladder › 1 › rung", FieldFault::NotAChoice),
        ("/settings", json!({"muted": true}), "settings › pace", FieldFault::Missing),
        (
            "/ladder/0",
            json!({"rung": "", "tries": 1, "won": true, "lost": 1}),
            "ladder › 1 › lost",
            FieldFault::Unknown,
        ),
    ] {
        let mut document = parsed(&current_format());
        *document.pointer_mut(pointer).unwrap() = value;
        let expected = ReadError::Field { path: path.to_owned(), fault };
        assert_eq!(refusal(&document.to_string()), Some(expected));
    }
    let twice = current_format().replacen(r#""muted""#, r#""muted": true, "muted""#, 1);
    let line = twice.lines().position(|line| line.contains("muted")).unwrap() + 1;
    assert_eq!(refusal(&twice), Some(ReadError::RepeatedField { line, column: 26 }));
}

#[test]
fn a_file_in_another_encoding_is_refused_as_that_and_a_photo_is_not_a_save() {
    let picked = |bytes: &[u8]| {
        read_file(&String::from_utf8_lossy(bytes), str::from_utf8(bytes).is_ok()).err()
    };
    let export = Tab::playing(&["Zoë", "Sam \u{FFFD}"]).export();
    let windows_1252: Vec<_> = export.chars().map(|it| u8::try_from(it).unwrap_or(b'?')).collect();
    let unmarked_utf_16: Vec<_> =
        Tab::new().export().encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(picked(export.as_bytes()), None);
    assert_eq!(picked(&windows_1252), Some(ReadError::Encoding));
    assert_eq!(picked(&unmarked_utf_16), Some(ReadError::Encoding));
    assert_eq!(picked(b"\xFF\xD8\xFF\xE0\0\x10JFIF\0"), Some(ReadError::NotOurs));
}

#[test]
fn an_evening_that_does_not_fit_its_game_is_refused() {
    let mut document = parsed(&current_format());
    let line = document["members"].as_str().unwrap().to_owned();
    let mut evening = evening_in(&line);
    evening.members[0].seat = Some(Seat::new(30));
    for line in [evening_2::Evening::from(&evening).to_line(), line[..line.len() - 4].to_owned()] {
        document["members"] = line.into();
        assert_eq!(refusal(&document.to_string()), Some(ReadError::Evening));
    }
}

#[test]
fn a_field_of_another_format_is_refused() {
    for (text, name, value) in [
        (VERSION_1, "brawl", json!(true)),
        (VERSION_2, "showdown", json!(true)),
        (VERSION_2, "members", json!(null)),
        (&current_format(), "evening", json!(null)),
    ] {
        let mut document = parsed(text);
        document[name] = value;
        let expected = ReadError::Field { path: name.to_owned(), fault: FieldFault::Unknown };
        assert_eq!(refusal(&document.to_string()), Some(expected));
    }
}

#[test]
fn a_reload_at_every_turn_changes_no_roll() {
    let mut steady = Tab::playing(&["Sam", "Alex"]);
    let mut shaky = steady.reloaded();
    steady.play_to_the_end();
    while shaky.table().acting().is_some() {
        shaky.play_turn();
        shaky = shaky.reloaded();
    }
    assert_eq!(shaky.export(), steady.export());
}

#[test]
fn refusals_name_their_cause_and_quote_little() {
    let changed = |from, to: &str| VERSION_1.replacen(from, to, 1);
    let field = |path: &str, fault| ReadError::Field { path: path.to_owned(), fault };
    let long = format!("\"{}\"", "x".repeat(100_000));
    let cases = [
        (" \n".to_owned(), ReadError::Empty),
        (
            changed(r#""muted""#, r#""pace": "fast", "muted""#),
            ReadError::RepeatedField { line: 87, column: 10 },
        ),
        ("[".repeat(100_000), ReadError::CutOff),
        (changed(r#""muted""#, "muted"), ReadError::NotJson { line: 86, column: 5 }),
        ("hello".to_owned(), ReadError::NotJson { line: 1, column: 1 }),
        ("[]".to_owned(), ReadError::NotOurs),
        (changed("last-one-standing", "chess"), ReadError::NotOurs),
        (changed(r#""version": 1"#, r#""version": 5, "new": []"#), ReadError::NewerVersion(5)),
        (changed(r#""player_count": 8"#, r#""player_count": 10"#), ReadError::Roster),
        (changed("los1.", "los1.AAAA"), ReadError::Game(LoadError::Damaged)),
        (
            changed("20,", "256,"),
            field("roster › 1 › character", FieldFault::NotANumber { most: 255 }),
        ),
        (changed(r#""fast""#, &long), field("settings › pace", FieldFault::NotAChoice)),
        (
            changed(r#""muted""#, &format!(r#"{long}: 1, "muted""#)),
            field(&format!("settings › {}", "x".repeat(40)), FieldFault::Unknown),
        ),
        (" ".repeat(MAX_BYTES) + VERSION_1, ReadError::TooLarge),
    ];
    for (text, cause) in cases {
        assert_eq!(refusal(&text), Some(cause));
    }
}

#[test]
fn a_file_that_is_cut_off_anywhere_says_so() {
    for (end, _) in VERSION_2.trim_end().char_indices().skip(1) {
        assert_eq!(refusal(&VERSION_2[..end]), Some(ReadError::CutOff), "{}", &VERSION_2[..end]);
    }
}

/// A JSON pointer to each field, however deep.
fn pointers(value: &Value, path: &str) -> Vec<String> {
    let inside = |(key, value): (String, &Value)| {
        let path = format!("{path}/{key}");
        pointers(value, &path).into_iter().chain([path])
    };
    match value {
        Value::Object(fields) => {
            fields.iter().map(|(key, value)| (key.clone(), value)).flat_map(inside).collect()
        }
        Value::Array(items) if !items.is_empty() => pointers(&items[0], &format!("{path}/0")),
        _ => Vec::new(),
    }
}

#[test]
fn no_field_can_go_missing_unnoticed() {
    let optional = ["/format", "/hall_of_fame/0/character"];
    for whole in [VERSION_1, VERSION_2, &current_format()].map(parsed) {
        for pointer in pointers(&whole, "").iter().filter(|one| !optional.contains(&one.as_str())) {
            let (parent, field) = pointer.rsplit_once('/').unwrap();
            let mut document = whole.clone();
            document.pointer_mut(parent).unwrap().as_object_mut().unwrap().remove(field);
            let Some(ReadError::Field { path, fault }) = refusal(&document.to_string()) else {
                panic!("{pointer} was not missed");
            };
            assert!(path.ends_with(field) && fault == FieldFault::Missing, "{pointer}: {path}");
        }
    }
}

#[test]
fn nothing_is_written_that_would_be_refused() {
    let mut document = parsed(&Tab::playing(&["Sam", "Alex"]).export());
    document["hall_of_fame"] =
        json!([{"name": "", "played": 0, "won": 0, "kills": 0, "turned": 0}]);
    document["hall_of_fame"][0]["name"] = "x".repeat(MAX_BYTES - document.to_string().len()).into();
    let mut tab = Tab::open(&document.to_string());
    assert_eq!(tab.export().len(), MAX_BYTES);
    tab.play_turn();
    assert_eq!(tab.unsaved, Some(Unsaved::TooLarge));
    assert!(!tab.act(StorageAction::Export).iter().any(|it| matches!(it, Effect::Download(..))));
}

#[test]
fn a_mutated_document_is_refused_or_can_be_played() {
    let edit = (any::<Index>(), 0..4_usize, "[ -~é]{0,2}|[0-9]{1,11}|null");
    let edits = prop::collection::vec(edit, 1..3);
    let mut runner = TestRunner::deterministic();
    let (original, mut refused, mut changed) = (current_format(), 0, 0);
    for _ in 0..2_000 {
        let mut file: Vec<_> = original.chars().collect();
        for (place, removed, inserted) in edits.new_tree(&mut runner).unwrap().current() {
            let start = place.index(file.len() - removed);
            file.splice(start..start + removed, inserted.chars());
        }
        let text = String::from_iter(file);
        if refusal(&text).is_some() {
            refused += 1;
            continue;
        }
        let mut tab = Tab::open(&text);
        let mut expected = parsed(&text);
        for row in expected["hall_of_fame"].as_array_mut().unwrap() {
            // A character that is unknown is left out.
            row.as_object_mut().unwrap().retain(|_, value| !value.is_null());
        }
        assert_eq!(parsed(&tab.export()), expected, "what opens, opens whole");
        changed += usize::from(parsed(&text) != parsed(&original));
        tab.leave(7);
        tab.play_to_the_end();
    }
    assert!(refused > 1_000 && changed > 10, "{refused} refused, and {changed} opened changed");
}
