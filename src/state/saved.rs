//! What outlives the page, as one JSON document. Storage and the export file share it.
//! `docs/saves.md` describes the format, which every later release must read.

use std::{borrow::Cow, rc::Rc};

use game_logic::{LoadError, MAX_SAVE_BYTES, Personality, Rules};
use serde::{Deserialize, Serialize};
use serde_json::error::Category;

use super::{HallOfFame, Roster, Row, RowId, Settings, Table};
use crate::cast::Character;

const FORMAT: &str = "last-one-standing";
const VERSION: u32 = 1;

#[derive(Clone, Default, PartialEq)]
pub struct Saved {
    pub table: Option<Table>,
    pub roster: Rc<Roster>,
    pub hall_of_fame: Rc<HallOfFame>,
    pub settings: Settings,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ReadError {
    /// The browser would not hand the file over.
    Inaccessible,
    TooLarge,
    NotText,
    Empty,
    CutOff,
    NotJson {
        line: usize,
        column: usize,
    },
    NotOurs,
    NewerVersion(u32),
    /// A field is missing, unknown or of the wrong type, in the JSON library's words.
    Field(String),
    Roster,
    Game(LoadError),
}

/// A document that cannot be used whole, with whatever part of it can.
#[derive(Clone)]
pub struct Unreadable {
    pub cause: ReadError,
    pub salvaged: Saved,
}

/// Read first and alone, since a newer version may have changed all the rest.
#[derive(Deserialize)]
struct Header {
    format: String,
    version: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Document<'a> {
    format: Cow<'a, str>,
    version: u32,
    // Without this, a missing field would be taken for `null`, and a lost game for no game.
    #[serde(deserialize_with = "Option::deserialize")]
    game: Option<String>,
    roster: Vec<Player<'a>>,
    player_count: usize,
    quick_game: bool,
    literal_zombies: bool,
    hall_of_fame: Cow<'a, HallOfFame>,
    settings: Settings,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Player<'a> {
    name: Cow<'a, str>,
    character: Character,
    computer: Option<Personality>,
}

impl Saved {
    pub fn to_json(&self) -> String {
        let roster = self.roster.all_rows.iter();
        let document = Document {
            format: FORMAT.into(),
            version: VERSION,
            game: self.table.as_ref().map(Table::save),
            roster: roster
                .map(|row| Player {
                    name: (&row.name).into(),
                    character: row.character,
                    computer: row.computer,
                })
                .collect(),
            player_count: self.roster.rows().len(),
            quick_game: self.roster.rules.quick_game(),
            literal_zombies: self.roster.rules.literal_zombies(),
            hall_of_fame: Cow::Borrowed(&self.hall_of_fame),
            settings: self.settings,
        };
        serde_json::to_string(&document).expect("a document has no part that can fail to encode")
    }

    pub fn from_json(text: &str) -> Result<Self, Unreadable> {
        let document = parse(text)?;
        let mut saved = Self {
            hall_of_fame: Rc::new(document.hall_of_fame.into_owned()),
            settings: document.settings,
            ..Self::default()
        };

        let row = |(player, id): (Player, u32)| Row {
            id: RowId(id),
            name: player.name.into_owned(),
            character: player.character,
            computer: player.computer,
        };
        let rows = document.roster.into_iter().zip(0..).map(row).collect();
        let rules = Rules::STANDARD
            .with_quick_game(document.quick_game)
            .with_literal_zombies(document.literal_zombies);
        let roster = Roster::restore(rows, document.player_count, rules).ok_or(ReadError::Roster);
        let table = document.game.as_deref().map(Table::load).transpose().map_err(ReadError::Game);

        let roster = roster.map(|roster| saved.roster = Rc::new(roster));
        let table = table.map(|table| saved.table = table);
        match table.and(roster) {
            Ok(()) => Ok(saved),
            Err(cause) => Err(Unreadable { cause, salvaged: saved }),
        }
    }

    /// Reads an export, which an editor may have saved again as UTF-16.
    pub fn from_file(bytes: &[u8]) -> Result<Self, ReadError> {
        let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
            let units = bytes.as_chunks().0.iter().copied().map(unit);
            char::decode_utf16(units).collect::<Result<String, _>>().ok()
        };
        let text = match bytes {
            _ if bytes.len() > MAX_SAVE_BYTES => return Err(ReadError::TooLarge),
            [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
            [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
            _ => str::from_utf8(bytes).ok().map(str::to_owned),
        };
        Self::from_json(&text.ok_or(ReadError::NotText)?).map_err(|unreadable| unreadable.cause)
    }
}

fn parse(text: &str) -> Result<Document<'static>, ReadError> {
    if text.len() > MAX_SAVE_BYTES {
        return Err(ReadError::TooLarge);
    }
    let text = text.strip_prefix('\u{FEFF}').unwrap_or(text);
    if text.trim().is_empty() {
        return Err(ReadError::Empty);
    }
    let unusable = |error: serde_json::Error| match error.classify() {
        Category::Eof => ReadError::CutOff,
        Category::Data if text.contains(FORMAT) => ReadError::Field(error.to_string()),
        Category::Data => ReadError::NotOurs,
        _ => ReadError::NotJson { line: error.line(), column: error.column() },
    };
    let header: Header = serde_json::from_str(text).map_err(unusable)?;
    match (header.format == FORMAT, header.version) {
        (true, VERSION) => serde_json::from_str(text).map_err(unusable),
        (true, newer) if newer > VERSION => Err(ReadError::NewerVersion(newer)),
        _ => Err(ReadError::NotOurs),
    }
}

impl From<ReadError> for Unreadable {
    fn from(cause: ReadError) -> Self {
        Self { cause, salvaged: Saved::default() }
    }
}
