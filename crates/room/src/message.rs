//! What the two sides say. A guest sends `(VERSION, Post)`, and the host `(VERSION, Stamp,
//! Broadcast)`. Every version must begin in that way, so that any two can tell that they differ.
//! A change to any type in these messages needs a new version.

use game_logic::Entrant;
pub(crate) use referee::line::{decode, encode};
use referee::{Declined, MemberId, Opening, Recollection, Request, Step};
use serde::{Deserialize, Serialize};

use crate::{
    Countdown, Listing, PhoneId, Reaction, Refusal,
    keys::{CipherKey, ExchangeKey},
    log::Position,
    title::Title,
};

pub(crate) const VERSION: u32 = 3;

/// Orders everything that a host ever sends.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Stamp {
    /// Rises each time that the host's page loads.
    pub(crate) epoch: u32,
    pub(crate) count: u32,
}

/// From the host, to anyone who has the code.
#[derive(Serialize, Deserialize)]
pub(crate) enum Broadcast {
    Open {
        /// With each lineup, and for whoever seems to be following another host.
        title: Option<Title>,
        exchange_key: ExchangeKey,
        /// A [`Bulletin`] under the room's key.
        bulletin: Vec<u8>,
        /// Each is a session, and a [`Reply`] under that guest's pair key.
        replies: Vec<(u64, Vec<u8>)>,
    },
    Closed {
        /// Unless the code alone proves who says so.
        title: Option<Title>,
    },
}

/// What the host tells those who have been admitted. With only a head, it is a beat.
#[derive(Serialize, Deserialize)]
pub(crate) struct Bulletin {
    pub(crate) head: Head,
    pub(crate) countdown: Option<Countdown>,
    /// The two change together, since the listing's seats belong to that game.
    pub(crate) lineup: Option<(Listing, Option<Opening>)>,
    /// Where in the log `steps` begin.
    pub(crate) from: usize,
    pub(crate) steps: Vec<Step>,
    /// The milliseconds since the latest turn or round, while that may still be being shown.
    pub(crate) age: Option<u32>,
    pub(crate) reactions: Vec<(Option<MemberId>, Reaction)>,
}

/// How the room stands, in brief, so that a guest can tell what it has missed.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Head {
    /// The digest of the listing, the opening and the will's serial number.
    pub(crate) revision: u64,
    pub(crate) position: Position,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum Reply {
    Welcome {
        phone: PhoneId,
        room_key: CipherKey,
    },
    Refused(Refusal),
    /// What became of the wish with this ticket.
    Heard {
        ticket: u32,
        declined: Option<Declined>,
    },
    /// A claim in a locked room has been passed on. Its phone sees nothing until that is granted.
    Wait,
}

/// From a guest, in the clear to anyone who has the code.
#[derive(Serialize, Deserialize)]
pub(crate) enum Post {
    /// Asks for a broadcast, which has the host's exchange key and a stamp.
    Knock,
    /// A [`Call`] under the pair key.
    Sealed { exchange_key: ExchangeKey, call: Vec<u8> },
    /// From a host, to any other host of the room.
    Claim(Title),
}

/// What a guest tells the host alone.
#[derive(Serialize, Deserialize)]
pub(crate) struct Call {
    /// Random for each page load, so that no old reply can pass for a new one.
    pub(crate) session: u64,
    /// The newest stamp that the guest has seen. With `count`, it orders one phone's calls.
    pub(crate) heard: Stamp,
    pub(crate) count: u32,
    pub(crate) needs: Needs,
    pub(crate) intent: Intent,
}

/// What the host's next broadcast should hold.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Needs {
    /// That there be one at all, at once.
    pub(crate) head: bool,
    pub(crate) room_key: bool,
    pub(crate) lineup: bool,
    pub(crate) steps_from: Option<usize>,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Intent {
    /// Asks for a place as this player, or to watch.
    Join(Option<Entrant>),
    Stay {
        /// A watcher whose place went to another while it was away is let in again.
        is_watching: bool,
        /// Repeated under one ticket until it is heard, and granted at most once.
        wish: Option<(u32, Wish)>,
        /// Sent once, and never answered.
        reaction: Option<Reaction>,
    },
    Leave,
    /// Asks for the place of the member with this name, even if they seem to be here.
    Claim(Entrant),
}

/// Something that a guest asks for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wish {
    Request(Request),
    Order(Order),
    /// A watcher becomes a player, from the next game on.
    TakeSeat(Entrant),
    /// Tells a new host of the latest finished games.
    Recall(#[serde(with = "crate::wire::SentRecollection")] Recollection),
}

impl Wish {
    /// Whether the two ask for one thing, as the halves of a double tap do.
    pub fn repeats(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Request(request), Self::Request(earlier)) => request.repeats(earlier),
            _ => self == earlier,
        }
    }
}

/// A decision about the room and not the game. The host's device makes any, and a captain some.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    Lock(bool),
    AllowReactions(bool),
    MakeCaptain(MemberId),
    /// This phone takes over the member whom it claims to be.
    GrantClaim(PhoneId),
    RefuseClaim(PhoneId),
    Hurry(Hurry),
    /// They have no names, so all go together.
    RemoveWatchers,
    /// This guest's phone is to carry the room on.
    HandOver(MemberId),
}

/// A change to how fast computers take their turns. The host's page keeps their time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hurry {
    Slower,
    Faster,
    /// Straight on to the next person's turn.
    Skip,
}
