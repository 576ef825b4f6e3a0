//! The format that is written. It always has its evening's line, and says where a name came from.

use std::rc::Rc;

use game_logic::showdown::CupLength;
use ladder::RUNGS;
use referee::{
    AnyGame, Character, GameKind, Naming, NextGame, Occasion, Referee, stored::evening_2,
};
use serde::{Deserialize, Serialize};

use super::{
    FORMAT, daily_2, json,
    save_1::{Pace, Row},
    save_2::Rung,
    save_3::Settings,
};
use crate::{
    FieldFault, HallOfFame, Ladder, PlayerTotals, Progress, ReadError, Records, Roster, RowId,
    Snapshot, Unreadable,
};

pub const VERSION: u32 = 4;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Document {
    pub format: String,
    pub version: u32,
    #[serde(deserialize_with = "Option::deserialize")]
    pub game: Option<String>,
    pub roster: Vec<Row>,
    pub player_count: u32,
    pub quick_game: bool,
    pub literal_zombies: bool,
    pub brawl: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub showdown: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cup: Option<Cup>,
    /// Left out while it is what a first room opens on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub room_game: Option<Choice>,
    #[serde(deserialize_with = "Option::deserialize")]
    pub rung: Option<String>,
    #[serde(deserialize_with = "Option::deserialize")]
    pub members: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub waiting: Vec<Kept>,
    pub ladder: Vec<Rung>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<String>,
    pub hall_of_fame: Vec<Totals>,
    pub settings: Settings,
}

