//! The guest beneath its envelopes and sockets: what it knows, and when it calls.

use std::{cmp::Ordering, mem};

use game_logic::PublicView;
use rand::RngExt;
use referee::AnyView;

use super::record::{GuestRecord, Standing};
use crate::{
    Connection, Countdown, Listing, News, Pass, Reaction, Wish,
    allowance::Allowance,
    keys::{CipherKey, Exchange, Identity, Random},
    message::{Call, Intent, Needs, Post, VERSION, encode},
    time::{BEAT, Contact, IDLE},
    transport::identity_of,
};

/// How soon a call that needs a reply is repeated.
const RETRY: u64 = 500;
/// How long a guest waits for its goodbye to be answered.
const GOODBYE: u64 = 7_000;
/// More wishes than this, unheard, are taps at a host who is not there.
const MAX_WISHES: usize = 16;

pub(crate) struct GuestState {
    pub(crate) record: GuestRecord,
    pub(super) identity: Identity,
    pub(super) exchange: Exchange,
    /// `None` until the host has been heard.
    pub(crate) pair_key: Option<CipherKey>,
    pub(super) session: u64,
    pub(super) needs: Needs,
    pub(super) host: Contact,
    pub(super) is_kept_waiting: bool,
    /// How the host's version compares with this one.
    pub(super) version: Ordering,
    /// The latest that the host told, and when.
    pub(super) countdown: Option<(Countdown, u64)>,
    pub(crate) news: Vec<News>,
    pub(super) must_call: bool,
    pub(crate) must_store: bool,
    pub(super) now: u64,
    pub(super) active_at: u64,
    random: Random,
    count: u32,
    reaction: Option<Reaction>,
    reactions: Allowance,
    has_relay: bool,
    called_at: u64,
}

impl GuestState {
    pub(crate) fn new(record: GuestRecord, mut random: Random, now: u64) -> Self {
        Self {
            identity: identity_of(&record.secret),
            exchange: Exchange::new(&record.secret),
            record,
            pair_key: None,
            session: random.random(),
            needs: Needs { head: true, ..Needs::default() },
            host: Contact::default(),
            is_kept_waiting: false,
            version: Ordering::Equal,
            countdown: None,
            news: Vec::new(),
            must_call: true,
            must_store: true,
            now,
            active_at: now,
            random,
            count: 0,
            reaction: None,
            reactions: Allowance::default(),
            has_relay: false,
            called_at: now,
        }
    }

    pub(crate) fn connection(&self) -> Connection {
        match self.version {
            _ if self.host.is_away(self.now) => Connection::HostAway,
            _ if !self.host.is_here(self.now) => Connection::Reconnecting,
            Ordering::Equal => Connection::Online,
            Ordering::Less => Connection::HostIsOlder,
            Ordering::Greater => Connection::HostIsNewer,
        }
    }

    pub(crate) fn listing(&self) -> Option<&std::rc::Rc<Listing>> {
        self.record.replica.as_ref().map(|replica| &replica.listing)
    }

