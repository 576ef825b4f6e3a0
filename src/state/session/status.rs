//! What components are told of a room. It has no keys.

use std::rc::Rc;

use referee::{Declined, GHOST_SECONDS, Member, MemberId, Request};
use room::{Code, CodeError, Connection, Listing, Pass, Refusal, Wish};

use super::{Role, Session};

#[derive(Debug, PartialEq, Eq)]
pub struct RoomStatus {
    pub code: Code,
    /// `None` where the page has no address that others could open.
    pub link: Option<String>,
    pub connection: Connection,
    pub listing: Rc<Listing>,
    pub part: Part,
    /// The name that this device's owner last played under, or nothing.
    pub own_name: String,
    /// Whether a guest's move is on its way to the host.
    pub is_sending: bool,
    /// Why nobody can reach the host, if that has gone on for a while.
    pub outage: Option<RoomProblem>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Host,
    Guest(Pass),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomProblem {
    Code(CodeError),
    Refused(Refusal),
    NoRelay,
    UnreadableRelays,
}

/// The move's clock, in whole seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TimeLeft {
    pub seconds: u32,
    pub out_of: u32,
}

impl From<Declined> for RoomProblem {
    fn from(cause: Declined) -> Self {
        Self::Refused(Refusal::Declined(cause))
    }
}

impl Session {
    pub(in crate::state) fn room_status(&self) -> Option<RoomStatus> {
        let (code, connection, listing, part) = match &self.role {
            Role::Host(host) => (host.code(), host.connection(), host.listing(), Part::Host),
            Role::Guest { room, .. } => {
                (room.code(), room.connection(), room.listing()?, Part::Guest(room.pass()))
            }
            Role::Alone(_) | Role::Displaced { .. } => return None,
        };
        let is_move =
            |wish: &Wish| matches!(wish, Wish::Request(Request::Act(..) | Request::Pick(..)));
        let outage = match &self.role {
            Role::Host(_) if self.site.is_unreadable() => Some(RoomProblem::UnreadableRelays),
            Role::Host(host) if host.has_no_relay() => Some(RoomProblem::NoRelay),
            _ => None,
        };
        Some(RoomStatus {
            code,
            link: self.site.address.as_ref().map(|address| format!("{address}#{code}")),
            connection,
            listing: listing.clone(),
            part,
            own_name: self.profile.name.clone(),
            is_sending: matches!(&self.role, Role::Guest { room, .. } if room.wishes().any(is_move)),
            outage,
        })
    }

    pub(in crate::state) fn time_left(&self) -> Option<TimeLeft> {
        let (countdown, listing) = match &self.role {
            // Whether the next move has a clock could give the result away.
            _ if self.is_winding_up() => return None,
            Role::Host(host) => (host.countdown()?, host.listing()),
            Role::Guest { room, .. } => (room.countdown()?, room.listing()?),
            Role::Alone(_) | Role::Displaced { .. } => return None,
        };
        // With the clock off, only ghosts are ever hurried.
        let clock = listing.evening.move_clock(self.role.view()?.mode());
        let out_of = clock.seconds().unwrap_or(GHOST_SECONDS);
        Some(TimeLeft { seconds: countdown.milliseconds.div_ceil(1_000).min(out_of), out_of })
    }
}

impl RoomStatus {
    pub fn is_host(&self) -> bool {
        self.part == Part::Host
    }

    /// A guest's own member, unless it only watches.
    pub fn me(&self) -> Option<&Member> {
        let Part::Guest(Pass::Player(id)) = self.part else { return None };
        self.listing.evening.member(id)
    }

    pub fn is_me(&self, id: MemberId) -> bool {
        self.part == Part::Guest(Pass::Player(id))
    }

    /// Whether this device chooses and starts the games, as the host's and the captain's do.
    pub fn runs_room(&self) -> bool {
        self.is_host() || self.is_captain()
    }

    pub fn is_captain(&self) -> bool {
        self.listing.captain().is_some_and(|captain| self.is_me(captain))
    }

    /// Whether nobody plays on this device, and its owner could.
    pub fn may_take_seat(&self) -> bool {
        match self.part {
            Part::Host => self.listing.with_host().next().is_none(),
            Part::Guest(pass) => pass == Pass::Watcher,
        }
    }

    pub fn may_make_captain(&self, id: MemberId) -> bool {
        self.runs_room()
            && self.listing.captain().is_some_and(|captain| captain != id)
            && self.listing.phone_of(id).is_some_and(|phone| phone.is_here)
    }

    /// Whether this device may take that member off the list.
    pub fn may_remove(&self, member: &Member) -> bool {
        self.is_host()
            || (self.runs_room() && (!member.is_person() || self.listing.is_away(member.id)))
    }
}
