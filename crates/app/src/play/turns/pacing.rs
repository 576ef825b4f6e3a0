//! How long the page waits before a move that nobody has to tap for, in milliseconds.

use game_logic::{Outcome, Turn};

use crate::{Pace, Table};

/// Long enough to read an outcome.
const READING: u32 = 1_300;
const FAST: u32 = 450;
/// Whoever has lined up a move is watching, and needs less.
const LINED_UP: u32 = 1_100;
/// Long enough for a person to take in that they are out.
const KNOCKOUT: u32 = 4_000;

/// `None` unless it is a computer player's turn.
pub(super) fn before_computer(table: &Table, pace: Pace, is_skipping: bool) -> Option<u32> {
    let follows_a_person =
        table.last_turn().is_some_and(|turn| table[turn.attacker].computer().is_none());
    let pause = match pace {
        _ if !table.is_computers_turn() => return None,
        _ if is_skipping => 0,
        _ if table.person_just_out().is_some() => return Some(KNOCKOUT),
        _ if follows_a_person || table.has_just_struck_a_person() => READING,
        Pace::Normal => READING,
        // With nobody left to wait for, the setting would skip what people stayed to watch.
        Pace::Skip if table.next_person().is_some() => 0,
        Pace::Fast | Pace::Skip => FAST,
    };
    Some(allowing_for_drama(table, pause))
}

/// The last outcome shows first.
pub(super) fn before_lined_up(table: &Table) -> u32 {
    allowing_for_drama(table, LINED_UP)
}

/// A death or a turning takes longer to play out, and the start of the final duel follows it.
fn allowing_for_drama(table: &Table, pause: u32) -> u32 {
    let is_dramatic = |turn: &Turn| turn.outcome.is_kill() || turn.outcome == Outcome::Turned;
    if table.has_just_come_to_a_duel() {
        pause * 13 / 4
    } else if table.last_turn().is_some_and(is_dramatic) {
        pause * 7 / 4
    } else {
        pause
    }
}
