//! What a release has stored must open in every later one: never edit the files that these read.

use std::fmt::Write;

use super::*;

/// Every kind of event and of strike, and a rising, played to its end.
const GOLDEN: &str = include_str!("../../data/golden-showdown-v3.save");
const GOLDEN_HISTORY: &str = include_str!("../../data/golden-showdown-v3.txt");
/// The same game part of the way through, with picks open.
const UNFINISHED: &str = include_str!("../../data/unfinished-showdown-v3.save");

/// Less each fate's decay, which the files do not have.
fn history(view: &ShowdownView) -> String {
    let mut text = String::new();
    view.history().iter().for_each(|event| writeln!(text, "{event:?}").unwrap());
    for fate in view.rounds().flat_map(|round| &round.fates) {
        text = text.replace(
            &format!(
                ", decay_before: {:?}, decay_after: {:?}",
                fate.decay_before, fate.decay_after
            ),
            "",
        );
    }
    text
}

#[test]
fn the_golden_showdown_replays_as_it_was_played() {
    let game = Showdown::load(GOLDEN.trim()).unwrap();
    assert_eq!(history(game.view()), GOLDEN_HISTORY.replace("\r\n", "\n"));
    assert_eq!(game.save(), GOLDEN.trim());
    let unfinished = Showdown::load(UNFINISHED.trim()).unwrap();
    assert!(game.view().history().starts_with(unfinished.view().history()));
    assert_eq!(unfinished.save(), UNFINISHED.trim());
}

#[test]
fn a_refused_showdown_names_its_cause() {
    let golden = GOLDEN.trim();
    let classic = include_str!("../../data/golden-v1.save").trim();
    assert!(Showdown::is_save(golden) && !Showdown::is_save(classic));
    for (save, error) in [
        (classic.to_owned(), LoadError::NotASave),
        (classic.replacen("los1", "los3", 1), LoadError::Damaged),
        (golden.replacen("los3", "los4", 1), LoadError::Damaged),
        (golden.replacen("los3", "los5", 1), LoadError::NewerVersion(5)),
        ("x".repeat(MAX_SAVE_BYTES + 1), LoadError::TooLarge),
    ] {
        assert_eq!(Showdown::load(&save).unwrap_err(), error);
    }
    for length in "los3.".len()..golden.len() {
        assert_eq!(Showdown::load(&golden[..length]).unwrap_err(), LoadError::Damaged);
    }
}
