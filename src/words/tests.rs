use game_logic::{Name, Seat, UnicodeTables};

use super::*;
use crate::story::tests::{MO_WINS, played};

#[test]
fn every_turn_says_who_did_what_to_whom_and_what_it_left() {
    let view = played(&MO_WINS);
    let told = |turn: usize| commentary::facts(&view, &view.history()[turn - 1]).to_string();
    assert_eq!(told(1), "Sam hit Mo: now average.");
    assert_eq!(told(5), "Alex hit Mo too hard: now a zombie, and still playing!");
    assert_eq!(told(7), "Sam forfeited the turn.");
    assert_eq!(told(8), "Alex missed Mo: still a zombie.");
    assert_eq!(told(9), "Mo killed Sam: dead, and out of the game.");
    assert_eq!(told(12), "Alex hit Mo: hurt, but still a zombie.");
}

#[test]
fn a_hit_that_changes_no_word_still_counts() {
    let view = played(&[(2, 20), (2, 15), (0, 0), (2, 10)]);
    let told = commentary::facts(&view, view.history().last().unwrap()).to_string();
    assert_eq!(told, "Sam hit Mo: hurt, but still critical.");
}

#[test]
fn a_dozen_misses_get_a_dozen_remarks() {
    let misses = [(1, 0), (2, 0), (0, 0)].repeat(4);
    let remark = |turns| {
        let view = played(&misses[..turns]);
        commentary::remark(&view, view.turns().next_back().unwrap())
    };
    let remarks: std::collections::BTreeSet<_> = (1..=misses.len()).map(remark).collect();
    assert_eq!(remarks.len(), misses.len());
}

#[test]
fn a_name_is_never_a_template_and_keeps_its_own_direction() {
    let names = ["{}", "שרה"].map(|name| Part::Name(Name::new(name, &UnicodeTables).unwrap()));
    assert_eq!(Sentence::new("{} hit {}.", &names).to_string(), "{} hit \u{2068}שרה\u{2069}.");
}

#[test]
fn the_summary_tells_the_whole_game() {
    let view = played(&MO_WINS);
    let expected = "Last One Standing: Mo wins!
The last zombie shambling after 15 turns.

1. Mo: winner, 2 kills
2. Alex: out at turn 15, 0 kills
3. Sam: out at turn 9, 0 kills

Longest undead: Mo, 10 turns
Most misses: Alex, 3 misses
Peacemaker: Sam, 1 forfeit";
    assert_eq!(ending::summary(&view, &view[Seat::new(2)]), expected);
}
