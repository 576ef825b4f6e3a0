//! Turns what outlives the page into text, and back. Each format has a module whose types never
//! change once it is released, and which knows the step to the next. `docs/saves.md` describes them.

mod daily_1;
mod daily_2;
mod json;
mod room_1;
mod room_2;
mod room_3;
mod save_1;
mod save_2;
mod save_3;
mod save_4;

use serde::{Deserialize, de::IgnoredAny};

use crate::{ReadError, Snapshot, Unreadable, rooms::RoomRecord, storage::Spare};

/// The most that is read or written, which is about what a browser stores for one site.
pub const MAX_BYTES: usize = 5 * 1024 * 1024;

const FORMAT: &str = "last-one-standing";

#[derive(Deserialize)]
struct Version {
    version: u32,
}

/// Storage and the export file share one document. `None` if it is too large to be read back.
pub fn write(snapshot: &Snapshot) -> Option<String> {
    serde_json::to_string(&save_4::Document::of(snapshot))
        .ok()
        .filter(|text| text.len() <= MAX_BYTES)
}

pub fn read(text: &str) -> Result<Snapshot, Unreadable> {
    let document = match version(text)? {
        0 => return Err(ReadError::NotOurs.into()),
        1 => json::read::<save_1::Document>(text)?.migrate().migrate(),
        2 => json::read::<save_2::Document>(text)?.migrate(),
        3 => json::read::<save_3::Document>(text)?.migrate(&save_2::Score::default()),
        4 => json::read(text)?,
        newer => return Err(ReadError::NewerVersion(newer).into()),
    };
    document.open()
}

/// A picked file, as the browser decoded it. `is_exact` says whether every byte was valid.
pub fn read_file(text: &str, is_exact: bool) -> Result<Snapshot, ReadError> {
    // UTF-16 with no byte-order mark is valid UTF-8, with a NUL beside each letter.
    if !is_exact || text.contains('\0') {
        let is_ours = text.replace('\0', "").contains(FORMAT);
        return Err(if is_ours { ReadError::Encoding } else { ReadError::NotOurs });
    }
    read(text).map_err(|unreadable| unreadable.cause)
}

/// Looks at the format and version alone, since a newer version may have changed all the rest.
fn version(text: &str) -> Result<u32, ReadError> {
    #[derive(Deserialize)]
    struct Format {
        format: String,
    }
    if text.len() > MAX_BYTES {
        return Err(ReadError::TooLarge);
    } else if text.trim().is_empty() {
        return Err(ReadError::Empty);
    }
    json::read::<IgnoredAny>(text)?;
    if !serde_json::from_str(text).is_ok_and(|Format { format }| format == FORMAT) {
        return Err(ReadError::NotOurs);
    }
    json::read(text).map(|Version { version }| version)
}

pub(crate) fn write_room(record: &RoomRecord) -> String {
    serde_json::to_string(&room_3::Document::of(record)).expect("it has no map, and so cannot fail")
}

/// One that cannot be read is as good as none, since the room can be joined again.
pub(crate) fn read_room(text: &str) -> Option<RoomRecord> {
    let document = match serde_json::from_str::<Version>(text).ok()?.version {
        1 => serde_json::from_str::<room_1::Document>(text).ok()?.migrate().migrate(),
        2 => serde_json::from_str::<room_2::Document>(text).ok()?.migrate(),
        3 => serde_json::from_str(text).ok()?,
        _ => return None,
    };
    Some(document.open())
}

/// The room on one line, and a host's save on the next.
pub(crate) fn write_spare(Spare { room, referee }: &Spare) -> String {
    let save = referee.clone().map(|it| Snapshot { referee: Some(it), ..Snapshot::default() });
    [write_room(room), save.as_ref().and_then(write).unwrap_or_default()].join("\n")
}

pub(crate) fn read_spare(text: &str) -> Option<Spare> {
    let (room, save) = text.split_once('\n')?;
    Some(Spare { room: read_room(room)?, referee: read(save).ok().and_then(|it| it.referee) })
}
