//! What a guest does with the host's broadcast.

use game_logic::PublicView;

use super::{
    record::Standing,
    replica::{self, Replica},
    state::GuestState,
};
use crate::{
    News, Refusal, Wish,
    message::{Broadcast, Bulletin, Needs, Reply, Stamp, VERSION, decode},
};

impl GuestState {
    /// Takes the body of a message that the host signed, and says whether it was new.
    pub(crate) fn receive(&mut self, body: &[u8]) -> bool {
        let Ok(((version, stamp), rest)) = postcard::take_from_bytes::<(u32, Stamp)>(body) else {
            return false;
        };
        if stamp <= self.record.heard || self.is_over() {
            return false;
        }
        let broadcast = if version == VERSION {
            let Some(broadcast) = decode(rest) else { return false };
            // The host ignored any call that echoed a stamp from before either page loaded.
            self.must_call |=
                stamp.epoch != self.record.heard.epoch || !self.host.is_here(self.now);
            Some(broadcast)
        } else {
            None
        };
        (self.record.heard, self.version) = (stamp, version.cmp(&VERSION));
        self.host.hear(self.now);
        match broadcast {
            None => {}
            Some(Broadcast::Closed { .. }) => self.end(Refusal::Closed),
            Some(Broadcast::Open { title, exchange_key, bulletin, replies }) => {
                if title.is_some() && title != self.record.title {
                    (self.record.title, self.must_store) = (title, true);
                }
                let pair_key = *self
                    .pair_key
                    .get_or_insert_with(|| self.exchange.pair_key(&exchange_key, &self.identity));
                let session = self.session;
                let own = replies.iter().filter(|(to, _)| *to == session);
                let replies: Vec<Reply> = own.filter_map(|(_, it)| pair_key.open(it)).collect();
                replies.into_iter().for_each(|reply| self.read_reply(reply));
                if matches!(self.record.standing, Standing::Admitted(_)) {
                    self.read_bulletin(self.record.room_key.and_then(|key| key.open(&bulletin)));
                }
            }
        }
        true
    }

    fn read_reply(&mut self, reply: Reply) {
        self.must_store = true;
        match (reply, &self.record.standing) {
            (Reply::Welcome { phone, room_key }, Standing::Asking(_) | Standing::Admitted(_)) => {
                (self.record.standing, self.record.room_key) =
                    (Standing::Admitted(phone), Some(room_key));
            }
            (Reply::Welcome { .. }, _) => {}
            (Reply::Wait, _) => self.is_kept_waiting = true,
            (Reply::Refused(refusal), _) => self.end(refusal),
            (Reply::Heard { ticket, declined }, _) => {
                if self.record.wishes.pop_front_if(|(own, _)| *own == ticket).is_some() {
                    self.news.extend(declined.map(News::Declined));
                    self.must_call |= !self.record.wishes.is_empty();
                }
            }
        }
    }

    /// To a guest that is leaving, any refusal is the goodbye that it waits for.
    fn end(&mut self, refusal: Refusal) {
        self.record.standing = match self.record.standing {
            Standing::Leaving => Standing::Gone,
            _ => Standing::Refused(refusal),
        };
    }

    /// `None` if it could not be opened, as after the room's key has changed.
    fn read_bulletin(&mut self, bulletin: Option<Bulletin>) {
        let needs = match bulletin {
            None => Needs { room_key: true, ..self.needs },
            Some(mut bulletin) => {
                let before = self.record.replica.as_ref().map(Replica::head);
                let progress = |state: &Self| state.view().map(|view| (view.id(), view.played()));
                let played = progress(self);
                if Replica::update(&mut self.record.replica, &mut bulletin) {
                    // They were chosen in a history that the host does not have.
                    self.record.wishes.retain(|(_, wish)| !matches!(wish, Wish::Request(_)));
                }
                let after = self.record.replica.as_ref().map(Replica::head);
                if progress(self) != played {
                    let is_latest = after.is_some_and(|it| it.position == bulletin.head.position);
                    let age = bulletin.age.filter(|_| is_latest);
                    self.record.played_at = age.map(|age| self.now.saturating_sub(age.into()));
                }
                if after != before {
                    (self.must_store, self.active_at) = (true, self.now);
                    self.drop_late_wishes();
                }
                self.countdown = bulletin.countdown.map(|countdown| (countdown, self.now));
                // The host waits to hear that no move is on its way.
                self.must_call |= bulletin.countdown.is_some_and(|it| it.milliseconds == 0);
                let reactions = bulletin.reactions.into_iter();
                self.news.extend(reactions.map(|(from, reaction)| News::Reacted(from, reaction)));
                replica::needs(after, bulletin.head)
            }
        };
        self.must_call |= needs != self.needs && needs != Needs::default();
        self.needs = needs;
    }
}
