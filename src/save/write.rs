//! Writes the current format.

use game_logic::Personality;
use ladder::RUNGS;
use serde::Serialize;

use super::{FORMAT, MAX_BYTES, Saved, VERSION};
use crate::{
    cast::Character,
    state::{Evening, PlayerTotals, Progress},
};

#[derive(Serialize)]
struct Document<'a> {
    format: &'static str,
    version: u32,
    game: Option<String>,
    roster: Vec<StoredRow<'a>>,
    player_count: usize,
    quick_game: bool,
    literal_zombies: bool,
    brawl: bool,
    rung: Option<&'static str>,
    evening: Option<&'a Evening>,
    ladder: Vec<StoredRung>,
    hall_of_fame: &'a [PlayerTotals],
    settings: StoredSettings,
}

#[derive(Serialize)]
struct StoredRow<'a> {
    name: &'a str,
    character: Character,
    computer: Option<Personality>,
}

#[derive(Serialize)]
struct StoredRung {
    rung: &'static str,
    tries: u32,
    won: bool,
}

#[derive(Serialize)]
struct StoredSettings {
    muted: bool,
    pace: &'static str,
}

impl Saved {
    /// `None` if it is too large to be read back.
    pub fn to_json(&self) -> Option<String> {
        let Self { game, rung, evening, ladder, roster, hall_of_fame, settings } = self;
        let tried =
            RUNGS.iter().zip(ladder.0).filter(|(_, progress)| *progress != Progress::default());
        let rows = roster.rows().iter().chain(roster.hidden_rows()).map(|row| StoredRow {
            name: &row.name,
            character: row.character,
            computer: row.computer,
        });
        let document = Document {
            format: FORMAT,
            version: VERSION,
            game: game.as_ref().map(|game| game.save()),
            roster: rows.collect(),
            player_count: roster.rows().len(),
            quick_game: roster.rules.quick_game(),
            literal_zombies: roster.rules.literal_zombies(),
            brawl: roster.rules.brawl(),
            rung: rung.map(|rung| RUNGS[rung].key),
            evening: Some(evening).filter(|evening| **evening != Evening::default()),
            ladder: tried
                .map(|(rung, progress)| StoredRung {
                    rung: rung.key,
                    tries: progress.tries,
                    won: progress.is_won,
                })
                .collect(),
            hall_of_fame: hall_of_fame.players(),
            settings: StoredSettings { muted: settings.muted, pace: settings.pace.key() },
        };
        serde_json::to_string(&document).ok().filter(|text| text.len() <= MAX_BYTES)
    }
}
