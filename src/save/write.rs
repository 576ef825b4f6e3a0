//! Writes the current format.

use ladder::RUNGS;
use referee::{AnyGame, Mode, Referee};

use super::{
    MAX_BYTES, daily,
    document::{Document, EarlierGames, FORMAT, StoredRow, StoredRung, VERSION},
    json::Object,
};
use crate::state::{Occasion, Progress, Snapshot};

/// `None` if it is too large to be read back.
pub fn write(snapshot: &Snapshot) -> Option<String> {
    let Snapshot { occasion, ladder, attempt, calendar, roster, hall_of_fame, settings } = snapshot;
    let referee = occasion.as_ref().map(Occasion::referee);
    let implied = referee.and_then(Referee::view).map(|view| EarlierGames::default().evening(view));
    let rows = roster.rows().iter().chain(roster.hidden_rows()).map(|row| StoredRow {
        name: row.name.clone(),
        character: row.character,
        computer: row.computer,
    });
    let tried = RUNGS.iter().zip(ladder.0).filter(|(_, progress)| *progress != Progress::default());
    let rules = roster.mode.rules().unwrap_or_default();
    let evening = referee.map(Referee::evening).filter(|&it| Some(it) != implied.as_ref());
    let document = Document {
        format: FORMAT.to_owned(),
        version: VERSION,
        game: referee.and_then(Referee::game).map(AnyGame::save),
        roster: rows.map(Object).collect(),
        player_count: roster.rows().len() as u32,
        quick_game: rules.quick_game(),
        literal_zombies: rules.literal_zombies(),
        brawl: Some(rules.brawl()),
        showdown: roster.mode == Mode::Showdown,
        rung: Some(
            occasion.as_ref().and_then(Occasion::rung).map(|rung| RUNGS[rung].key.to_owned()),
        ),
        evening: None,
        members: Some(evening.map(|evening| evening.to_line())),
        ladder: Some(
            tried
                .map(|(rung, Progress { tries, is_won })| StoredRung {
                    rung: rung.key.to_owned(),
                    tries,
                    won: is_won,
                })
                .map(Object)
                .collect(),
        ),
        daily: daily::write(attempt.as_ref(), calendar),
        hall_of_fame: hall_of_fame.players().iter().cloned().map(Object).collect(),
        settings: Object(*settings),
    };
    serde_json::to_string(&document).ok().filter(|text| text.len() <= MAX_BYTES)
}
