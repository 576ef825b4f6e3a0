//! The document's fields, in every format. One type for all of them keeps the page's download small.

use game_logic::Personality;
use referee::Character;
use serde::{Deserialize, Deserializer, Serialize};

use super::json::{self, Object};
use crate::state::{FieldFault, PlayerTotals, ReadError, Settings};

pub const FORMAT: &str = "last-one-standing";
pub const VERSION: u32 = 3;

/// `Option::deserialize` makes a field that may be `null` one that must still be there. A field
/// that only some formats have is `None` where it is missing.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Document {
    pub format: String,
    pub version: u32,
    #[serde(deserialize_with = "Option::deserialize")]
    pub game: Option<String>,
    pub roster: Vec<Object<StoredRow>>,
    pub player_count: u32,
    pub quick_game: bool,
    pub literal_zombies: bool,
    #[serde(default, deserialize_with = "present")]
    pub brawl: Option<bool>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub showdown: bool,
    /// Rungs are stored by key, so that a release can reorder them.
    #[serde(default, deserialize_with = "present")]
    pub rung: Option<Option<String>>,
    #[serde(default, deserialize_with = "present", skip_serializing)]
    pub evening: Option<Option<Object<EarlierGames>>>,
    /// The evening's line. It is `null` if that follows from the game, as in a first one on one phone.
    #[serde(default, deserialize_with = "present")]
    pub members: Option<Option<String>>,
    #[serde(default, deserialize_with = "present")]
    pub ladder: Option<Vec<Object<StoredRung>>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<String>,
    pub hall_of_fame: Vec<Object<PlayerTotals>>,
    pub settings: Object<Settings>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredRow {
    pub name: String,
    pub character: Character,
    #[serde(deserialize_with = "Option::deserialize")]
    pub computer: Option<Personality>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredRung {
    pub rung: String,
    pub tries: u32,
    pub won: bool,
}

/// Format 2's score of the games before the present one, with the wins by seat.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EarlierGames {
    pub games: u32,
    pub wins: Vec<u32>,
}

fn present<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    field: D,
) -> Result<Option<T>, D::Error> {
    T::deserialize(field).map(Some)
}

impl Document {
    /// Refuses a document that lacks a field of its format, or has one of another.
    pub fn check_fields(&self) -> Result<(), ReadError> {
        let fields = [
            ("brawl", self.brawl.is_some(), self.version >= 2),
            ("showdown", self.showdown, self.showdown && self.version >= 3),
            ("rung", self.rung.is_some(), self.version >= 2),
            ("evening", self.evening.is_some(), self.version == 2),
            ("members", self.members.is_some(), self.version >= 3),
            ("ladder", self.ladder.is_some(), self.version >= 2),
        ];
        match fields.into_iter().find(|&(_, is_there, belongs)| is_there != belongs) {
            Some((name, true, _)) => Err(json::field(name, FieldFault::Unknown)),
            Some((name, false, _)) => Err(json::field(name, FieldFault::Missing)),
            None => Ok(()),
        }
    }
}
