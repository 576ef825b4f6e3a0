//! A stored form as one line: a prefix with its version, then base64url of bytes and their digest.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};

use super::digest;

pub(crate) fn to_line(prefix: &str, mut bytes: Vec<u8>) -> String {
    bytes.extend_from_slice(&digest(&bytes).to_le_bytes());
    prefix.to_owned() + &BASE64.encode(bytes)
}

pub(crate) fn from_line(prefix: &str, line: &str) -> Option<Vec<u8>> {
    let bytes = BASE64.decode(line.strip_prefix(prefix)?).ok()?;
    let (content, sum) = bytes.split_last_chunk()?;
    (*sum == digest(content).to_le_bytes()).then(|| content.to_vec())
}
