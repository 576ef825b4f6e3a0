//! Reads a document of any format. Format 2 only adds fields, so format 1 migrates by giving each
//! of them its default.

use std::rc::Rc;

use game_logic::{Game, Personality, Rules};
use ladder::RUNGS;

use super::{
    FORMAT, MAX_BYTES, ReadError, Saved, Unreadable, VERSION,
    fields::{Field, Object},
};
use crate::{
    cast::Character,
    state::{
        Evening, HallOfFame, Ladder, Pace, PlayerTotals, Progress, Roster, Row, RowId, Settings,
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Version {
    One,
    Two,
}

impl Saved {
    pub fn from_json(text: &str) -> Result<Self, Unreadable> {
        let (mut document, version) = open(text)?;
        let game = document.take("game")?.optional().map(Field::text).transpose()?;
        let roster = roster(&mut document, version)?;
        let (rung, evening, ladder) = match version {
            Version::One => Default::default(),
            Version::Two => (
                document.take("rung")?.optional().map(rung).transpose()?,
                document.take("evening")?.optional().map(evening).transpose()?,
                ladder(document.take("ladder")?)?,
            ),
        };
        let totals = document.take("hall_of_fame")?.list()?.map(|row| totals(row, version));
        let hall_of_fame = Rc::new(HallOfFame::new(totals.collect::<Result<_, _>>()?));
        let settings = settings(document.take("settings")?)?;
        document.finish()?;

        let game = game.as_deref().map(Game::load).transpose().map_err(ReadError::Game);
        let cause = game.as_ref().err().cloned().or(roster.is_none().then_some(ReadError::Roster));
        let saved = Self {
            rung: rung.filter(|_| matches!(game, Ok(Some(_)))),
            evening: evening.unwrap_or_default(),
            ladder,
            game: game.ok().flatten().map(Rc::new),
            roster: Rc::new(roster.unwrap_or_default()),
            hall_of_fame,
            settings,
        };
        match cause {
            None => Ok(saved),
            Some(cause) => Err(Unreadable { cause, salvaged: Box::new(saved) }),
        }
    }
}

/// Looks at the format and version alone, since a newer version may have changed all the rest.
fn open(text: &str) -> Result<(Object<'_>, Version), ReadError> {
    if text.len() > MAX_BYTES {
        return Err(ReadError::TooLarge);
    }
    let mut document = Field::parse(text)?.object().map_err(|_| ReadError::NotOurs)?;
    if document.text("format").as_deref() != Some(FORMAT) {
        return Err(ReadError::NotOurs);
    }
    match document.take("version")?.number()? {
        0 => Err(ReadError::NotOurs),
        1 => Ok((document, Version::One)),
        VERSION => Ok((document, Version::Two)),
        newer => Err(ReadError::NewerVersion(newer)),
    }
}

/// `None` if its fields are well formed, but its number of players is impossible.
fn roster(document: &mut Object, version: Version) -> Result<Option<Roster>, ReadError> {
    let rows = document.take("roster")?.list()?.zip(0..).map(|(field, id)| row(field, RowId(id)));
    let rows = rows.collect::<Result<_, _>>()?;
    let count = document.take("player_count")?.number()? as usize;
    let rules = Rules::STANDARD
        .with_quick_game(document.take("quick_game")?.flag()?)
        .with_literal_zombies(document.take("literal_zombies")?.flag()?)
        .with_brawl(version == Version::Two && document.take("brawl")?.flag()?);
    Ok(Roster::restore(rows, count, rules))
}

fn row(field: Field, id: RowId) -> Result<Row, ReadError> {
    let mut fields = field.object()?;
    let row = Row {
        id,
        name: fields.take("name")?.text()?,
        character: Character(fields.take("character")?.byte()?),
        computer: fields.take("computer")?.optional().map(personality).transpose()?,
    };
    fields.finish().map(|()| row)
}

fn personality(field: Field) -> Result<Personality, ReadError> {
    let is_called = |kind: &Personality, name: &str| kind.name().to_ascii_lowercase() == name;
    field.choice(|name| Personality::ALL.iter().copied().find(|kind| is_called(kind, name)))
}

/// Rungs are stored by key, so that a release can reorder them.
fn rung(field: Field) -> Result<usize, ReadError> {
    field.choice(|key| RUNGS.iter().position(|rung| rung.key == key))
}

fn evening(field: Field) -> Result<Evening, ReadError> {
    let mut fields = field.object()?;
    let games = fields.take("games")?.number()?;
    let wins = fields.take("wins")?.list()?.map(Field::number).collect::<Result<_, _>>()?;
    fields.finish().map(|()| Evening { games, wins })
}

fn ladder(field: Field) -> Result<Ladder, ReadError> {
    let mut ladder = Ladder::default();
    for row in field.list()? {
        let mut fields = row.object()?;
        let rung = rung(fields.take("rung")?)?;
        ladder.0[rung] = Progress {
            tries: fields.take("tries")?.number()?,
            is_won: fields.take("won")?.flag()?,
        };
        fields.finish()?;
    }
    Ok(ladder)
}

fn totals(field: Field, version: Version) -> Result<PlayerTotals, ReadError> {
    let mut fields = field.object()?;
    let totals = PlayerTotals {
        name: fields.take("name")?.text()?,
        played: fields.take("played")?.number()?,
        won: fields.take("won")?.number()?,
        kills: fields.take("kills")?.number()?,
        turned: fields.take("turned")?.number()?,
        // Left out while it is unknown, so that a migrated hall takes no more room than it did.
        character: match fields.take("character") {
            Ok(character) if version == Version::Two => Some(Character(character.byte()?)),
            _ => None,
        },
    };
    fields.finish().map(|()| totals)
}

fn settings(field: Field) -> Result<Settings, ReadError> {
    let mut fields = field.object()?;
    let settings = Settings {
        muted: fields.take("muted")?.flag()?,
        pace: fields
            .take("pace")?
            .choice(|name| Pace::ALL.into_iter().find(|pace| pace.key() == name))?,
    };
    fields.finish().map(|()| settings)
}
