//! What the page says before it does something that cannot be undone.

use game_logic::SeatView;

use super::{Sentence, count};
use crate::state::Saved;

pub const ABANDON: &str =
    "Nobody wins, and it will not count in the hall of fame. There is no undo.";
pub const CLEAR_HALL_OF_FAME: &str =
    "Everyone’s games, wins and kills will be forgotten. There is no undo.";
pub const LEAVING: &str = "The others play on. There is no coming back.";
pub const EXPORTING: &str = "One file holds the game, the roster and the hall of fame. Use it to change phone, or as a backup: Safari clears a site’s storage after a week without a visit.";

pub fn import(offered: &Saved) -> String {
    let game = match &offered.table {
        Some(table) => format!(
            "a game of {} after {}",
            table.seats().len(),
            count(table.turns_played(), "turn", "turns")
        ),
        None => "no game".to_owned(),
    };
    let famous = count(offered.hall_of_fame.records().len() as u32, "person", "people");
    format!(
        "The file holds {game}, a roster of {} and {famous} in the hall of fame. It will replace the game, roster, hall of fame and settings that are here now.",
        offered.roster.rows().len(),
    )
}

pub fn leave(leaver: &SeatView) -> Sentence {
    Sentence::about(leaver, ["{} leaves the game", "Leave the game"], &[])
}
