//! The text of what a browser keeps about rooms. One that cannot be read is as good as none, since
//! the room can be joined again.

use referee::Character;
use serde::{Deserialize, Serialize};

use crate::state::{LineUp, Profile, RoomRecord, Snapshot, Spare, StoredPart};

const VERSION: u32 = 2;

/// Version 1 had the same fields, but its `lined_up` named no game, so that is not read.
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
    line_up: Option<LineUp>,
}

#[derive(Serialize, Deserialize)]
struct SpareDocument {
    room: String,
    save: Option<String>,
}

pub fn write(record: &RoomRecord) -> String {
    let RoomRecord { written_at, profile, part, lined_up } = record.clone();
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
        line_up: lined_up,
    };
    serde_json::to_string(&document).unwrap_or_default()
}

pub fn read(text: &str) -> Option<RoomRecord> {
    let document =
        serde_json::from_str::<Document>(text).ok().filter(|it| it.version <= VERSION)?;
    let key = document.key.try_into().ok();
    Some(RoomRecord {
        written_at: u64::from(document.minute) * 60_000 + u64::from(document.millisecond),
        // Only joining chooses a character, and joining draws a key.
        profile: Profile { name: document.name, character: key.and(document.character), key },
        part: document.host.map(StoredPart::Host).or(document.guest.map(StoredPart::Guest)),
        lined_up: document.line_up,
    })
}

pub fn write_spare(Spare { room, occasion }: &Spare) -> String {
    let save = occasion.clone().map(|it| Snapshot { occasion: Some(it), ..Snapshot::default() });
    let document = SpareDocument { room: write(room), save: save.as_ref().and_then(super::write) };
    serde_json::to_string(&document).unwrap_or_default()
}

pub fn read_spare(text: &str) -> Option<Spare> {
    let SpareDocument { room, save } = serde_json::from_str(text).ok()?;
    Some(Spare {
        room: read(&room)?,
        occasion: save.and_then(|it| super::read(&it).ok()?.occasion),
    })
}
