//! How long the page waits before a move that nobody has to tap for.

use game_logic::{Outcome, Turn};

use super::Play;
use crate::state::Pace;

/// Long enough to read an outcome.
const READING_MILLISECONDS: u32 = 1_300;
const FAST_MILLISECONDS: u32 = 450;
/// Whoever has lined up a move is watching, and needs less.
const LINED_UP_MILLISECONDS: u32 = 1_100;
/// Long enough for a person to take in that they are out.
const KNOCKOUT_MILLISECONDS: u32 = 4_000;

impl Play {
    /// On a computer player's turn, the milliseconds to wait before it moves.
    pub(super) fn computer_pause(&self, pace: Pace) -> Option<u32> {
        let table = self.table();
        let follows_a_person =
            table.last_turn().is_some_and(|turn| table[turn.attacker].computer().is_none());
        Some(self.allowing_for_drama(match pace {
            _ if !table.is_computers_turn() => return None,
            _ if self.is_skipping => 0,
            _ if table.person_just_out().is_some() => return Some(KNOCKOUT_MILLISECONDS),
            _ if follows_a_person || table.has_just_struck_a_person() => READING_MILLISECONDS,
            Pace::Normal => READING_MILLISECONDS,
            // With nobody left to wait for, the setting would skip what people stayed to watch.
            Pace::Skip if table.next_person().is_some() => 0,
            Pace::Fast | Pace::Skip => FAST_MILLISECONDS,
        }))
    }

    /// Once a lined-up move is due, the milliseconds for which the last outcome shows first.
    pub(super) fn lined_up_pause(&self) -> Option<u32> {
        let is_due = self.lined_up().is_some() && self.table().is_viewers_turn();
        is_due.then(|| self.allowing_for_drama(LINED_UP_MILLISECONDS))
    }

    /// A death or a turning takes longer to play out, and the start of the final duel follows it.
    fn allowing_for_drama(&self, pause: u32) -> u32 {
        let is_dramatic = |turn: &Turn| turn.outcome.is_kill() || turn.outcome == Outcome::Turned;
        match self.table() {
            table if table.has_just_come_to_a_duel() => pause * 13 / 4,
            table if table.last_turn().is_some_and(is_dramatic) => pause * 7 / 4,
            _ => pause,
        }
    }
}
