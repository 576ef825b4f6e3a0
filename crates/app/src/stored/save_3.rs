//! Format 3 added Showdown and the Daily, and replaced the score by seat with members.

use game_logic::PublicView;
use referee::{
    AnyGame, AnyView, Character, Evening,
    stored::{evening_1, evening_2},
};
use serde::{Deserialize, Serialize};

use super::{
    save_1::{Pace, Row},
    save_2::{Rung, Score, Totals},
    save_4,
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
    #[serde(default)]
    pub showdown: bool,
    #[serde(deserialize_with = "Option::deserialize")]
    pub rung: Option<String>,
    /// It is `null` if it follows from the game, as in a first one on one phone.
    #[serde(deserialize_with = "Option::deserialize")]
    pub members: Option<String>,
    pub ladder: Vec<Rung>,
    pub daily: Option<String>,
    pub hall_of_fame: Vec<Totals>,
    pub settings: Settings,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    pub muted: bool,
    pub pace: Pace,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub knows_showdown: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub announcer: bool,
}

impl Document {
    /// `earlier` counts for an evening that has no line. A line that cannot be read is passed on as
    /// it is, to be refused when the document is opened.
    pub fn migrate(self, earlier: &Score) -> save_4::Document {
        let game = self.game.as_deref().and_then(|line| AnyGame::load(line).ok());
        let view = game.as_ref().map(AnyGame::view);
        let evening = match &self.members {
            Some(line) => evening_1::Evening::from_line(line).map(|old| old.migrate(view)),
            None => view.map(|view| implied_evening(view, earlier)),
        };
        save_4::Document {
            format: self.format,
            version: save_4::VERSION,
            game: self.game,
            roster: self.roster.into_iter().map(row).collect(),
            player_count: self.player_count,
            quick_game: self.quick_game,
            literal_zombies: self.literal_zombies,
            brawl: self.brawl,
            showdown: self.showdown,
            cup: None,
            room_game: None,
            rung: self.rung,
            members: evening.map(|it| evening_2::Evening::from(&it).to_line()).or(self.members),
            ladder: self.ladder,
            waiting: Vec::new(),
            // One that is damaged stays so, and is reported with the rest salvaged.
            daily: self.daily.map(|line| super::daily_1::upgrade(&line).unwrap_or(line)),
            hall_of_fame: self.hall_of_fame.into_iter().map(totals).collect(),
            settings: self.settings,
        }
    }
}

/// Each seat becomes a member, and the present game is counted if it is over.
fn implied_evening(view: AnyView, earlier: &Score) -> Evening {
    let mut evening = evening_1::of_game(view);
    evening.games = earlier.games.saturating_add(view.winner().is_some().into());
    for (member, seat) in evening.members.iter_mut().zip(view.seats()) {
        let has_won = view.winner() == Some(seat.seat()) && !seat.is_handed_over();
        let wins = earlier.wins.get(seat.seat().index()).copied().unwrap_or(0);
        member.wins = wins.saturating_add(has_won.into());
    }
    evening
}

/// Format 1 wrote a computer player's character into its name, and later formats kept that.
fn row(Row { name, character, computer }: Row) -> Row {
    let character = Character::from_number(character);
    let is_lent = computer.is_some() && name == character.stored_name();
    Row {
        name: if is_lent { String::new() } else { name },
        character: character.number(),
        computer,
    }
}

fn totals(Totals { name, played, won, kills, turned, character }: Totals) -> save_4::Totals {
    let naming = character.map(|number| evening_1::naming(&name, number)).unwrap_or_default();
    let character = character.map(|number| Character::from_number(number).number());
    save_4::Totals {
        name,
        named: save_4::Named::of(naming),
        played,
        won,
        cups: None,
        kills,
        turned,
        character,
    }
}
