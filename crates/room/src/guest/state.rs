//! The guest beneath its envelopes and sockets: what it believes, and when it calls.

use std::mem;

use game_logic::{Action, View};

use super::saved::{Admission, Departure, Saved, Standing};
use crate::{
    Connection, Listing, Member, Refusal,
    time::{BEAT, Contact, IDLE},
    wire::{Call, Intent, Move, Needs, Notice, Stamp, VERSION, Verdict, Wire, decode, encode},
};

/// How soon a call that needs a reply is repeated.
const RETRY: u64 = 500;
/// How long joining or leaving may take. A hidden tab's next tick is still within 8 seconds.
const GIVE_UP_AFTER: u64 = 7_000;

pub(crate) struct GuestState {
    pub(crate) saved: Saved,
    session: u64,
    count: u32,
    /// The count before the pending move was first sent. Older answers are about other moves.
    count_before_move: u32,
    needs: Needs,
    host: Contact,
    has_relay: bool,
    had_relay: bool,
    must_call: bool,
    must_store: bool,
    now: u64,
    called_at: u64,
    active_at: u64,
    give_up_at: u64,
}

impl GuestState {
    pub(crate) fn new(saved: Saved, session: u64, now: u64) -> Self {
        Self {
            saved,
            session,
            count: 0,
            count_before_move: 0,
            needs: Needs { head: true, ..Needs::default() },
            host: Contact::default(),
            has_relay: false,
            had_relay: false,
            must_call: true,
            must_store: true,
            now,
            called_at: now,
            active_at: now,
            give_up_at: now + GIVE_UP_AFTER,
        }
    }

    pub(crate) const fn admission(&self) -> Admission {
        match self.saved.standing {
            Standing::Asking(_) => Admission::Asking,
            Standing::Admitted(_) => Admission::Admitted,
            Standing::Refused(refusal) => Admission::Refused(refusal),
        }
    }

    pub(crate) fn connection(&self) -> Connection {
        if self.host.is_here(self.now) {
            Connection::Online
        } else if self.host.is_away(self.now) {
            Connection::HostAway
        } else {
            Connection::Reconnecting
        }
    }

    pub(crate) const fn listing(&self) -> Option<&Listing> {
        self.saved.replica.listing()
    }

    pub(crate) fn member(&self) -> Option<&Member> {
        let Standing::Admitted(Some(id)) = self.saved.standing else { return None };
        self.listing()?.member(id)
    }

    pub(crate) fn view(&self) -> Option<&View> {
        self.saved.replica.view()
    }

    pub(crate) const fn is_waiting(&self) -> bool {
        self.saved.pending.is_some()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.saved.departure == Departure::Gone
            || matches!(self.saved.standing, Standing::Refused(_))
    }

    /// Whether the guest should have no socket.
    pub(crate) fn is_resting(&self) -> bool {
        self.is_over() || self.now >= self.active_at + IDLE
    }

    /// Whether the host is slow enough to answer that it may be on another relay.
    pub(crate) fn is_overdue(&self) -> bool {
        self.host.unanswered_for(self.now) >= BEAT
    }

    pub(crate) const fn advance(&mut self, now: u64, is_touched: bool) {
        self.now = now;
        if is_touched {
            self.active_at = now;
        }
    }

    /// Asks at once how the room stands.
    pub(crate) const fn greet(&mut self) {
        (self.needs.head, self.must_call) = (true, true);
    }

    pub(crate) fn act(&mut self, action: Action) {
        if !self.is_over() && self.member().is_some_and(|member| member.seat.is_some()) {
            self.saved.pending = Some(Move { position: self.saved.replica.position(), action });
            self.count_before_move = self.count;
            (self.must_call, self.must_store) = (true, true);
            self.drop_settled_move();
        }
    }

    pub(crate) fn leave(&mut self) {
        if self.saved.departure == Departure::Staying {
            (self.saved.departure, self.saved.pending) = (Departure::Leaving, None);
            self.give_up_at = self.now + GIVE_UP_AFTER;
            (self.must_call, self.must_store) = (true, true);
        }
    }

