//! The host beneath its envelopes and sockets: what it knows, and the notices that it owes.

use std::mem;

use game_logic::{Rules, Unicode, View};

use super::{
    callers::{Allowance, Callers},
    members::Members,
    seating::CurrentGame,
};
use crate::{
    Listing, MAX_SEATS, Refusal,
    log::Log,
    time::{BEAT, IDLE},
    wire::{
        Answer, Head, Key, Needs, Notice, Roster, Stamp, Table, VERSION, Verdict, digest, encode,
        wire_struct,
    },
};

/// How long a closed room goes on saying so.
const LINGER: u64 = 600_000;
/// A longer catch-up comes in parts. This many fit beside the largest roster.
pub(super) const MAX_EVENTS_PER_NOTICE: usize = 400;

/// What survives a reload. The game's events do not: they are in its save.
#[derive(Default)]
pub(crate) struct Saved {
    epoch: u32,
    pub(crate) members: Members,
    pub(super) watchers: Vec<Key>,
    pub(crate) rules: Rules,
    pub(crate) is_locked: bool,
    pub(super) games_started: u32,
    pub(super) games_finished: u32,
    pub(super) game: Option<CurrentGame>,
    pub(super) closed_at: Option<u64>,
}
wire_struct!(Saved {
    epoch,
    members,
    watchers,
    rules,
    is_locked,
    games_started,
    games_finished,
    game,
    closed_at
});

pub(crate) struct HostState {
    /// Call [`commit`](Self::commit) after changing it.
    pub(crate) saved: Saved,
    pub(crate) listing: Listing,
    pub(crate) unicode: &'static dyn Unicode,
    pub(super) table: Option<Table>,
    pub(super) log: Log,
    pub(super) callers: Callers,
    /// Shared by all keys with no place, since anyone with the code can make new ones.
    pub(super) strangers: Allowance,
    /// For the beats that answer stale calls, which a relay can replay at will.
    pub(super) stale_calls: Allowance,
    pub(crate) owed: Needs,
    pub(super) answers: Vec<Answer>,
    pub(super) stamp: Stamp,
    pub(super) roster_bytes: usize,
    head: Head,
    sent_head: Head,
    saved_digest: u64,
    must_store: bool,
    pub(super) now: u64,
    sent_at: u64,
    pub(super) active_at: u64,
}

impl HostState {
    pub(crate) fn open(rules: Rules, unicode: &'static dyn Unicode, now: u64) -> Self {
        Self::new(Saved { rules, ..Saved::default() }, unicode, now)
    }

    pub(crate) fn resume(
        saved: Saved,
        game: Option<&View>,
        unicode: &'static dyn Unicode,
        now: u64,
    ) -> Option<Self> {
        if saved.members.records.len() > 2 * MAX_SEATS {
            return None;
        }
        let mut state = Self::new(saved, unicode, now);
        state.sync(game);
        Some(state)
    }

    fn new(mut saved: Saved, unicode: &'static dyn Unicode, now: u64) -> Self {
        // The clock keeps the epoch rising even if the last one could not be stored.
        saved.epoch = saved.epoch.saturating_add(1).max((now / 1000) as u32);
        saved.closed_at = saved.closed_at.map(|closed_at| closed_at.min(now));
        let mut state = Self {
            stamp: Stamp { epoch: saved.epoch, count: 0 },
            listing: saved.listing(),
            saved,
            unicode,
            table: None,
            log: Log::default(),
            callers: Callers::default(),
            strangers: Allowance::default(),
            stale_calls: Allowance::default(),
            owed: Needs::default(),
            answers: Vec::new(),
            roster_bytes: 0,
            head: Head::default(),
            sent_head: Head::default(),
            saved_digest: 0,
            must_store: true,
            now,
            sent_at: now,
            active_at: now,
        };
        state.commit();
        state
    }

    pub(crate) const fn advance(&mut self, now: u64, is_touched: bool) {
        self.now = now;
        if is_touched {
            self.active_at = now;
        }
    }

