//! The document's fields, which are the same for reading and writing.

use game_logic::Personality;
use referee::{Character, Evening};
use serde::{Deserialize, Serialize};

use crate::state::{PlayerTotals, Settings};

pub const FORMAT: &str = "last-one-standing";
pub const VERSION: u32 = 3;

/// `Option::deserialize` makes a field that may be `null` one that must still be there.
#[derive(Serialize, Deserialize)]
pub struct Document<Score = Evening> {
    pub format: String,
    pub version: u32,
    #[serde(deserialize_with = "Option::deserialize")]
    pub game: Option<String>,
    pub roster: Vec<StoredRow>,
    pub player_count: u32,
    pub quick_game: bool,
    pub literal_zombies: bool,
    pub brawl: bool,
    /// Rungs are stored by key, so that a release can reorder them.
    #[serde(deserialize_with = "Option::deserialize")]
    pub rung: Option<String>,
    /// `None` if it follows from the game, as it does for the first of an evening on one phone.
    #[serde(
        deserialize_with = "Option::deserialize",
        bound(deserialize = "Score: Deserialize<'de>")
    )]
    pub evening: Option<Score>,
    pub ladder: Vec<StoredRung>,
    pub hall_of_fame: Vec<PlayerTotals>,
    pub settings: Settings,
}

#[derive(Serialize, Deserialize)]
pub struct StoredRow {
    pub name: String,
    pub character: Character,
    #[serde(deserialize_with = "Option::deserialize")]
    pub computer: Option<Personality>,
}

#[derive(Serialize, Deserialize)]
pub struct StoredRung {
    pub rung: String,
    pub tries: u32,
    pub won: bool,
}
