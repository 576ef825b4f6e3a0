//! A stored form as one line: a prefix with its version, then base64url of its bytes and their
//! digest. Every later release must read every version.

mod version_1;

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};
use referee::{Mode, Referee};
use serde::{Serialize, de::DeserializeOwned};

use crate::{
    guest::record::GuestRecord,
    host::state::HostRecord,
    keys::{CipherKey, digest},
    message::{decode, encode},
};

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

fn write(prefix: &str, value: &impl Serialize) -> String {
    to_line(prefix, encode(value))
}

pub(crate) fn to_line(prefix: &str, mut bytes: Vec<u8>) -> String {
    bytes.extend_from_slice(&digest(&bytes).to_le_bytes());
    prefix.to_owned() + &BASE64.encode(bytes)
}

fn read<T: DeserializeOwned>(prefix: &str, line: &str) -> Option<T> {
    let bytes = BASE64.decode(line.strip_prefix(prefix)?).ok()?;
    let (content, sum) = bytes.split_last_chunk()?;
    decode(content).filter(|_| *sum == digest(content).to_le_bytes())
}
