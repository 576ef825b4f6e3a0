//! What a host and a guest store, as one line each. Every later release must read every version.

mod version_1;

use referee::{
    Mode, Referee,
    line::{read, write},
};

use crate::{guest::record::GuestRecord, host::state::HostRecord, keys::CipherKey};

const HOST: &str = "los-host2.";
const GUEST: &str = "los-guest2.";

pub(crate) fn write_host(record: &HostRecord) -> String {
    write(HOST, record)
}

pub(crate) fn write_guest(record: &GuestRecord) -> String {
    write(GUEST, record)
}

/// The room, and the referee that it goes on with. Version 1 had no key, and is given `new_key`.
pub(crate) fn read_host(
    line: &str,
    saved: Option<&Referee>,
    new_key: CipherKey,
) -> Option<(HostRecord, Referee)> {
    let Some(record) = read::<HostRecord>(HOST, line) else {
        return version_1::host(line, saved.and_then(Referee::game), new_key);
    };
    let referee = saved.cloned().unwrap_or_else(|| Referee::new(record.evening, Mode::default()));
    (referee.evening().id == record.evening).then_some((record, referee))
}

pub(crate) fn read_guest(line: &str) -> Option<GuestRecord> {
    read(GUEST, line).or_else(|| version_1::guest(line))
}
