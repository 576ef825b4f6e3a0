//! A game as one string: `los<version>.<base64url of the stored game and its checksum>`.

mod stored_game;

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};

use crate::{Game, MAX_TURNS, MoveError};
use stored_game::StoredGame;

/// The longest save that [`Game::load`] reads.
pub const MAX_SAVE_BYTES: usize = 5_000_000;

const PREFIX: &str = "los";
/// A Classic game keeps the first format, so that every release can open it.
const CLASSIC_VERSION: u32 = 1;
const BRAWL_VERSION: u32 = 2;
const SHOWDOWN_VERSION: u32 = 3;
pub(crate) const SHOWDOWN_PREFIX: &str = "los3.";
/// What follows the record in version 2. The checksum covers it, unlike the version, so a changed
/// version cannot turn one kind of game into the other.
const BRAWL_MARK: u8 = 1;

/// Why a save cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LoadError {
    /// It is longer than [`MAX_SAVE_BYTES`].
    #[error("it is larger than 5 MB")]
    TooLarge,
    /// It does not begin as a save does.
    #[error("it is not a saved game")]
    NotASave,
    /// It has this format version, which only a later release knows.
    #[error("it comes from a newer version of the game (format {0})")]
    NewerVersion(u32),
    /// Its checksum or its structure is wrong.
    #[error("it is cut off or damaged")]
    Damaged,
    /// It has more than [`MAX_TURNS`] turns.
    #[error("it has more than 100,000 turns")]
    TooManyTurns,
    /// Its seats, names or rules are ones that no game can have.
    #[error("its players or rules are impossible")]
    ImpossibleSetup,
    /// Replaying it breaks the rules.
    #[error("its move {number} is impossible: {cause}")]
    ImpossibleAction {
        /// Which action, counted from 1.
        number: usize,
        /// The rule that it breaks.
        cause: MoveError,
    },
}

impl Game {
    /// The whole game as one line of text. Nothing else reveals its secrets: the seeds are
    /// encoded, not encrypted.
    pub fn save(&self) -> String {
        encode(&StoredGame::of(self))
    }

    /// Opens a save by replaying it, which also proves that it is a legal game.
    ///
    /// # Errors
    ///
    /// If the text is not a whole, legal game in a format that this release knows.
    pub fn load(save: &str) -> Result<Self, LoadError> {
        if save.len() > MAX_SAVE_BYTES {
            return Err(LoadError::TooLarge);
        }
        let (version, body) = save
            .strip_prefix(PREFIX)
            .and_then(|rest| rest.split_once('.'))
            .ok_or(LoadError::NotASave)?;
        match version.parse() {
            Ok(known @ (CLASSIC_VERSION | BRAWL_VERSION)) => {
                decode(body, known == BRAWL_VERSION).ok_or(LoadError::Damaged)?.replay()
            }
            Ok(newer) if newer > SHOWDOWN_VERSION => Err(LoadError::NewerVersion(newer)),
            _ => Err(LoadError::NotASave),
        }
    }
}

const _: () = assert!(MAX_TURNS == 100_000, "`TooManyTurns` spells the limit out");

fn encode(stored: &StoredGame) -> String {
    encode_bytes(
        postcard::to_allocvec(stored).expect("a stored game has no part that can fail to encode"),
        stored.brawl,
    )
}

fn encode_bytes(mut bytes: Vec<u8>, brawl: bool) -> String {
    if brawl {
        bytes.push(BRAWL_MARK);
    }
    let version = if brawl { BRAWL_VERSION } else { CLASSIC_VERSION };
    bytes.extend(checksum(&bytes));
    format!("{PREFIX}{version}.{}", BASE64.encode(bytes))
}

fn decode(body: &str, brawl: bool) -> Option<StoredGame> {
    let bytes = BASE64.decode(body).ok()?;
    let (content, sum) = bytes.split_last_chunk()?;
    if *sum != checksum(content) {
        return None;
    }
    let (stored, rest) = postcard::take_from_bytes(content).ok()?;
    let mark: &[u8] = if brawl { &[BRAWL_MARK] } else { &[] };
    (rest == mark).then_some(StoredGame { brawl, ..stored })
}

pub(crate) fn write_showdown(record: &impl serde::Serialize) -> String {
    let mut bytes =
        postcard::to_allocvec(record).expect("a record has no part that can fail to encode");
    bytes.extend(checksum(&bytes));
    SHOWDOWN_PREFIX.to_owned() + &BASE64.encode(bytes)
}

pub(crate) fn read_showdown<T: serde::de::DeserializeOwned>(save: &str) -> Result<T, LoadError> {
    if save.len() > MAX_SAVE_BYTES {
        return Err(LoadError::TooLarge);
    }
    let body = save.strip_prefix(SHOWDOWN_PREFIX).ok_or(LoadError::NotASave)?;
    let bytes = BASE64.decode(body).map_err(|_| LoadError::Damaged)?;
    let content = bytes.split_last_chunk().filter(|(content, sum)| **sum == checksum(content));
    match content.map(|(content, _)| postcard::take_from_bytes(content)) {
        Some(Ok((record, []))) => Ok(record),
        _ => Err(LoadError::Damaged),
    }
}

/// 32-bit FNV-1a. Without it, a damaged seed would often replay as a legal but different game.
fn checksum(bytes: &[u8]) -> [u8; 4] {
    let step = |hash: u32, &byte: &u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    bytes.iter().fold(0x811C_9DC5, step).to_le_bytes()
}

#[cfg(test)]
mod tests;
