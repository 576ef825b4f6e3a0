//! Writes the current format.

use game_logic::Personality;
use serde::Serialize;

use super::{FORMAT, MAX_BYTES, Saved, VERSION};
use crate::{cast::Character, state::PlayerTotals};

#[derive(Serialize)]
struct Document<'a> {
    format: &'static str,
    version: u32,
    game: Option<String>,
    roster: Vec<StoredRow<'a>>,
    player_count: usize,
    quick_game: bool,
    literal_zombies: bool,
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
struct StoredSettings {
    muted: bool,
    pace: &'static str,
}

impl Saved {
    /// `None` if it is too large to be read back.
    pub fn to_json(&self) -> Option<String> {
        let Self { game, roster, hall_of_fame, settings } = self;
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
            hall_of_fame: hall_of_fame.players(),
            settings: StoredSettings { muted: settings.muted, pace: settings.pace.key() },
        };
        serde_json::to_string(&document).ok().filter(|text| text.len() <= MAX_BYTES)
    }
}
