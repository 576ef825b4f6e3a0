//! A record of any kind of game as one line: `los<version>.<base64url of it and its checksum>`.

use base64ct::{Base64UrlUnpadded as Base64, Encoding};
use serde::{Serialize, de::DeserializeOwned};

use super::{LoadError, MAX_SAVE_BYTES};

const PREFIX: &str = "los";

/// What a line holds, with its version.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    /// It keeps the first version, so that every release can open it.
    Classic = 1,
    Brawl = 2,
    /// A single one.
    Showdown = 3,
    /// A Showdown that is one of a Cup's games.
    CupGame = 4,
}

impl Format {
    /// A line's format, and the text after its header.
    pub(crate) fn of(line: &str) -> Result<(Self, &str), LoadError> {
        let parts = line.strip_prefix(PREFIX).and_then(|rest| rest.split_once('.'));
        let (version, body) = parts.ok_or(LoadError::NotASave)?;
        match version.parse() {
            Ok(1) => Ok((Self::Classic, body)),
            Ok(2) => Ok((Self::Brawl, body)),
            Ok(3) => Ok((Self::Showdown, body)),
            Ok(4) => Ok((Self::CupGame, body)),
            Ok(newer @ 5..) => Err(LoadError::NewerVersion(newer)),
            _ => Err(LoadError::NotASave),
        }
    }

    /// What follows the record. The checksum covers it, unlike the version, so a changed version
    /// cannot turn one kind of game into another.
    const fn mark(self) -> &'static [u8] {
        match self {
            Self::Classic => &[],
            Self::Brawl => &[1],
            Self::Showdown => &[2],
            Self::CupGame => &[3],
        }
    }
}

pub(crate) fn write(format: Format, record: &impl Serialize) -> String {
    seal(
        format,
        postcard::to_allocvec(record).expect("a record has no part that can fail to encode"),
    )
}

pub(crate) fn seal(format: Format, mut bytes: Vec<u8>) -> String {
    bytes.extend(format.mark());
    bytes.extend(checksum(&bytes));
    format!("{PREFIX}{}.{}", format as u32, Base64::encode_string(&bytes))
}

/// Reads a line in one of these formats, and says which it was.
pub(crate) fn read<T: DeserializeOwned>(
    line: &str,
    formats: &[Format],
) -> Result<(Format, T), LoadError> {
    if line.len() > MAX_SAVE_BYTES {
        return Err(LoadError::TooLarge);
    }
    let (format, body) = Format::of(line)?;
    if !formats.contains(&format) {
        return Err(LoadError::NotASave);
    }
    let bytes = Base64::decode_vec(body).map_err(|_| LoadError::Damaged)?;
    let content = bytes.split_last_chunk().filter(|(content, sum)| **sum == checksum(content));
    match content.map(|(content, _)| postcard::take_from_bytes(content)) {
        Some(Ok((record, rest))) if rest == format.mark() => Ok((format, record)),
        _ => Err(LoadError::Damaged),
    }
}

/// 32-bit FNV-1a. Without it, a damaged seed would often replay as a legal but different game.
fn checksum(bytes: &[u8]) -> [u8; 4] {
    let step = |hash: u32, &byte: &u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    bytes.iter().fold(0x811C_9DC5, step).to_le_bytes()
}
