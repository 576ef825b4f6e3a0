//! The text of what a browser keeps about rooms. One that cannot be read is as good as none, since
//! the room can be joined again.

use game_logic::{Punch, Seat};
use referee::{Character, line};
use serde::{Deserialize, Serialize};

use super::json::Object;
use crate::state::{HeldMove, Profile, RoomRecord, Snapshot, Spare, StoredPart};

const VERSION: u32 = 2;
const HELD: &str = "los-move1.";

#[derive(Serialize, Deserialize)]
struct Document {
    version: u32,
    minute: u32,
    millisecond: u32,
    name: String,
    character: Option<Character>,
    key: Vec<u8>,
    host: Option<String>,
    guest: Option<String>,
    held: Option<String>,
    /// Version 1 had this in place of `held`: a seat and a punch, or nothing.
    #[serde(default, skip_serializing)]
    lined_up: Vec<u8>,
}

pub fn write(record: &RoomRecord) -> String {
    let RoomRecord { written_at, profile, part, held } = record.clone();
    let (host, guest) = match part {
        Some(StoredPart::Host(line)) => (Some(line), None),
        Some(StoredPart::Guest(line)) => (None, Some(line)),
        None => (None, None),
    };
    let document = Document {
        version: VERSION,
        minute: (written_at / 60_000) as u32,
        millisecond: (written_at % 60_000) as u32,
        name: profile.name,
        character: profile.character,
        key: profile.key.map(Vec::from).unwrap_or_default(),
        host,
        guest,
        held: held.map(|held| line::write(HELD, &held)),
        lined_up: Vec::new(),
    };
    serde_json::to_string(&document).unwrap_or_default()
}

pub fn read(text: &str) -> Option<RoomRecord> {
    let Object::<Document>(document) = serde_json::from_str(text).ok()?;
    if document.version > VERSION {
        return None;
    }
    let held = match (&document.held, &document.lined_up[..]) {
        (Some(held), _) => line::read(HELD, held),
        // A host's stayed there after it had been played, and would be played again.
        (None, &[target, punch]) if document.guest.is_some() => Punch::ALL
            .get(usize::from(punch))
            .map(|&punch| HeldMove::Undated(Seat::new(target.into()), punch)),
        (None, _) => None,
    };
    let key = document.key.try_into().ok();
    Some(RoomRecord {
        written_at: u64::from(document.minute) * 60_000 + u64::from(document.millisecond),
        // Only joining chooses a character, and joining draws a key.
        profile: Profile { name: document.name, character: key.and(document.character), key },
        part: document.host.map(StoredPart::Host).or(document.guest.map(StoredPart::Guest)),
        held,
    })
}

/// The record on one line, and a host's save on the next.
pub fn write_spare(Spare { room, occasion }: &Spare) -> String {
    let save = occasion.clone().map(|it| Snapshot { occasion: Some(it), ..Snapshot::default() });
    [write(room), save.as_ref().and_then(super::write).unwrap_or_default()].join("\n")
}

pub fn read_spare(text: &str) -> Option<Spare> {
    let (room, save) = text.split_once('\n')?;
    Some(Spare { room: read(room)?, occasion: super::read(save).ok().and_then(|it| it.occasion) })
}