    /// Has a change to `saved` stored, listed and sent.
    pub(crate) fn commit(&mut self) {
        let saved_digest = digest(&encode(&self.saved));
        if mem::replace(&mut self.saved_digest, saved_digest) != saved_digest {
            self.must_store = true;
            self.active_at = self.now;
        }
        let roster = encode(&self.roster());
        (self.head.revision, self.roster_bytes) = (digest(&roster), roster.len());
        self.listing = self.saved.listing();
        self.refresh();
    }

    /// Brings presence up to date.
    pub(crate) fn refresh(&mut self) {
        let is_here = |key: &Key| self.callers.is_here(key, self.now);
        self.head.here = 0;
        for (index, record) in self.saved.members.records.iter().enumerate() {
            let is_here = record.key.as_ref().is_none_or(is_here);
            self.listing.members[index].is_here = is_here;
            self.head.here |= u64::from(is_here) << index;
        }
        self.listing.watchers = self.saved.watchers.iter().filter(|key| is_here(key)).count();
        self.head.watchers = self.listing.watchers;
    }

    fn roster(&self) -> Roster {
        Roster { listing: self.saved.listing(), table: self.table.clone() }
    }

    /// Answers the latest call from this key.
    pub(super) fn answer(&mut self, key: &Key, verdict: Verdict) {
        if let Some(caller) = self.callers.get(key) {
            self.answers.push(Answer { session: caller.session, count: caller.count, verdict });
        }
    }

    /// Tells these phones, which have just lost their places, and commits.
    pub(crate) fn dismiss(&mut self, keys: &[Key]) {
        keys.iter().for_each(|key| self.answer(key, Verdict::Refused(Refusal::Removed)));
        self.commit();
    }

    pub(crate) fn close(&mut self) {
        self.saved.closed_at.get_or_insert(self.now);
        self.commit();
    }

    pub(crate) fn is_over(&self) -> bool {
        self.saved.closed_at.is_some_and(|closed_at| self.now >= closed_at + LINGER)
    }

    /// Whether the host should have no socket.
    pub(crate) fn is_resting(&self) -> bool {
        self.is_over() || self.now >= self.active_at + IDLE
    }

    pub(crate) fn take_must_store(&mut self) -> bool {
        mem::take(&mut self.must_store)
    }

    /// One message with everything that is owed, if anything is.
    pub(crate) fn take_notice(&mut self) -> Option<Vec<u8>> {
        let is_closed = self.saved.closed_at.is_some();
        let head = Head { position: self.log.position(), is_closed, ..self.head };
        let is_beat_due = !is_closed && self.now >= self.sent_at + BEAT;
        let (owed, sent) = (mem::take(&mut self.owed), mem::replace(&mut self.sent_head, head));
        if head == sent && owed == Needs::default() && self.answers.is_empty() && !is_beat_due {
            return None;
        }
        let unsent =
            if sent.position.game == head.position.game { sent.position.events } else { 0 };
        let from = owed.events_from.unwrap_or(unsent).min(unsent).min(head.position.events);
        let end = head.position.events.min(from + MAX_EVENTS_PER_NOTICE);
        let notice = Notice {
            head,
            roster: (owed.roster || head.revision != sent.revision).then(|| self.roster()),
            from,
            events: self.log.events()[from..end].to_vec(),
            answers: mem::take(&mut self.answers),
        };
        self.stamp.count += 1;
        self.sent_at = self.now;
        self.callers.speak_to_all(self.now);
        Some(encode(&((VERSION, self.stamp), notice)))
    }
}

impl Saved {
    /// The listing with nobody here, so that presence does not change the roster's digest.
    fn listing(&self) -> Listing {
        Listing {
            members: self.members.records.iter().map(|record| record.member.clone()).collect(),
            watchers: 0,
            rules: self.rules,
            is_locked: self.is_locked,
            games_finished: self.games_finished,
        }
    }

    pub(super) fn has_place(&self, key: &Key) -> bool {
        self.members.with_key(key).is_some() || self.watchers.contains(key)
    }
}
