//! The earlier formats, and how each becomes the next.

use game_logic::{Phase, View};
use referee::Evening;
use serde::Deserialize;

use super::document::{Document, StoredRow};
use crate::state::{PlayerTotals, Settings};

#[derive(Deserialize)]
pub struct Version1 {
    format: String,
    version: u32,
    #[serde(deserialize_with = "Option::deserialize")]
    game: Option<String>,
    roster: Vec<StoredRow>,
    player_count: u32,
    quick_game: bool,
    literal_zombies: bool,
    hall_of_fame: Vec<PlayerTotals>,
    settings: Settings,
}

pub type Version2 = Document<EarlierGames>;

/// Format 2's score of the games before the present one, with the wins by seat.
#[derive(Default, Deserialize)]
pub struct EarlierGames {
    games: u32,
    wins: Vec<u32>,
}

impl From<Version1> for Version2 {
    fn from(old: Version1) -> Self {
        Self {
            format: old.format,
            version: old.version,
            game: old.game,
            roster: old.roster,
            player_count: old.player_count,
            quick_game: old.quick_game,
            literal_zombies: old.literal_zombies,
            brawl: false,
            rung: None,
            evening: None,
            ladder: Vec::new(),
            hall_of_fame: old.hall_of_fame,
            settings: old.settings,
        }
    }
}

impl EarlierGames {
    /// Each seat becomes a member, and the present game is counted if it is over.
    pub fn evening(&self, view: &View) -> Evening {
        let mut evening = Evening::of_game(view);
        evening.games = self.games.saturating_add(matches!(view.phase(), Phase::Won(_)).into());
        for (member, seat) in evening.members.iter_mut().zip(view.seats()) {
            let has_won = view.phase() == Phase::Won(seat.seat()) && !seat.is_handed_over();
            let earlier = self.wins.get(seat.seat().index()).copied().unwrap_or(0);
            member.wins = earlier.saturating_add(has_won.into());
        }
        evening
    }
}
