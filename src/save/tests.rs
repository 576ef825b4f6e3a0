use game_logic::{Event, Personality, Rules, Seat};
use proptest::{prelude::*, sample::Index, strategy::ValueTree, test_runner::TestRunner};
use referee::Character;
use serde_json::{Value, json};

use super::*;
use crate::{
    state::{LobbyAction, Pace, PlayerTotals, tests::Tab},
    words::problems,
};

// Everything that each format stores. Once released, a fixture never changes.
pub const VERSION_1: &str = include_str!("../../tests/fixtures/save-v1.json");
const VERSION_2: &str = include_str!("../../tests/fixtures/save-v2.json");

fn refusal(text: &str) -> Option<ReadError> {
    Saved::from_json(text).err().map(|unreadable| unreadable.cause)
}

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn version_1_opens_whole() {
    let mut tab = Tab::open(VERSION_1);
    assert_eq!((tab.settings.muted, tab.settings.pace), (true, Pace::Fast));
    let both_rules = Rules::STANDARD.with_quick_game(true).with_literal_zombies(true);
    assert_eq!([tab.lobby.roster.rules, tab.table().rules()], [both_rules; 2]);

    let name = "Sam".to_owned();
    let sam = PlayerTotals { name, played: 3, won: 2, kills: 5, turned: 1, character: None };
    assert_eq!((tab.hall_of_fame.players().len(), &tab.hall_of_fame.players()[0]), (4, &sam));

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
    let rows = tab.lobby.roster.rows();
    assert_eq!(
        (rows[0].character, rows[7].computer),
        (Character(20), Some(Personality::Tactician))
    );
}

#[test]
fn migrating_version_1_changes_none_of_its_fields() {
    let (old, new) = (parsed(VERSION_1), parsed(&Tab::open(VERSION_1).json()));
    assert_eq!(new["version"], 2);
    for (name, value) in old.as_object().unwrap().iter().filter(|(name, _)| *name != "version") {
        match value.as_object() {
            Some(inner) => inner.iter().for_each(|(key, value)| assert_eq!(new[name][key], *value)),
            None => assert_eq!(new[name], *value, "{name}"),
        }
    }
}

#[test]
fn version_2_is_written_back_as_it_was_read() {
    assert_eq!(parsed(&Tab::open(VERSION_2).json()), parsed(VERSION_2));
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
    assert_eq!(shaky.json(), steady.json());
}

#[test]
fn refusals_name_their_cause_in_plain_words() {
    let changed = |from, to: &str| VERSION_1.replacen(from, to, 1);
    let long = format!("\"{}\"", "x".repeat(100_000));
    let cases = [
        (" \n".to_owned(), "It is empty."),
        (changed(r#""muted""#, r#""pace": 1, "muted""#), "is there twice."),
        ("[".repeat(100_000), "It is not valid JSON at line 1, column 33."),
        ("hello".to_owned(), "It is not valid JSON at line 1, column 1."),
        ("\u{FFFD}PNG".to_owned(), "It is not UTF-8 or UTF-16 text."),
        ("[]".to_owned(), "It is not a Last One Standing save."),
        (changed("last-one-standing", "chess"), "It is not a Last One Standing save."),
        (changed(r#""version": 1"#, r#""version": 3, "new": []"#), "game (format 3)."),
        (changed(r#""player_count": 8"#, r#""player_count": 10"#), "2 to 30 players."),
        (changed("los1.", "los1.AAAA"), "The game in it is cut off or damaged."),
        (
            changed("20,", "256,"),
            "roster › 1 › character\u{2069}” should be a whole number from 0 to 255.",
        ),
        (changed(r#""fast""#, &long), "has a value that this game does not know."),
        (
            changed(r#""muted""#, &format!(r#"{long}: 1, "muted""#)),
            "which this game does not know.",
        ),
        (" ".repeat(MAX_BYTES) + VERSION_1, "It is larger than 5 MB."),
    ];
    for (text, ending) in cases {
        let said = problems::unreadable(&refusal(&text).unwrap()).text();
        assert!(said.ends_with(ending) && said.len() < 130, "{said}");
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
    for whole in [VERSION_1, VERSION_2].map(parsed) {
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
    let mut document = parsed(&Tab::playing(&["Sam", "Alex"]).json());
    document["hall_of_fame"] =
        json!([{"name": "", "played": 0, "won": 0, "kills": 0, "turned": 0}]);
    document["hall_of_fame"][0]["name"] = "x".repeat(MAX_BYTES - document.to_string().len()).into();
    let mut tab = Tab::open(&document.to_string());
    assert_eq!(tab.json().len(), MAX_BYTES);
    tab.play_turn();
    assert_eq!(tab.saved().to_json(), None);
}

#[test]
fn a_mutated_document_is_refused_or_can_be_played() {
    let edit = (any::<Index>(), 0..4_usize, "[ -~é]{0,2}|[0-9]{1,11}|null");
    let edits = prop::collection::vec(edit, 1..3);
    let mut runner = TestRunner::deterministic();
    let (mut refused, mut changed) = (0, 0);
    for _ in 0..2_000 {
        let mut file: Vec<_> = VERSION_2.chars().collect();
        for (place, removed, inserted) in edits.new_tree(&mut runner).unwrap().current() {
            let start = place.index(file.len() - removed);
            file.splice(start..start + removed, inserted.chars());
        }
        let text = String::from_iter(file);
        if let Some(cause) = refusal(&text) {
            assert!(problems::unreadable(&cause).text().ends_with('.'));
            refused += 1;
            continue;
        }
        let mut tab = Tab::open(&text);
        assert_eq!(parsed(&tab.json()), parsed(&text), "what opens, opens whole");
        changed += usize::from(parsed(&text) != parsed(VERSION_2));
        tab.leave(7);
        tab.play_to_the_end();
    }
    assert!(refused > 1_000 && changed > 10, "{refused} refused, and {changed} opened changed");
}
