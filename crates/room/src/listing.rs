//! Who is in a room, and why someone is not.

use referee::{Declined, Evening, MemberId};
use serde::{Deserialize, Serialize};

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
    pub evening: Evening,
    /// A member with none plays on the host's device.
    pub phones: Vec<Phone>,
    pub is_locked: bool,
    pub allows_reactions: bool,
    /// Whom the captaincy was last passed to.
    pub chosen_captain: Option<MemberId>,
    /// Whether the host plays at a faster pace, which every screen has to keep up with.
    pub is_fast: bool,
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

    /// The guest who runs the room while nobody plays on the host's device. It is the first to
    /// have joined, or whom that was passed to, or while they are away the next who is here.
    pub fn captain(&self) -> Option<MemberId> {
        let here = self.phones.iter().filter_map(|phone| match phone.pass {
            Pass::Player(member) if phone.is_here => Some(member),
            Pass::Player(_) | Pass::Claimant(_) | Pass::Watcher => None,
        });
        let captain = here.min_by_key(|&member| (Some(member) < self.chosen_captain, member));
        captain.filter(|_| self.with_host().next().is_none())
    }
}

/// Why a phone is not in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    Closed,
    Locked,
    /// The host has removed this player, or given their place to another phone.
    Removed,
    /// The referee has no place for this player.
    Declined(Declined),
}
