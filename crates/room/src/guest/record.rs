//! What a guest keeps across a reload, such as where it stands with the host.

use std::collections::VecDeque;

use game_logic::Entrant;
use serde::{Deserialize, Serialize};

use super::replica::Replica;
use crate::{
    Code, PhoneId, Refusal, Wish,
    keys::{CipherKey, derive},
    message::Stamp,
    title::Title,
};

pub(crate) struct GuestRecord {
    pub(crate) code: Code,
    pub(crate) secret: [u8; 32],
    pub(crate) standing: Standing,
    /// Whether it asks as a member who seems to be in the room already.
    pub(crate) insists: bool,
    /// That of the host whom it follows. With `None`, that is whoever the code names.
    pub(crate) title: Option<Title>,
    /// The newest stamp seen. Nothing older is believed, so no replay can roll anything back.
    pub(crate) heard: Stamp,
    pub(crate) room_key: Option<CipherKey>,
    pub(crate) replica: Option<Replica>,
    /// When the replica's latest turn or round was played, by this phone's clock.
    pub(crate) played_at: Option<u64>,
    /// Each with its ticket. Only the first is on its way, so they are granted in order.
    pub(crate) wishes: VecDeque<(u32, Wish)>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Standing {
    /// To play as this entrant, or to watch.
    Asking(Option<Entrant>),
    Admitted(PhoneId),
    Refused(Refusal),
    Leaving,
    Gone,
}

impl GuestRecord {
    /// With the same `key` a phone gets its old place back, and no two rooms can tell that it is
    /// the same.
    pub(crate) fn asking(code: Code, player: Option<Entrant>, key: &[u8; 32]) -> Self {
        Self {
            code,
            secret: derive("guest", &[key, &code.bytes()]),
            standing: Standing::Asking(player),
            insists: false,
            title: None,
            heard: Stamp::default(),
            room_key: None,
            replica: None,
            played_at: None,
            wishes: VecDeque::new(),
        }
    }
}
