//! A stored value as one line: a prefix with its version, then base64url of its bytes and their
//! digest. Stored lines depend on the order of every field and variant in them.

use base64ct::{Base64UrlUnpadded as Base64, Encoding};
use serde::{Serialize, de::DeserializeOwned};

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("no value has a part that can fail to encode")
}

/// Refuses bytes that are left over.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    let (value, rest) = postcard::take_from_bytes(bytes).ok()?;
    rest.is_empty().then_some(value)
}

/// 64-bit FNV-1a. It detects change and damage, and not forgery.
pub fn digest(bytes: &[u8]) -> u64 {
    let step = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
    bytes.iter().fold(0xCBF2_9CE4_8422_2325, step)
}

pub fn write(prefix: &str, value: &impl Serialize) -> String {
    write_bytes(prefix, encode(value))
}

pub fn write_bytes(prefix: &str, mut bytes: Vec<u8>) -> String {
    bytes.extend_from_slice(&digest(&bytes).to_le_bytes());
    prefix.to_owned() + &Base64::encode_string(&bytes)
}

pub fn read<T: DeserializeOwned>(prefix: &str, line: &str) -> Option<T> {
    decode(&read_bytes(prefix, line)?)
}

fn read_bytes(prefix: &str, line: &str) -> Option<Vec<u8>> {
    let bytes = Base64::decode_vec(line.strip_prefix(prefix)?).ok()?;
    let (content, sum) = bytes.split_last_chunk()?;
    (*sum == digest(content).to_le_bytes()).then(|| content.to_vec())
}
