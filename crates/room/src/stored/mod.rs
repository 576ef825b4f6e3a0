//! What a host and a guest store, as one line each. Every later release must read every version,
//! so each has types of its own. They share only keys, ids, steps and plain enums, which may gain
//! variants at their end and nothing else.

mod version_1;
mod version_2;
mod version_3;

use referee::{NextGame, OwnedView, Referee};

use crate::{guest::record::GuestRecord, host::state::HostRecord, keys::CipherKey};
pub(crate) use version_3::{write_guest, write_host};

/// The room, and the referee that it goes on with. Version 1 had no key, and is given `new_key`.
pub(crate) fn read_host(
    line: &str,
    saved: Option<&Referee>,
    new_key: CipherKey,
) -> Option<(HostRecord, Referee)> {
    let Some(record) = version_3::host(line).or_else(|| version_2::host(line, saved)) else {
        return version_1::host(line, saved.and_then(Referee::game), new_key);
    };
    let referee =
        saved.cloned().unwrap_or_else(|| Referee::new(record.evening, NextGame::default()));
    (referee.evening().id == record.evening).then_some((record, referee))
}

pub(crate) fn read_guest(line: &str) -> Option<GuestRecord> {
    version_3::guest(line).or_else(|| version_2::guest(line)).or_else(|| version_1::guest(line))
}

/// The game in a guest's stored line, for migrating what was stored beside it.
pub fn stored_view(line: &str) -> Option<OwnedView> {
    Some(read_guest(line)?.replica?.view()?.owned())
}
