//! Reads a document of any format.

use std::rc::Rc;

use game_logic::Rules;
use ladder::RUNGS;
use referee::{AnyGame, Evening, Mode, Referee};
use serde::{Deserialize, de::IgnoredAny};

use super::{
    MAX_BYTES, daily,
    document::{Document, FORMAT, StoredRow, StoredRung, VERSION},
    json::{self, Object},
    write,
};
use crate::state::{
    FieldFault, HallOfFame, Ladder, Occasion, Progress, ReadError, Roster, Row, RowId, Snapshot,
    Unreadable,
};

pub fn read(text: &str) -> Result<Snapshot, Unreadable> {
    match version(text)? {
        0 => Err(ReadError::NotOurs.into()),
        1..=VERSION => open(json::whole(text)?),
        newer => Err(ReadError::NewerVersion(newer).into()),
    }
}

/// A picked file, as the browser decoded it. `is_exact` says whether every byte was valid. Only a
/// file that can be stored whole is accepted.
pub fn read_file(text: &str, is_exact: bool) -> Result<Snapshot, ReadError> {
    // UTF-16 with no byte-order mark is valid UTF-8, with a NUL beside each letter.
    if !is_exact || text.contains('\0') {
        let is_ours = text.replace('\0', "").contains(FORMAT);
        return Err(if is_ours { ReadError::Encoding } else { ReadError::NotOurs });
    }
    let snapshot = read(text).map_err(|unreadable| unreadable.cause)?;
    write(&snapshot).map(|_| snapshot).ok_or(ReadError::TooLarge)
}

/// Looks at the format and version alone, since a newer version may have changed all the rest.
fn version(text: &str) -> Result<u32, ReadError> {
    #[derive(Deserialize)]
    struct Format {
        format: String,
    }
    #[derive(Deserialize)]
    struct Version {
        version: u32,
    }
    if text.len() > MAX_BYTES {
        return Err(ReadError::TooLarge);
    } else if text.trim().is_empty() {
        return Err(ReadError::Empty);
    }
    serde_json::from_str::<IgnoredAny>(text).map_err(|cause| json::explain("", &cause))?;
    if !serde_json::from_str(text).is_ok_and(|Object(Format { format })| format == FORMAT) {
        return Err(ReadError::NotOurs);
    }
    serde_json::from_str(text).map(|Object(Version { version })| version).map_err(|cause| {
        let is_named = cause.to_string().contains("field `version`");
        json::explain(if is_named { "." } else { "version" }, &cause)
    })
}

/// A game, an evening, a roster or a Daily that is impossible is left out of what is salvaged.
fn open(document: Document) -> Result<Snapshot, Unreadable> {
    document.check_fields()?;
    let rung = document.rung.flatten().map(|key| rung(&key, "rung")).transpose()?;
    let ladder = ladder(&document.ladder.unwrap_or_default())?;
    let rules = Rules::STANDARD
        .with_quick_game(document.quick_game)
        .with_literal_zombies(document.literal_zombies)
        .with_brawl(document.brawl.unwrap_or_default());
    let mode = if document.showdown { Mode::Showdown } else { rules.into() };
    let row = |(id, Object(StoredRow { name, character, computer }))| Row {
        id: RowId(id),
        name,
        character,
        computer,
    };
    let rows = (0..).zip(document.roster).map(row).collect();
    let roster = Roster::restore(rows, document.player_count as usize, mode);

    let game = document.game.as_deref().map(AnyGame::load).transpose().map_err(ReadError::Game);
    let referee = game.and_then(|game| {
        let Object(earlier) = document.evening.flatten().unwrap_or_default();
        let evening = match document.members.flatten() {
            Some(line) => Some(Evening::from_line(&line).ok_or(ReadError::Evening)?),
            None => game.as_ref().map(|game| earlier.evening(game.view())),
        };
        evening.map(|evening| Referee::restore(evening, game).ok_or(ReadError::Evening)).transpose()
    });
    let cause = referee.as_ref().err().cloned().or(roster.is_none().then_some(ReadError::Roster));
    let daily = document.daily.as_deref().map_or_else(|| Some(Default::default()), daily::read);
    let cause = cause.or(daily.is_none().then_some(ReadError::Daily));
    let (attempt, calendar) = daily.unwrap_or_default();
    let snapshot = Snapshot {
        occasion: referee.ok().flatten().map(|referee| match rung {
            Some(rung) if referee.view().is_some() => Occasion::Rung(rung, referee),
            _ => Occasion::Evening(referee),
        }),
        ladder,
        attempt,
        calendar: Rc::new(calendar),
        roster: Rc::new(roster.unwrap_or_default()),
        hall_of_fame: Rc::new(HallOfFame::new(
            document.hall_of_fame.into_iter().map(|Object(it)| it).collect(),
        )),
        settings: document.settings.0,
    };
    match cause {
        None => Ok(snapshot),
        Some(cause) => Err(Unreadable { cause, salvaged: Box::new(snapshot) }),
    }
}

fn rung(key: &str, path: &str) -> Result<usize, ReadError> {
    let index = RUNGS.iter().position(|rung| rung.key == key);
    index.ok_or_else(|| json::field(path, FieldFault::NotAChoice))
}

fn ladder(rows: &[Object<StoredRung>]) -> Result<Ladder, ReadError> {
    let mut ladder = Ladder::default();
    for (index, Object(row)) in rows.iter().enumerate() {
        let rung = rung(&row.rung, &format!("ladder.{index}.rung"))?;
        ladder.0[rung] = Progress { tries: row.tries, is_won: row.won };
    }
    Ok(ladder)
}