    pub(crate) fn view(&self) -> Option<AnyView<'_>> {
        self.record.replica.as_ref()?.view()
    }

    /// `None` until the listing has this phone.
    pub(crate) fn pass(&self) -> Option<Pass> {
        let Standing::Admitted(id) = self.record.standing else { return None };
        Some(self.listing()?.phone(id)?.pass)
    }

    /// It runs on from the host's last word, and stops if the next is overdue.
    pub(crate) fn countdown(&self) -> Option<Countdown> {
        let (Countdown { milliseconds }, told_at) = self.countdown?;
        let passed = (self.now - told_at).min(BEAT + RETRY) as u32;
        Some(Countdown { milliseconds: milliseconds.saturating_sub(passed) })
    }

    pub(crate) const fn is_over(&self) -> bool {
        matches!(self.record.standing, Standing::Refused(_) | Standing::Gone)
    }

    /// Whether the guest should have no socket.
    pub(crate) const fn is_resting(&self) -> bool {
        self.is_over() || self.now >= self.active_at + IDLE
    }

    /// Whether the host is slow enough to answer that it may be on another relay.
    pub(crate) fn is_overdue(&self) -> bool {
        self.host.unanswered_for(self.now) >= BEAT
    }

    pub(crate) fn advance(&mut self, now: u64, is_touched: bool) {
        self.now = now;
        match self.record.standing {
            Standing::Leaving if now >= self.active_at + GOODBYE => {
                self.record.standing = Standing::Gone;
            }
            Standing::Leaving => {}
            _ if is_touched => self.active_at = now,
            _ => {}
        }
    }

    /// Asks at once how the room stands.
    pub(crate) const fn greet(&mut self) {
        (self.needs.head, self.must_call) = (true, true);
    }

    pub(crate) fn wish(&mut self, wish: Wish) {
        let is_repeat = self.record.wishes.back().is_some_and(|(_, last)| wish.repeats(last));
        if !is_repeat && self.record.wishes.len() < MAX_WISHES {
            self.must_call |= self.record.wishes.is_empty();
            self.record.wishes.push_back((self.random.random(), wish));
            self.must_store = true;
            self.drop_late_wishes();
        }
    }

    /// Forgets each request that has been played, or that now never can be.
    pub(super) fn drop_late_wishes(&mut self) {
        let now = self.view().map(|view| view.moment());
        let first = self.record.wishes.front().map(|&(ticket, _)| ticket);
        self.record.wishes.retain(|(_, wish)| match wish {
            Wish::Request(request) => !request.is_late(now),
            Wish::Order(_) | Wish::TakeSeat(_) | Wish::Recall(_) => true,
        });
        self.must_call |= self.record.wishes.front().is_some_and(|&(next, _)| Some(next) != first);
    }

    pub(crate) fn react(&mut self, reaction: Reaction) {
        if self.has_relay && self.reactions.spend(Allowance::REACTION_COST, self.now) {
            (self.reaction, self.must_call) = (Some(reaction), true);
        }
    }

    pub(crate) fn leave(&mut self) {
        if !self.is_over() {
            self.record.standing = Standing::Leaving;
            (self.active_at, self.must_call) = (self.now, true);
        }
    }

    pub(crate) fn set_has_relay(&mut self, has_relay: bool) {
        self.has_relay = has_relay;
        if !has_relay {
            self.host = Contact::default();
        }
    }

    /// The next message, if one is due.
    pub(crate) fn take_post(&mut self) -> Option<Vec<u8>> {
        let wants_reply = !matches!(self.record.standing, Standing::Admitted(_))
            || !self.record.wishes.is_empty()
            || self.needs != Needs::default();
        let may_answer = !self.host.is_away(self.now) && self.version == Ordering::Equal;
        let pause = if wants_reply && may_answer { RETRY } else { BEAT };
        if !self.has_relay
            || !(mem::take(&mut self.must_call) || self.now >= self.called_at + pause)
        {
            return None;
        }
        let intent = match &self.record.standing {
            Standing::Asking(Some(player)) if self.record.insists => Intent::Claim(player.clone()),
            Standing::Asking(player) => Intent::Join(player.clone()),
            Standing::Admitted(_) => Intent::Stay {
                is_watching: matches!(self.pass(), None | Some(Pass::Watcher)),
                wish: self.record.wishes.front().cloned(),
                reaction: self.reaction.take(),
            },
            Standing::Leaving => Intent::Leave,
            Standing::Refused(_) | Standing::Gone => return None,
        };
        self.count += 1;
        self.called_at = self.now;
        self.host.speak(self.now);
        let Self { session, count, needs, .. } = *self;
        let call = Call { session, heard: self.record.heard, count, needs, intent };
        let post = self.pair_key.map_or(Post::Knock, |key| Post::Sealed {
            exchange_key: self.exchange.public,
            call: key.seal(&call, &mut self.random),
        });
        Some(encode(&(VERSION, post)))
    }
}
