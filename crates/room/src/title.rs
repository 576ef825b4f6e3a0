//! Who may host a room. Each host signs a will that names its heirs, and a chain of wills leads
//! from the key that the code names to the present host.

use std::cmp::Reverse;

use ed25519_dalek::{Signature, Signer, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};

use crate::{
    Code, PhoneId,
    keys::{Identity, derive},
    message::encode,
    transport::identity_of,
};

/// A longer chain of the largest wills would not fit in a packet beside the largest listing.
const MOST_SUCCESSIONS: usize = 20;

/// The phones of a room, in order.
pub(crate) type Phones = Vec<(PhoneId, Identity)>;

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Title {
    founder: Identity,
    /// Each earlier host's will, with the place among its heirs of the one who carried on.
    chain: Vec<(Will, usize)>,
    /// The present host's.
    will: Will,
}

#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Will {
    serial: u32,
    /// Those who play, the captain first.
    heirs: Phones,
    /// They inherit nothing, and keep their places.
    watchers: Phones,
    signature: [[u8; 32]; 2],
}

impl Will {
    fn heir(&self, place: usize) -> Option<Identity> {
        self.heirs.get(place).map(|&(_, identity)| identity)
    }

    fn place_of(&self, identity: &Identity) -> Option<usize> {
        self.heirs.iter().position(|(_, other)| other == identity)
    }

    fn names(&self, identity: &Identity) -> bool {
        self.heirs.iter().chain(&self.watchers).any(|(_, other)| other == identity)
    }

    /// It covers the chain before it, so a will is good nowhere else.
    fn hash(&self, founder: &Identity, chain: &[(Self, usize)]) -> [u8; 32] {
        derive("will", &[founder, &encode(&(chain, self.serial, &self.heirs, &self.watchers))])
    }

    fn is_signed_by(&self, host: &Identity, founder: &Identity, chain: &[(Self, usize)]) -> bool {
        let signature = Signature::from_components(self.signature[0], self.signature[1]);
        VerifyingKey::from_bytes(host)
            .is_ok_and(|key| key.verify_strict(&self.hash(founder, chain), &signature).is_ok())
    }
}

impl Title {
    /// That of whoever opens a room with this secret.
    pub(crate) fn founding(secret: &[u8; 32]) -> Self {
        let mut title =
            Self { founder: identity_of(secret), chain: Vec::new(), will: Will::default() };
        title.sign(secret);
        title
    }

    /// The next one, if this secret is an heir's.
    pub(crate) fn inherited(&self, secret: &[u8; 32]) -> Option<Self> {
        let place = self.will.place_of(&identity_of(secret)).filter(|_| self.can_pass_on())?;
        let mut title = self.clone();
        title.chain.push((std::mem::take(&mut title.will), place));
        title.sign(secret);
        Some(title)
    }

    /// Makes a new will, if the present one names others.
    pub(crate) fn name_heirs(&mut self, heirs: Phones, watchers: Phones, secret: &[u8; 32]) {
        if (&heirs, &watchers) != (&self.will.heirs, &self.will.watchers) {
            self.will = Will {
                serial: self.will.serial.saturating_add(1),
                heirs,
                watchers,
                ..Will::default()
            };
            self.sign(secret);
        }
    }

    fn sign(&mut self, secret: &[u8; 32]) {
        let signature =
            SigningKey::from_bytes(secret).sign(&self.will.hash(&self.founder, &self.chain));
        self.will.signature = [*signature.r_bytes(), *signature.s_bytes()];
    }

    pub(crate) fn code(&self) -> Code {
        Code::of_host(&self.founder)
    }

    pub(crate) const fn serial(&self) -> u32 {
        self.will.serial
    }

    pub(crate) const fn is_inherited(&self) -> bool {
        !self.chain.is_empty()
    }

    const fn can_pass_on(&self) -> bool {
        self.chain.len() < MOST_SUCCESSIONS
    }

    /// Everyone who has hosted, the founder first.
    pub(crate) fn hosts(&self) -> impl Iterator<Item = Identity> {
        [self.founder]
            .into_iter()
            .chain(self.chain.iter().filter_map(|(will, place)| will.heir(*place)))
    }

    pub(crate) fn host(&self) -> Identity {
        self.hosts().last().unwrap_or(self.founder)
    }

    pub(crate) fn heirs(&self) -> impl Iterator<Item = PhoneId> {
        self.will.heirs.iter().map(|&(id, _)| id).filter(|_| self.can_pass_on())
    }

    pub(crate) fn identity(&self, phone: PhoneId) -> Option<Identity> {
        self.will.heirs.iter().chain(&self.will.watchers).find(|it| it.0 == phone).map(|it| it.1)
    }

    fn wills(&self) -> impl Iterator<Item = &Will> {
        self.chain.iter().map(|(will, _)| will).chain([&self.will])
    }

    /// How many successions the two have in common.
    fn shared_with(&self, other: &Self) -> usize {
        self.chain.iter().zip(&other.chain).take_while(|(own, theirs)| own == theirs).count()
    }

    /// Whether this phone came in under the `other` after the two had parted. One that was dropped
    /// here did not.
    pub(crate) fn has_yet_to_meet(&self, phone: &Identity, other: &Self) -> bool {
        let shared = self.shared_with(other);
        let parting = self.wills().nth(shared).zip(other.wills().nth(shared));
        let was_dropped =
            parting.is_some_and(|(own, theirs)| theirs.names(phone) && own.serial >= theirs.serial);
        !was_dropped && !self.wills().skip(shared).any(|will| will.names(phone))
    }

    /// Whether it leads from this code to that key, with every will signed by its own host.
    pub(crate) fn proves(&self, code: Code, host: &Identity) -> bool {
        self.code() == code
            && self.chain.len() <= MOST_SUCCESSIONS
            && self.hosts().count() == self.chain.len() + 1
            && self.host() == *host
            && self.wills().zip(self.hosts()).enumerate().all(|(at, (will, host))| {
                will.is_signed_by(&host, &self.founder, &self.chain[..at])
            })
    }

    /// Whether its host is to be followed sooner than the other's: the longer chain, then the later
    /// will, then the earlier heir, but never somebody whom the other has struck off.
    pub(crate) fn beats(&self, other: &Self) -> bool {
        let shared = self.shared_with(other);
        let rank = |title: &Self| {
            (
                title.chain.len(),
                title.chain.get(shared).map(|(will, place)| (will.serial, Reverse(*place))),
            )
        };
        !other.has_struck_off(self, shared)
            && (self.has_struck_off(other, shared) || rank(self) > rank(other))
    }

    /// Whether the heir with whom the other parts from this one has since lost their place here.
    fn has_struck_off(&self, other: &Self, shared: usize) -> bool {
        other.chain.get(shared).is_some_and(|(will, place)| {
            let is_later = self.chain.len() > shared || self.will.serial > will.serial;
            is_later
                && will
                    .heir(*place)
                    .is_none_or(|heir| heir != self.host() && self.will.place_of(&heir).is_none())
        })
    }
}
