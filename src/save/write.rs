//! Writes the current format.

use game_logic::Game;
use ladder::RUNGS;
use referee::Referee;

use super::{
    MAX_BYTES,
    document::{Document, FORMAT, StoredRow, StoredRung, VERSION},
    migrate::EarlierGames,
};
use crate::state::{Occasion, Progress, Snapshot};

/// `None` if it is too large to be read back.
pub fn write(snapshot: &Snapshot) -> Option<String> {
    let Snapshot { occasion, ladder, roster, hall_of_fame, settings } = snapshot;
    let referee = occasion.as_ref().map(Occasion::referee);
    let implied = referee.and_then(Referee::view).map(|view| EarlierGames::default().evening(view));
    let rows = roster.rows().iter().chain(roster.hidden_rows()).map(|row| StoredRow {
        name: row.name.clone(),
        character: row.character,
        computer: row.computer,
    });
    let tried = RUNGS.iter().zip(ladder.0).filter(|(_, progress)| *progress != Progress::default());
    let document = Document {
        format: FORMAT.to_owned(),
        version: VERSION,
        game: referee.and_then(Referee::game).map(Game::save),
        roster: rows.collect(),
        player_count: roster.rows().len() as u32,
        quick_game: roster.rules.quick_game(),
        literal_zombies: roster.rules.literal_zombies(),
        brawl: roster.rules.brawl(),
        rung: occasion.as_ref().and_then(Occasion::rung).map(|rung| RUNGS[rung].key.to_owned()),
        evening: referee.map(Referee::evening).filter(|&it| Some(it) != implied.as_ref()),
        ladder: tried
            .map(|(rung, Progress { tries, is_won })| StoredRung {
                rung: rung.key.to_owned(),
                tries,
                won: is_won,
            })
            .collect(),
        hall_of_fame: hall_of_fame.players().to_vec(),
        settings: *settings,
    };
    serde_json::to_string(&document).ok().filter(|text| text.len() <= MAX_BYTES)
}
