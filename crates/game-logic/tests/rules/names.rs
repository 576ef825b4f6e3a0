//! The browser tests run the same cases against the page's own Unicode.

use game_logic::*;
use serde::Deserialize;

#[derive(Deserialize)]
struct Names {
    same: Vec<[String; 2]>,
    different: Vec<[String; 2]>,
    allowed: Vec<String>,
    refused: Vec<Refused>,
}

#[derive(Deserialize)]
struct Refused {
    typed: String,
    times: Option<usize>,
    because: String,
}

fn names() -> Names {
    serde_json::from_str(include_str!("../data/names.json")).unwrap()
}

#[test]
fn names_that_read_alike_are_duplicates_and_find_each_other() {
    for [first, second] in names().same {
        let checked = Name::check_all(&["Other", &first, &second], &UnicodeTables);
        assert_eq!(checked[2], Err(NameError::Duplicate(1)), "{first} and {second}");

        let entrants = checked.into_iter().flatten().map(Entrant::new).collect();
        let game = crate::support::seeded(Setup::new(entrants, Rules::STANDARD).unwrap(), 0);
        assert_eq!(game.view().find_target(&second, &UnicodeTables), Ok(Seat::new(1)));
    }
}

#[test]
fn every_letter_in_unicode_is_the_same_name_in_either_case() {
    let key = |text: &str| NameKey::new(text, &UnicodeTables);
    let is_told_apart = |letter: &char| {
        let text = letter.to_string();
        [text.to_uppercase(), text.to_lowercase()]
            .iter()
            .any(|other_case| *other_case != text && key(other_case) != key(&text))
    };
    assert_eq!(('\0'..=char::MAX).filter(is_told_apart).collect::<String>(), "");
}

#[test]
fn names_that_read_differently_can_share_a_table() {
    for [first, second] in names().different {
        assert!(
            Name::check_all(&[&first, &second], &UnicodeTables).iter().all(Result::is_ok),
            "{first} and {second}"
        );
    }
}

#[test]
fn allowed_names_are_kept_as_typed() {
    for typed in names().allowed {
        assert_eq!(Name::new(&typed, &UnicodeTables).unwrap().as_str(), typed);
    }
}

#[test]
fn refused_names_say_why() {
    for Refused { typed, times, because } in names().refused {
        let error = Name::new(&typed.repeat(times.unwrap_or(1)), &UnicodeTables).unwrap_err();
        assert!(error.to_string().contains(&because), "{typed:?}: {error}");
    }
}

#[test]
fn names_are_checked_with_a_unicode_of_ones_own() {
    struct Ascii;

    impl Unicode for Ascii {
        fn normalise(&self, text: &str) -> String {
            text.to_ascii_lowercase()
        }

        fn count_graphemes(&self, text: &str) -> usize {
            text.len()
        }
    }

    let (long, large) = ("x".repeat(25), "x".repeat(1025));
    assert_eq!(
        Name::check_all(&[" Sam ", "SAM", " ", "a\tb", &long, &large], &Ascii),
        [
            Ok(crate::support::name("Sam")),
            Err(NameError::Duplicate(0)),
            Err(NameError::Blank),
            Err(NameError::ControlCharacter),
            Err(NameError::TooLong),
            Err(NameError::TooLarge),
        ]
    );
}

#[test]
fn a_name_cannot_reorder_the_sentence_around_it() {
    assert_eq!(Name::new(" \u{2069}\u{202E}Sam ", &UnicodeTables).unwrap().as_str(), "Sam");
}
