//! What components are told of a room. It has no keys.

use std::{mem::discriminant, rc::Rc};

use referee::{
    Asker, Declined, Member, MemberId, Mode, MoveClock, NextGame, Occasion, Request, Situation,
};
use room::{Code, CodeError, Connection, Heir, Listing, Order, Pass, Refusal, Wish};

use super::{Profile, Site};
use crate::source::Link;

#[derive(Debug, PartialEq, Eq)]
pub struct RoomStatus {
    pub code: Code,
    /// `None` where the page has no address that others could open.
    pub link: Option<String>,
    pub connection: Connection,
    pub listing: Rc<Listing>,
    pub role: Role,
    /// The name that this device's owner last played under, or nothing.
    pub own_name: String,
    /// Whether a guest's move is on its way to the host.
    pub is_sending: bool,
    /// A guest's wishes that the host has yet to hear, the oldest first. No pick is among them, and
    /// no setting that a later one undoes.
    pub pending: Vec<Wish>,
    /// Why this device has no relay, if that has gone on for a while.
    pub outage: Option<RoomProblem>,
    /// Those who could carry the room on, while its host is away.
    pub heirs: Vec<Heir>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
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

impl TimeLeft {
    /// Whether these are the last few, which are heard.
    pub const fn is_short(self) -> bool {
        self.seconds <= 5
    }
}

impl From<Declined> for RoomProblem {
    fn from(cause: Declined) -> Self {
        Self::Refused(Refusal::Declined(cause))
    }
}

impl RoomStatus {
    pub(super) fn of(link: &Link, site: &Site, profile: &Profile) -> Option<Self> {
        let (code, connection, listing, role, wishes) = match link {
            Link::Host(host) => {
                (host.code(), host.connection(), host.listing(), Role::Host, Vec::new())
            }
            Link::Guest { room, .. } => {
                let wishes = room.wishes().collect();
                (room.code(), room.connection(), room.listing()?, Role::Guest(room.pass()), wishes)
            }
            Link::Alone(_) | Link::Displaced { .. } => return None,
        };
        let is_pick = |wish: &Wish| matches!(wish, Wish::Request(Request::Pick(..)));
        let is_act = |wish: &Wish| matches!(wish, Wish::Request(Request::Act(..)));
        let outage = match link {
            Link::Host(_) if site.is_unreadable() => Some(RoomProblem::UnreadableRelays),
            Link::Host(host) if host.has_no_relay() => Some(RoomProblem::NoRelay),
            Link::Guest { room, .. } if room.has_no_relay() => Some(RoomProblem::NoRelay),
            _ => None,
        };
        let heirs = match link {
            Link::Guest { room, .. } if connection == Connection::HostAway => room.heirs(),
            _ => Vec::new(),
        };
        Some(Self {
            heirs,
            code,
            link: site.address.as_ref().map(|address| format!("{address}#{code}")),
            connection,
            listing: listing.clone(),
            role,
            own_name: profile.name.clone(),
            is_sending: wishes.iter().any(|wish| is_pick(wish) || is_act(wish)),
            pending: standing(&wishes).filter(|wish| !is_pick(wish)).cloned().collect(),
            outage,
        })
    }

    pub fn is_host(&self) -> bool {
        self.role == Role::Host
    }

    /// A guest's own member, unless it only watches.
    pub fn me(&self) -> Option<&Member> {
        self.listing.evening.member(self.asker()?.member()?)
    }

    pub fn is_me(&self, id: MemberId) -> bool {
        self.role == Role::Guest(Pass::Player(id))
    }

    pub fn may_carry_on(&self) -> bool {
        self.heirs.iter().any(|heir| heir.is_due && self.is_me(heir.member))
    }

    /// Whether nobody plays on this device, and its owner could.
    pub fn is_seatless(&self) -> bool {
        match self.role {
            Role::Host => self.listing.with_host().next().is_none(),
            Role::Guest(pass) => pass == Pass::Watcher,
        }
    }

    /// Whether a guest knows that the host cannot hear it.
    pub const fn is_host_absent(&self) -> bool {
        !matches!(self.connection, Connection::Online | Connection::Reconnecting)
    }

    /// The next game, with this device's own changes that are still on their way.
    pub fn next_game(&self) -> NextGame {
        self.pending.iter().fold(self.listing.evening.next_game, |game, wish| match *wish {
            Wish::Request(Request::Set(setting)) => game.with(setting),
            _ => game,
        })
    }

    /// The clock for a game of this mode, likewise.
    pub fn move_clock(&self, mode: Mode) -> MoveClock {
        let pending = self.pending.iter().find_map(|wish| match *wish {
            Wish::Request(Request::SetClock(clock)) => Some(clock),
            _ => None,
        });
        pending.unwrap_or_else(|| self.listing.evening.move_clock(mode))
    }

    /// Likewise.
    pub fn is_locked(&self) -> bool {
        let pending = self.pending.iter().find_map(|wish| match *wish {
            Wish::Order(Order::Lock(is_locked)) => Some(is_locked),
            _ => None,
        });
        pending.unwrap_or(self.listing.is_locked)
    }

    pub(crate) fn asker(&self) -> Option<Asker> {
        match self.role {
            Role::Host => Some(Asker::Host),
            Role::Guest(pass) => self.listing.asker(pass),
        }
    }

    /// The referee's answer, between games.
    pub(crate) fn allows(&self, request: &Request) -> bool {
        let (evening, venue) = (&self.listing.evening, &self.listing.venue());
        let situation = Situation { occasion: Occasion::Evening, evening, view: None, venue };
        self.asker().is_some_and(|asker| situation.check(asker, request).is_ok())
    }

    pub(crate) fn allows_order(&self, order: Order) -> bool {
        self.asker().is_some_and(|asker| self.listing.check(asker, order).is_ok())
    }
}

/// Those that no later one undoes.
fn standing<'a>(wishes: &[&'a Wish]) -> impl Iterator<Item = &'a Wish> {
    let undoes = |later: &Wish, earlier: &Wish| match (later, earlier) {
        (Wish::Request(Request::Set(later)), Wish::Request(Request::Set(earlier))) => {
            discriminant(later) == discriminant(earlier)
        }
        (Wish::Request(Request::SetClock(_)), Wish::Request(Request::SetClock(_)))
        | (Wish::Order(Order::Lock(_)), Wish::Order(Order::Lock(_))) => true,
        _ => false,
    };
    let stands =
        move |&(at, wish): &(usize, &Wish)| !wishes[at + 1..].iter().any(|it| undoes(it, wish));
    wishes.iter().copied().enumerate().filter(stands).map(|(_, wish)| wish)
}
