//! Format 2 added Brawl, the ladder, and a score by seat.

use serde::{Deserialize, Serialize};

use super::{
    save_1::{Row, Settings},
    save_3, save_4,
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Document {
    pub format: String,
    #[serde(rename = "version")]
    pub _version: u32,
    #[serde(deserialize_with = "Option::deserialize")]
    pub game: Option<String>,
    pub roster: Vec<Row>,
    pub player_count: u32,
    pub quick_game: bool,
    pub literal_zombies: bool,
    pub brawl: bool,
    #[serde(deserialize_with = "Option::deserialize")]
    pub rung: Option<String>,
    #[serde(deserialize_with = "Option::deserialize")]
    pub evening: Option<Score>,
    pub ladder: Vec<Rung>,
    pub hall_of_fame: Vec<Totals>,
    pub settings: Settings,
}

/// The games before the present one, with the wins by seat.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    pub games: u32,
    pub wins: Vec<u32>,
}

/// Rungs are stored by key, so that a release can reorder them.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rung {
    pub rung: String,
    pub tries: u32,
    pub won: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Totals {
    pub name: String,
    pub played: u32,
    pub won: u32,
    pub kills: u32,
    pub turned: u32,
    pub character: Option<u8>,
}

impl Document {
    /// Nothing writes format 3's members any longer, so the score goes through that step beside it.
    pub fn migrate(self) -> save_4::Document {
        let Settings { muted, pace } = self.settings;
        let next = save_3::Document {
            format: self.format,
            _version: 3,
            game: self.game,
            roster: self.roster,
            player_count: self.player_count,
            quick_game: self.quick_game,
            literal_zombies: self.literal_zombies,
            brawl: self.brawl,
            showdown: false,
            rung: self.rung,
            members: None,
            ladder: self.ladder,
            daily: None,
            hall_of_fame: self.hall_of_fame,
            settings: save_3::Settings { muted, pace, knows_showdown: false, announcer: false },
        };
        next.migrate(&self.evening.unwrap_or_default())
    }
}
