//! What the host owes its guests, merged into as few messages as will do.

use std::mem;

use referee::{MemberId, Step};

use super::state::HostState;
use crate::{
    Pass, Reaction,
    keys::Identity,
    log::Log,
    message::{Broadcast, Bulletin, Head, Needs, Reply, VERSION, encode},
    news::News,
    time::BEAT,
};

/// A longer catch-up comes in parts. This many fit beside the largest listing.
const MAX_STEPS: usize = 400;
/// A Showdown's round is as large as many turns.
const MAX_STEP_BYTES: usize = 8_000;
const MAX_REACTIONS: usize = 12;
/// A public relay may drop more than about ten messages a second. Four in any half second are at
/// most eight, and a burst then holds the next one up for less long.
const BURST: usize = 4;
const BURST_WINDOW: u64 = 500;

#[derive(Default)]
pub(crate) struct Outbox {
    pub(crate) owed: Needs,
    pub(crate) owes_title: bool,
    /// They get the room's key as it is when the message leaves, if they still have a place.
    pub(super) welcomes: Vec<Identity>,
    /// The latest for each phone.
    replies: Vec<(Identity, Reply)>,
    reactions: Vec<(Option<MemberId>, Reaction)>,
    sent_head: Head,
    /// When the latest messages left, the oldest first.
    sent_at: [u64; BURST],
}

impl HostState {
    pub(super) fn reply(&mut self, to: &Identity, reply: Reply) {
        self.outbox.replies.retain(|(other, _)| other != to);
        self.outbox.replies.push((*to, reply));
    }

    pub(crate) fn react(&mut self, from: Option<MemberId>, reaction: Reaction) {
        if self.record.door.allows_reactions && self.outbox.reactions.len() < MAX_REACTIONS {
            self.outbox.reactions.push((from, reaction));
            self.news.push(News::Reacted(from, reaction));
        }
    }

    /// One message with everything that is owed, if anything is and one may leave now.
    pub(crate) fn take_broadcast(&mut self) -> Option<Vec<u8>> {
        let head = Head { revision: self.revision, position: self.position() };
        let outbox = &mut self.outbox;
        let [oldest, .., latest] = outbox.sent_at;
        let is_due = head != outbox.sent_head
            || outbox.owed != Needs::default()
            || outbox.owes_title
            || !(outbox.replies.is_empty() && outbox.reactions.is_empty())
            || self.now >= latest + BEAT;
        if !is_due || (oldest > 0 && self.now <= oldest + BURST_WINDOW) {
            return None;
        }
        outbox.sent_at.rotate_left(1);
        outbox.sent_at[BURST - 1] = self.now;
        self.stamp.count += 1;
        self.callers.speak_to_all(self.now);

        let bulletin = self.take_bulletin(head);
        let has_title = mem::take(&mut self.outbox.owes_title) || bulletin.lineup.is_some();
        let broadcast = Broadcast::Open {
            title: has_title.then(|| self.record.title.clone()),
            exchange_key: self.exchange.public,
            bulletin: self.record.door.room_key.seal(&bulletin, &mut self.random),
            replies: self.take_replies(),
        };
        Some(encode(&(VERSION, self.stamp, broadcast)))
    }

    fn take_bulletin(&mut self, head: Head) -> Bulletin {
        let owed = mem::take(&mut self.outbox.owed);
        let sent = mem::replace(&mut self.outbox.sent_head, head);
        let unsent = if sent.position.game == head.position.game { sent.position.steps } else { 0 };
        let from = owed.steps_from.unwrap_or(unsent).min(unsent).min(head.position.steps);
        Bulletin {
            head,
            countdown: self.countdown(),
            lineup: (owed.lineup || head.revision != sent.revision).then(|| self.lineup()),
            from,
            steps: self.steps_from(from).map(|(step, _)| step.clone()).collect(),
            age: self.age().filter(|_| from < head.position.steps),
            reactions: mem::take(&mut self.outbox.reactions),
        }
    }

    /// As many steps from there on as one bulletin holds, each with the bytes so far.
    pub(super) fn steps_from(&self, from: usize) -> impl Iterator<Item = (&Step, usize)> {
        let steps = self.log.iter().flat_map(Log::steps).skip(from).take(MAX_STEPS);
        steps.scan(0, |bytes, step| {
            *bytes += encode(step).len();
            (*bytes <= MAX_STEP_BYTES).then_some((step, *bytes))
        })
    }

    fn take_replies(&mut self) -> Vec<(u64, Vec<u8>)> {
        let (door, mut replies) = (&self.record.door, mem::take(&mut self.outbox.replies));
        for to in mem::take(&mut self.outbox.welcomes) {
            if let Some(phone) = door.find(&to) {
                replies.retain(|(other, it)| *other != to || !matches!(it, Reply::Refused(_)));
                let reply = match phone.pass {
                    Pass::Claimant(_) if door.is_locked => Reply::Wait,
                    _ => Reply::Welcome { phone: phone.id, room_key: door.room_key },
                };
                replies.push((to, reply));
            }
        }
        let seal = |(to, reply): (Identity, Reply)| {
            let caller = self.callers.get(&to)?;
            Some((caller.session, caller.keys.1.seal(&reply, &mut self.random)))
        };
        replies.into_iter().filter_map(seal).collect()
    }
}
