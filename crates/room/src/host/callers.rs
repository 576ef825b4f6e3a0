//! The devices that have called since the page loaded: which calls are new, and what each may cost.

use crate::{
    allowance::Allowance,
    keys::{CipherKey, ExchangeKey, Identity},
    message::{Call, Intent, Stamp},
    time::Contact,
};

/// More than every player and watcher together.
const MAX_CALLERS: usize = 128;

pub(crate) struct Caller {
    identity: Identity,
    /// Agreeing a key is slow, so the result is kept with the key that it came from.
    pub(super) keys: (ExchangeKey, CipherKey),
    pub(super) session: u64,
    heard: Stamp,
    count: u32,
    contact: Contact,
    /// Whether its latest call carried one.
    has_wish: bool,
    pub(super) replies: Allowance,
    pub(super) reactions: Allowance,
}

pub(super) enum Freshness {
    New,
    /// Its sender has said the same or more since.
    Repeated,
    /// It is a replay, or its sender needs a newer stamp.
    Stale,
}

#[derive(Default)]
pub(crate) struct Callers {
    callers: Vec<Caller>,
    /// The newest stamp that a forgotten caller echoed. An unknown one must echo a newer one.
    forgotten: Stamp,
}

impl Callers {
    pub(super) fn get(&mut self, identity: &Identity) -> Option<&mut Caller> {
        self.callers.iter_mut().find(|caller| caller.identity == *identity)
    }

    pub(super) fn is_here(&self, identity: &Identity, now: u64) -> bool {
        self.callers
            .iter()
            .any(|caller| caller.identity == *identity && caller.contact.is_here(now))
    }

    /// Whether it has called with nothing to ask, after hearing a later broadcast than this.
    pub(super) fn has_no_wish_since(&self, identity: &Identity, stamp: Stamp) -> bool {
        self.callers.iter().any(|it| it.identity == *identity && it.heard > stamp && !it.has_wish)
    }

    pub(super) fn speak_to_all(&mut self, now: u64) {
        self.callers.iter_mut().for_each(|caller| caller.contact.speak(now));
    }

    pub(super) fn judge(&mut self, identity: &Identity, call: &Call, stamp: Stamp) -> Freshness {
        if call.heard.epoch != stamp.epoch || call.heard > stamp {
            return Freshness::Stale;
        }
        let is_after_forgotten = call.heard > self.forgotten;
        match self.get(identity) {
            Some(known) if (call.heard, call.count) > (known.heard, known.count) => Freshness::New,
            Some(known) if call.session == known.session => Freshness::Repeated,
            None if is_after_forgotten => Freshness::New,
            _ => Freshness::Stale,
        }
    }

    /// Notes a new call. To make room, it forgets the first caller that has no place.
    pub(super) fn hear(
        &mut self,
        identity: &Identity,
        keys: (ExchangeKey, CipherKey),
        call: &Call,
        has_place: &dyn Fn(&Identity) -> bool,
        now: u64,
    ) {
        let known = self.callers.iter().position(|caller| caller.identity == *identity);
        if known.is_none() && self.callers.len() >= MAX_CALLERS {
            let index = self.callers.iter().position(|caller| !has_place(&caller.identity));
            self.forgotten = self.forgotten.max(self.callers.remove(index.unwrap_or(0)).heard);
        }
        let earlier = known.map(|index| self.callers.remove(index));
        let (replies, reactions) =
            earlier.map(|caller| (caller.replies, caller.reactions)).unwrap_or_default();
        let mut contact = Contact::default();
        contact.hear(now);
        let &Call { session, heard, count, .. } = call;
        let identity = *identity;
        self.callers.push(Caller {
            identity,
            keys,
            session,
            heard,
            count,
            contact,
            has_wish: matches!(call.intent, Intent::Stay { wish: Some(_), .. }),
            replies,
            reactions,
        });
    }
}
