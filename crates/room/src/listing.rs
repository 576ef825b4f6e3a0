//! Who is in a room, and why someone is not.

use referee::{Asker, Declined, Evening, Finished, MemberId, Venue};
use serde::{Deserialize, Serialize};

use crate::Order;

/// The most phones that have no member of their own.
pub const MAX_WATCHERS: usize = 30;

/// Tells one admitted phone from another. A room never uses one twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PhoneId(pub u32);

/// What a phone was admitted as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pass {
    Player(MemberId),
    /// It joined under the name of this member, who is away, and watches until that is decided.
    Claimant(MemberId),
    Watcher,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Phone {
    pub id: PhoneId,
    pub pass: Pass,
    /// Whether it answers.
    pub is_here: bool,
}

/// What every device in a room knows about it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listing {
    #[serde(with = "crate::wire")]
    pub evening: Evening,
    /// A member with none plays on the host's device.
    pub phones: Vec<Phone>,
    pub is_locked: bool,
    pub allows_reactions: bool,
    /// The guest who runs the room. There is none while somebody plays on the host's device.
    pub captain: Option<MemberId>,
    /// Whether the host plays at a faster pace, which every screen has to keep up with.
    pub is_fast: bool,
    /// The guest whom the host has asked to take the room over.
    pub next_host: Option<MemberId>,
    /// The latest games that are in the score, so that hosts can tell which another has missed.
    #[serde(with = "crate::wire::finished")]
    pub finished: Vec<Finished>,
}

impl Listing {
    pub fn phone(&self, id: PhoneId) -> Option<&Phone> {
        self.phones.iter().find(|phone| phone.id == id)
    }

    pub fn phone_of(&self, member: MemberId) -> Option<&Phone> {
        self.phones.iter().find(|phone| phone.pass == Pass::Player(member))
    }

    pub fn is_away(&self, member: MemberId) -> bool {
        self.phone_of(member).is_some_and(|phone| !phone.is_here)
    }

    /// The people who play on the host's device.
    pub fn with_host(&self) -> impl Iterator<Item = MemberId> {
        let people = self.evening.listed().filter(|member| member.is_person());
        people.map(|member| member.id).filter(|&id| self.phone_of(id).is_none())
    }

    /// How many phones are here only to watch.
    pub fn watchers(&self) -> usize {
        self.phones.iter().filter(|phone| phone.pass == Pass::Watcher && phone.is_here).count()
    }

    pub fn venue(&self) -> Venue {
        let away = self.evening.listed().map(|member| member.id).filter(|&id| self.is_away(id));
        Venue::Room { away: away.collect(), with_host: self.with_host().collect() }
    }

    /// Who a phone with this pass asks as. One that only watches cannot ask.
    pub fn asker(&self, pass: Pass) -> Option<Asker> {
        match pass {
            Pass::Player(id) if self.captain == Some(id) => Some(Asker::Captain(id)),
            Pass::Player(id) => Some(Asker::Guest(id)),
            Pass::Claimant(_) | Pass::Watcher => None,
        }
    }

    /// The one answer to "may they give this order?", for the host and for every screen.
    pub fn check(&self, asker: Asker, order: Order) -> Result<(), Declined> {
        let is_theirs = match order {
            Order::AllowReactions(_) | Order::HandOver(_) => asker == Asker::Host,
            Order::Lock(_)
            | Order::RemoveWatchers
            | Order::MakeCaptain(_)
            | Order::GrantClaim(_)
            | Order::RefuseClaim(_)
            | Order::Hurry(_) => asker.is_in_charge(),
        };
        let applies = match order {
            Order::MakeCaptain(id) => {
                self.captain.is_some_and(|captain| captain != id)
                    && self.phone_of(id).is_some_and(|phone| phone.is_here)
            }
            Order::GrantClaim(id) | Order::RefuseClaim(id) => {
                self.phone(id).is_some_and(|phone| matches!(phone.pass, Pass::Claimant(_)))
            }
            Order::HandOver(id) => self.phone_of(id).is_some_and(|phone| phone.is_here),
            Order::RemoveWatchers => self.watchers() > 0,
            Order::Lock(_) | Order::AllowReactions(_) | Order::Hurry(_) => true,
        };
        is_theirs.then_some(()).ok_or(Declined::NotAllowed)?;
        applies.then_some(()).ok_or(Declined::Late)
    }
}

/// Why a phone is not in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    Closed,
    Locked,
    /// The host or the captain took this player off the list.
    Removed,
    /// The referee has no place for this player.
    Declined(Declined),
    /// This player's place was given to their new phone.
    Replaced,
    /// It asked for the place of a player who is away, and the answer was no.
    TurnedAway,
    /// It was out of touch, and the host has no record of why its place went.
    Lapsed,
    /// A person in the room has that name, and may be this phone's owner.
    Namesake,
}
