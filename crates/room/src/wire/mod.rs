//! The bytes of every message and stored form.

mod codec;
mod game;
mod message;
mod room;
pub(crate) mod stored;

pub(crate) use codec::{Wire, decode, digest, encode, wire_struct};
pub(crate) use game::{EventCode, Table};
pub(crate) use message::{
    Answer, Call, Head, Intent, Move, Needs, Notice, Roster, Stamp, VERSION, Verdict,
};

/// An Ed25519 public key.
pub(crate) type Key = [u8; 32];
