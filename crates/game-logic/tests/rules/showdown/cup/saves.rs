//! What a release has stored must open in every later one: never edit the files that these read.

use std::fmt::Write;

use super::*;

/// A Cup of five at a table of five, a game to a line. It has every twist, a stand-in and a leaver.
const GOLDEN: &str = include_str!("../../../data/golden-cup-v4.save");
const GOLDEN_STORY: &str = include_str!("../../../data/golden-cup-v4.txt");
/// Its game of Partners part of the way through, with picks open.
const UNFINISHED: &str = include_str!("../../../data/unfinished-cup-v4.save");

fn story(games: &[Showdown]) -> String {
    let (mut cup, mut text) = (Cup::new(5), String::new());
    for view in games.iter().map(Showdown::view) {
        assert_eq!(view.cup(), Some(&cup.setup(view.twist())));
        writeln!(text, "{:?}: standings {:?}", view.twist(), view.cup().unwrap().standings())
            .unwrap();
        for round in view.rounds() {
            let tell = |it: Read| {
                format!("{} {:?} {} +{}", it.by.index(), it.kind, it.on.index(), it.points)
            };
            let reads: Vec<_> = view.reads(round).map(tell).collect();
            writeln!(text, "  round {}: [{}]", round.number, reads.join(", ")).unwrap();
        }
        cup.count(view);
        let (winners, order) = (Vec::from_iter(view.winners()), view.finishing_order());
        let points = Vec::from_iter(cup.scores.iter().map(|(_, score)| score.points));
        writeln!(text, "  winners {winners:?}, order {order:?}, points {points:?}").unwrap();
    }
    text + &format!("champions {:?}\n", cup.champions())
}

#[test]
fn the_golden_cup_replays_and_scores_as_it_was_played() {
    let games: Vec<_> = GOLDEN.lines().map(|save| Showdown::load(save).unwrap()).collect();
    assert_eq!(story(&games), GOLDEN_STORY.replace("\r\n", "\n"));
    assert!(games.iter().map(Showdown::save).eq(GOLDEN.lines()));
    let unfinished = Showdown::load(UNFINISHED.trim()).unwrap();
    assert!(games.iter().any(|it| it.view().history().starts_with(unfinished.view().history())));
    assert_eq!(unfinished.save(), UNFINISHED.trim());
}

#[test]
fn a_cups_game_has_a_format_of_its_own() {
    let save = GOLDEN.lines().next().unwrap();
    assert!(save.starts_with("los4.") && Showdown::is_save(save));
    assert_eq!(Game::load(save).unwrap_err(), LoadError::NotASave);
    assert_eq!(Showdown::load(&save.replacen("los4", "los3", 1)).unwrap_err(), LoadError::Damaged);
    for length in "los4.".len()..save.len() {
        assert_eq!(Showdown::load(&save[..length]).unwrap_err(), LoadError::Damaged);
    }
}