    /// Notes whether any relay is ready, and gives up if it is time to.
    pub(crate) fn review(&mut self, has_relay: bool) {
        self.has_relay = has_relay;
        self.had_relay |= has_relay;
        if !has_relay {
            self.host = Contact::default();
        }
        if self.now >= self.give_up_at && self.awaits_verdict() && !self.is_over() {
            self.end(if self.had_relay { Refusal::NoAnswer } else { Refusal::NoRelay });
        }
    }

    fn awaits_verdict(&self) -> bool {
        self.saved.departure == Departure::Leaving || self.admission() == Admission::Asking
    }

    /// To a guest that is leaving, any refusal is the goodbye that it waits for.
    fn end(&mut self, refusal: Refusal) {
        match self.saved.departure {
            Departure::Staying => self.saved.standing = Standing::Refused(refusal),
            _ => self.saved.departure = Departure::Gone,
        }
        (self.saved.pending, self.must_store) = (None, true);
    }

    /// Takes the body of a message that the host signed, and says whether it was new.
    pub(crate) fn receive(&mut self, mut body: &[u8]) -> bool {
        let Some((version, stamp)) = <(u32, Stamp)>::read(&mut body) else { return false };
        if stamp <= self.saved.heard || self.is_over() {
            return false;
        }
        if version != VERSION {
            self.end(Refusal::Version);
            return true;
        }
        let Some(notice) = decode(body) else { return false };
        // The host ignored any call that echoed a stamp from before either page loaded.
        self.must_call |= stamp.epoch != self.saved.heard.epoch || !self.host.is_here(self.now);
        self.saved.heard = stamp;
        self.host.hear(self.now);
        self.read_notice(notice);
        true
    }

    fn read_notice(&mut self, mut notice: Notice) {
        if notice.head.is_closed {
            return self.end(Refusal::Closed);
        }
        for answer in notice.answers.iter().filter(|answer| answer.session == self.session) {
            match answer.verdict {
                Verdict::Admitted(member) => self.saved.standing = Standing::Admitted(member),
                Verdict::Refused(refusal) => return self.end(refusal),
                Verdict::Declined if answer.count > self.count_before_move => {
                    self.saved.pending = None;
                }
                Verdict::Declined => {}
            }
            self.must_store = true;
        }
        // Until the host has answered this session, a notice may be a replay from long ago.
        if self.admission() == Admission::Admitted {
            if self.saved.replica.update(&mut notice, self.saved.heard) {
                (self.must_store, self.active_at) = (true, self.now);
                self.drop_settled_move();
            }
            let needs = self.saved.replica.needs(notice.head);
            self.must_call |= needs != self.needs && needs != Needs::default();
            self.needs = needs;
        }
    }

    /// Forgets a move that has been played, or that now never can be.
    fn drop_settled_move(&mut self) {
        let (position, view) = (self.saved.replica.position(), self.saved.replica.view());
        self.saved.pending.take_if(|pending| {
            let is_timely = match pending.action {
                Action::Leave(_) | Action::HandOver(..) => pending.position.game == position.game,
                _ => pending.position == position,
            };
            !is_timely || view.is_none_or(|view| view.check(pending.action).is_err())
        });
    }

    pub(crate) fn take_must_store(&mut self) -> bool {
        mem::take(&mut self.must_store)
    }

    /// The next call, if one is due.
    pub(crate) fn take_call(&mut self) -> Option<Vec<u8>> {
        let wants_reply =
            self.awaits_verdict() || self.is_waiting() || self.needs != Needs::default();
        let pause = if wants_reply && !self.host.is_away(self.now) { RETRY } else { BEAT };
        if !self.has_relay
            || !(mem::take(&mut self.must_call) || self.now >= self.called_at + pause)
        {
            return None;
        }
        let intent = match &self.saved.standing {
            _ if self.saved.departure != Departure::Staying => Intent::Leave,
            Standing::Asking(player) => Intent::Join(player.clone()),
            Standing::Admitted(Some(_)) => Intent::Play(self.saved.pending),
            Standing::Admitted(None) => Intent::Watch,
            Standing::Refused(_) => return None,
        };
        self.count += 1;
        self.called_at = self.now;
        self.host.speak(self.now);
        let (session, heard, count, needs) =
            (self.session, self.saved.heard, self.count, self.needs);
        Some(encode(&(VERSION, Call { session, heard, count, needs, intent })))
    }
}
