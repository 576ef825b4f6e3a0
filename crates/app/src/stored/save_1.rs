//! The first format of the save.

use game_logic::Personality;
use serde::{Deserialize, Serialize};

use super::save_2;

/// `Option::deserialize` makes a field that may be `null` one that must still be there.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Document {
    format: String,
    #[serde(rename = "version")]
    _version: u32,
    #[serde(deserialize_with = "Option::deserialize")]
    game: Option<String>,
    roster: Vec<Row>,
    player_count: u32,
    quick_game: bool,
    literal_zombies: bool,
    hall_of_fame: Vec<Totals>,
    settings: Settings,
}

/// Every format has these rows.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Row {
    pub name: String,
    pub character: u8,
    #[serde(deserialize_with = "Option::deserialize")]
    pub computer: Option<Personality>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Totals {
    name: String,
    played: u32,
    won: u32,
    kills: u32,
    turned: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    pub muted: bool,
    pub pace: Pace,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pace {
    Normal,
    Fast,
    Skip,
}

impl Document {
    /// Format 2 only added fields.
    pub fn migrate(self) -> save_2::Document {
        let totals = |Totals { name, played, won, kills, turned }| save_2::Totals {
            name,
            played,
            won,
            kills,
            turned,
            character: None,
        };
        save_2::Document {
            format: self.format,
            _version: 2,
            game: self.game,
            roster: self.roster,
            player_count: self.player_count,
            quick_game: self.quick_game,
            literal_zombies: self.literal_zombies,
            brawl: false,
            rung: None,
            evening: None,
            ladder: Vec::new(),
            hall_of_fame: self.hall_of_fame.into_iter().map(totals).collect(),
            settings: self.settings,
        }
    }
}