/// An evening, in the same three fields as the document has for its own.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kept {
    game: Option<String>,
    rung: Option<String>,
    members: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Totals {
    pub name: String,
    /// Left out for a name that was typed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub named: Option<Named>,
    pub played: u32,
    pub won: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cups: Option<u32>,
    pub kills: u32,
    pub turned: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub character: Option<u8>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    quick_game: bool,
    literal_zombies: bool,
    brawl: bool,
    showdown: bool,
    cup: Option<Cup>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Cup {
    Three,
    Five,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Named {
    Character,
    You,
}

impl Document {
    pub fn of(
        Snapshot { referee, waiting, daily_tries, records, roster, settings }: &Snapshot,
    ) -> Self {
        let rows = roster.rows().iter().chain(roster.hidden_rows());
        let row = |it: &crate::Row| Row {
            name: it.name.clone(),
            character: it.character.number(),
            computer: it.computer,
        };
        let tried = RUNGS.iter().zip(records.ladder.0).filter(|(_, it)| *it != Progress::default());
        let Choice { quick_game, literal_zombies, brawl, showdown, cup } = roster.next_game.into();
        let Kept { game, rung, members } = Kept::of(referee.as_ref());
        Self {
            format: FORMAT.to_owned(),
            version: VERSION,
            game,
            roster: rows.map(row).collect(),
            player_count: roster.rows().len() as u32,
            quick_game,
            literal_zombies,
            brawl,
            showdown,
            cup,
            room_game: (roster.room_game != NextGame::FOR_A_PARTY).then(|| roster.room_game.into()),
            rung,
            members,
            waiting: waiting.iter().map(Some).map(Kept::of).collect(),
            ladder: tried
                .map(|(rung, it)| Rung {
                    rung: rung.key.to_owned(),
                    tries: it.tries,
                    won: it.is_won,
                })
                .collect(),
            daily: daily_2::write(daily_tries, &records.calendar),
            hall_of_fame: records.hall_of_fame.players().iter().map(Totals::of).collect(),
            settings: (*settings).into(),
        }
    }

    /// A game, an evening, a roster or a Daily that is impossible is left out of what is salvaged.
    pub fn open(self) -> Result<Snapshot, Unreadable> {
        let own = Kept {
            game: self.game.clone(),
            rung: self.rung.clone(),
            members: self.members.clone(),
        };
        let (ladder, referee, roster) = (self.ladder()?, own.open(), self.roster());
        let waiting: Vec<_> = self.waiting.iter().map(Kept::open).collect();
        let daily = self.daily.as_deref().map_or_else(|| Some(Default::default()), daily_2::read);
        let cause =
            ([&referee].into_iter().chain(&waiting).find_map(|it| it.as_ref().err().cloned()))
                .or(roster.is_none().then_some(ReadError::Roster))
                .or(daily.is_none().then_some(ReadError::Daily));
        let (daily_tries, calendar) = daily.unwrap_or_default();
        let hall_of_fame =
            HallOfFame::new(self.hall_of_fame.into_iter().map(Totals::open).collect());
        let snapshot = Snapshot {
            referee: referee.ok().flatten(),
            waiting: waiting.into_iter().flatten().flatten().collect(),
            daily_tries,
            records: Records {
                hall_of_fame: Rc::new(hall_of_fame),
                ladder,
                calendar: Rc::new(calendar),
            },
            roster: Rc::new(roster.unwrap_or_default()),
            settings: self.settings.into(),
        };
        match cause {
            None => Ok(snapshot),
            Some(cause) => Err(Unreadable { cause, salvaged: Box::new(snapshot) }),
        }
    }

    fn roster(&self) -> Option<Roster> {
        let Self { quick_game, literal_zombies, brawl, showdown, cup, .. } = *self;
        let next_game = Choice { quick_game, literal_zombies, brawl, showdown, cup }.into();
        let row = |(id, it): (u32, &Row)| crate::Row {
            id: RowId(id),
            name: it.name.clone(),
            character: Character::from_number(it.character),
            computer: it.computer,
        };
        Roster::restore(
            (0..).zip(&self.roster).map(row).collect(),
            self.player_count as usize,
            next_game,
            self.room_game.map_or(NextGame::FOR_A_PARTY, NextGame::from),
        )
    }

    fn ladder(&self) -> Result<Ladder, ReadError> {
        let mut ladder = Ladder::default();
        for (index, row) in self.ladder.iter().enumerate() {
            let rung = rung(&row.rung, &["ladder", &index.to_string(), "rung"])?;
            ladder.0[rung] = Progress { tries: row.tries, is_won: row.won };
        }
        Ok(ladder)
    }
}

impl Kept {
    fn of(referee: Option<&Referee>) -> Self {
        Self {
            game: referee.and_then(Referee::game).map(AnyGame::save),
            rung: referee
                .and_then(|it| it.occasion().rung())
                .map(|rung| RUNGS[rung].key.to_owned()),
            members: referee.map(|it| evening_2::Evening::from(it.evening()).to_line()),
        }
    }

    fn open(&self) -> Result<Option<Referee>, ReadError> {
        let rung = self.rung.as_deref().map(|key| rung(key, &["rung"])).transpose()?;
        let game = self.game.as_deref().map(AnyGame::load).transpose().map_err(ReadError::Game)?;
        if game.is_none() && self.members.is_none() {
            return Ok(None);
        }
        let evening = self.members.as_deref().and_then(evening_2::Evening::from_line);
        let occasion = rung.filter(|_| game.is_some()).map_or(Occasion::Evening, Occasion::Rung);
        let referee = evening.and_then(|evening| Referee::restore(occasion, evening.into(), game));
        referee.map(Some).ok_or(ReadError::Evening)
    }
}

fn rung(key: &str, path: &[&str]) -> Result<usize, ReadError> {
    RUNGS
        .iter()
        .position(|rung| rung.key == key)
        .ok_or_else(|| json::field(path, FieldFault::NotAChoice))
}

impl Totals {
    fn of(totals: &PlayerTotals) -> Self {
        let PlayerTotals { name, naming, played, won, cups, kills, turned, character } =
            totals.clone();
        Self {
            name,
            named: Named::of(naming),
            cups: (cups > 0).then_some(cups),
            played,
            won,
            kills,
            turned,
            character: character.map(Character::number),
        }
    }

    fn open(self) -> PlayerTotals {
        let Self { name, named, played, won, cups, kills, turned, character } = self;
        let naming = match named {
            None => Naming::Typed,
            Some(Named::Character) => Naming::Character,
            Some(Named::You) => Naming::You,
        };
        PlayerTotals {
            name,
            naming,
            played,
            won,
            kills,
            turned,
            cups: cups.unwrap_or(0),
            character: character.map(Character::from_number),
        }
    }
}

impl From<NextGame> for Choice {
    fn from(NextGame { kind, quick_game, literal_zombies, cup }: NextGame) -> Self {
        let cup = cup.map(|length| match length {
            CupLength::Three => Cup::Three,
            CupLength::Five => Cup::Five,
        });
        let (brawl, showdown) = (kind == GameKind::Brawl, kind == GameKind::Showdown);
        Self { quick_game, literal_zombies, brawl, showdown, cup }
    }
}

impl From<Choice> for NextGame {
    fn from(Choice { quick_game, literal_zombies, brawl, showdown, cup }: Choice) -> Self {
        let kind = match (showdown, brawl) {
            (true, _) => GameKind::Showdown,
            (false, true) => GameKind::Brawl,
            (false, false) => GameKind::Classic,
        };
        let cup = cup.map(|cup| match cup {
            Cup::Three => CupLength::Three,
            Cup::Five => CupLength::Five,
        });
        Self { kind, quick_game, literal_zombies, cup }
    }
}

impl Named {
    pub const fn of(naming: Naming) -> Option<Self> {
        match naming {
            Naming::Typed => None,
            Naming::Character => Some(Self::Character),
            Naming::You => Some(Self::You),
        }
    }
}

impl From<crate::Settings> for Settings {
    fn from(crate::Settings { muted, pace, knows_showdown, announcer }: crate::Settings) -> Self {
        let pace = match pace {
            crate::Pace::Normal => Pace::Normal,
            crate::Pace::Fast => Pace::Fast,
            crate::Pace::Skip => Pace::Skip,
        };
        Self { muted, pace, knows_showdown, announcer }
    }
}

impl From<Settings> for crate::Settings {
    fn from(Settings { muted, pace, knows_showdown, announcer }: Settings) -> Self {
        let pace = match pace {
            Pace::Normal => crate::Pace::Normal,
            Pace::Fast => crate::Pace::Fast,
            Pace::Skip => crate::Pace::Skip,
        };
        Self { muted, pace, knows_showdown, announcer }
    }
}
