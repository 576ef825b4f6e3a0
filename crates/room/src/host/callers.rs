//! The devices that have called since the page loaded: which calls are new, and what each may cost.

use crate::{
    time::Contact,
    wire::{Call, Key, Stamp},
};

/// More than every seat, claimant and watcher together.
const MAX_CALLERS: usize = 128;

/// A rate limit. Each use costs some milliseconds, and five seconds can be spent ahead.
#[derive(Default)]
pub(crate) struct Allowance {
    spent_until: u64,
}

impl Allowance {
    const BURST: u64 = 5_000;

    pub(crate) fn spend(&mut self, cost: u64, now: u64) -> bool {
        let is_allowed = self.spent_until < now + Self::BURST;
        if is_allowed {
            self.spent_until = self.spent_until.max(now) + cost;
        }
        is_allowed
    }
}

#[derive(Default)]
pub(crate) struct Caller {
    key: Key,
    pub(crate) session: u64,
    heard: Stamp,
    pub(crate) count: u32,
    pub(crate) contact: Contact,
    pub(crate) allowance: Allowance,
}

pub(crate) enum Freshness {
    New,
    /// Its sender has said the same or more since.
    Repeated,
    /// It is a replay, or its sender needs a newer stamp.
    Stale,
}

#[derive(Default)]
pub(crate) struct Callers {
    callers: Vec<Caller>,
    /// The newest stamp that a forgotten caller echoed. An unknown key must echo a newer one.
    forgotten: Stamp,
}

impl Callers {
    pub(crate) fn get(&mut self, key: &Key) -> Option<&mut Caller> {
        self.callers.iter_mut().find(|caller| caller.key == *key)
    }

    pub(crate) fn is_here(&self, key: &Key, now: u64) -> bool {
        self.callers.iter().any(|caller| caller.key == *key && caller.contact.is_here(now))
    }

    pub(crate) fn speak_to_all(&mut self, now: u64) {
        self.callers.iter_mut().for_each(|caller| caller.contact.speak(now));
    }

    pub(crate) fn judge(&mut self, key: &Key, call: &Call, stamp: Stamp) -> Freshness {
        if call.heard.epoch != stamp.epoch || call.heard > stamp {
            return Freshness::Stale;
        }
        let is_after_forgotten = call.heard > self.forgotten;
        match self.get(key) {
            Some(known) if (call.heard, call.count) > (known.heard, known.count) => Freshness::New,
            Some(known) if call.session == known.session => Freshness::Repeated,
            None if is_after_forgotten => Freshness::New,
            _ => Freshness::Stale,
        }
    }

    /// Notes a new call. To make room, it forgets the first caller that has no place.
    pub(crate) fn hear(
        &mut self,
        key: &Key,
        call: &Call,
        has_place: &dyn Fn(&Key) -> bool,
        now: u64,
    ) {
        if self.get(key).is_none() {
            if self.callers.len() >= MAX_CALLERS {
                let index = self.callers.iter().position(|caller| !has_place(&caller.key));
                self.forgotten = self.forgotten.max(self.callers.remove(index.unwrap_or(0)).heard);
            }
            self.callers.push(Caller { key: *key, ..Caller::default() });
        }
        if let Some(caller) = self.get(key) {
            (caller.session, caller.heard, caller.count) = (call.session, call.heard, call.count);
            caller.contact.hear(now);
        }
    }
}
