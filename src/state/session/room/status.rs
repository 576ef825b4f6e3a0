//! What components are told of a room. It has no keys.

use room::{Admission, Code, CodeError, Connection, Listing, Member, MemberId, Refusal};

use super::{Role, Room};

#[derive(Debug, PartialEq)]
pub struct RoomStatus {
    pub code: Code,
    /// `None` where the page has no address that others could open.
    pub link: Option<String>,
    pub connection: Connection,
    pub listing: Listing,
    pub is_host: bool,
    /// A guest's own entry, unless it only watches.
    pub me: Option<MemberId>,
    /// Whether a guest's move is on its way to the host.
    pub is_sending: bool,
    /// Why nobody can reach the host, if that has gone on for a while.
    pub outage: Option<RoomProblem>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RoomProblem {
    Code(CodeError),
    Refused(Refusal),
    TooFewPlayers,
    UnreadableRelays,
}

impl RoomStatus {
    pub(super) fn of(room: &Room) -> Option<Self> {
        let in_room = |code: Code, connection, listing: &Listing| Self {
            code,
            link: room.address.as_ref().map(|address| format!("{address}#{code}")),
            connection,
            listing: listing.clone(),
            is_host: false,
            me: None,
            is_sending: false,
            outage: None,
        };
        Some(match room.role.as_ref()? {
            Role::Host(host) => {
                let is_unreadable = room.relays.as_ref().is_some_and(|list| list.is_unreadable);
                let no_relay =
                    host.has_no_relay().then_some(RoomProblem::Refused(Refusal::NoRelay));
                Self {
                    is_host: true,
                    outage: is_unreadable.then_some(RoomProblem::UnreadableRelays).or(no_relay),
                    ..in_room(host.code(), host.connection(), host.listing())
                }
            }
            Role::Guest(guest) if guest.admission() == Admission::Admitted => Self {
                me: guest.member().map(|member| member.id),
                is_sending: guest.is_waiting(),
                ..in_room(guest.code(), guest.connection(), guest.listing()?)
            },
            Role::Guest(_) => return None,
        })
    }

    pub fn member(&self, id: MemberId) -> Option<&Member> {
        self.listing.members.iter().find(|member| member.id == id)
    }

    /// Those who play the next game, in its order.
    pub fn players(&self) -> impl Iterator<Item = &Member> {
        self.listing.members.iter().filter(|member| member.claims.is_none())
    }
}
