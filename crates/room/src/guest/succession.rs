//! How a guest follows another host, or becomes the host.

use game_logic::Entrant;
use rand::RngExt;
use referee::{MemberId, Outside, Recollection, Referee, Venue};

use super::{record::Standing, state::GuestState};
use crate::{
    Code, Connection, Listing, Pass, PhoneId, Wish,
    host::{
        door::{Admitted, Door},
        state::HostRecord,
        succession::MOST_RECALLED,
    },
    keys::{CipherKey, Identity},
    message::{Broadcast, Needs, Stamp, VERSION, decode},
    time::{BEAT, Contact},
    title::Title,
};

/// How long the first heir waits for the host, and how much longer each of the next does.
const FIRST_WAIT: u64 = 30_000;
const LONGER_WAIT: u64 = 15_000;

/// Somebody who could carry a room on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Heir {
    pub member: MemberId,
    /// Whether the host has been silent for long enough that they may.
    pub is_due: bool,
}

impl GuestState {
    /// Takes a message from the host, or from a device that proves itself a better one.
    pub(crate) fn receive_from(&mut self, sender: &Identity, body: &[u8]) -> bool {
        let (known, code) = (self.record.title.as_ref(), self.record.code);
        if !known.map_or_else(|| Code::of_host(sender) == code, |title| title.host() == *sender) {
            let Some((
                VERSION,
                _,
                Broadcast::Open { title: Some(title), .. }
                | Broadcast::Closed { title: Some(title) },
            )) = decode::<(u32, Stamp, _)>(body)
            else {
                return false;
            };
            if !(known.is_none_or(|known| title.beats(known)) && title.proves(code, sender)) {
                return false;
            }
            self.follow(title);
        }
        self.receive(body)
    }

    /// Starts again with that title's host, and tells it of the games that it may have missed.
    pub(crate) fn follow(&mut self, title: Title) {
        let recollection = self.listing().and_then(|listing| recollection(listing));
        let is_stranger = self
            .record
            .title
            .as_ref()
            .is_some_and(|known| title.has_yet_to_meet(&self.identity, known));
        if let Some(player) = self.player().filter(|_| is_stranger) {
            self.record.standing = Standing::Asking(Some(player));
        }
        let record = &mut self.record;
        (record.title, record.heard, record.room_key) = (Some(title), Stamp::default(), None);
        record.wishes.retain(|(_, wish)| matches!(wish, Wish::Recall(_)));
        (self.pair_key, self.host, self.countdown) = (None, Contact::default(), None);
        self.needs = Needs { head: true, room_key: true, lineup: true, steps_from: Some(0) };
        (self.must_call, self.must_store, self.active_at) = (true, true, self.now);
        if let Some(recollection) = recollection {
            self.wish(Wish::Recall(recollection));
        }
    }

    fn player(&self) -> Option<Entrant> {
        let Pass::Player(id) = self.pass()? else { return None };
        Some(self.listing()?.evening.member(id)?.entrant.clone())
    }

    /// In order, with those who were away last.
    pub(crate) fn heirs(&self) -> Vec<Heir> {
        let (Some(title), Some(listing)) = (&self.record.title, self.listing()) else {
            return Vec::new();
        };
        let mut phones: Vec<_> = title.heirs().filter_map(|id| listing.phone(id)).collect();
        phones.sort_by_key(|phone| !phone.is_here);
        // A call is not due an answer until a beat has passed.
        let silence = self.host.unanswered_for(self.now) + BEAT;
        let members = phones.into_iter().filter_map(|phone| listing.asker(phone.pass)?.member());
        (0..)
            .zip(members)
            .map(|(place, member)| Heir {
                member,
                is_due: silence >= FIRST_WAIT + place * LONGER_WAIT,
            })
            .collect()
    }

    pub(crate) fn is_asked_to_host(&self) -> bool {
        let asked = self.listing().and_then(|listing| listing.next_host);
        asked.is_some_and(|id| self.pass() == Some(Pass::Player(id)))
            && self.connection() == Connection::Online
            && self.needs == Needs::default()
    }

    /// The room and its referee as this phone would host them, if it may.
    pub(crate) fn inheritance(&self, outside: &mut Outside) -> Option<(HostRecord, Referee)> {
        let (own_pass, listing, known) =
            (self.pass()?, self.listing()?, self.record.title.as_ref()?);
        let is_due =
            self.heirs().iter().any(|heir| heir.is_due && own_pass == Pass::Player(heir.member));
        let title =
            known.inherited(&self.record.secret).filter(|_| is_due || self.is_asked_to_host())?;

        // A host who hands the room over is going, with whoever played on its device.
        let with_host: Vec<_> = listing.with_host().collect();
        let (gone, left_behind) =
            if self.is_asked_to_host() { (with_host, None) } else { (Vec::new(), Some(with_host)) };
        let mut door = Door::new(CipherKey(outside.random.random()));
        (door.is_locked, door.allows_reactions) = (listing.is_locked, listing.allows_reactions);
        door.last_id = listing.phones.iter().map(|phone| phone.id.0).max().unwrap_or(0);
        for phone in listing.phones.iter().filter(|phone| phone.pass != own_pass) {
            let identity = known.identity(phone.id).unwrap_or_else(|| outside.random.random());
            door.admitted.push(Admitted {
                is_missing: !phone.is_here,
                ..Admitted::new(phone.id, identity, phone.pass)
            });
        }
        if let Some(people) = left_behind {
            keep_places(&mut door, known.host(), &people, outside);
        }

        let away =
            door.admitted.iter().filter(|it| it.is_missing).filter_map(Admitted::member).collect();
        let venue = Venue::Room {
            away,
            with_host: listing.asker(own_pass)?.member().into_iter().collect(),
        };
        let referee = Referee::carrying_on(
            listing.evening.clone(),
            self.view(),
            &gone,
            &venue,
            outside.random,
        );
        let record = HostRecord {
            secret: self.record.secret,
            epoch: 0,
            evening: listing.evening.id,
            door,
            clock: None,
            played_at: None,
            title,
            finished: listing.finished.clone(),
        };
        Some((record, referee))
    }
}

/// The old host comes back as the first who played on it, or else to watch. Any others get keys that
/// nobody has, and so are away until a phone claims them.
fn keep_places(door: &mut Door, old_host: Identity, people: &[MemberId], outside: &mut Outside) {
    let passes =
        people.iter().copied().map(Pass::Player).chain(people.is_empty().then_some(Pass::Watcher));
    for (at, pass) in passes.enumerate() {
        let identity = if at == 0 { old_host } else { outside.random.random() };
        door.last_id = door.last_id.wrapping_add(1);
        door.admitted.push(Admitted {
            is_missing: true,
            ..Admitted::new(PhoneId(door.last_id), identity, pass)
        });
    }
}

/// `None` until a game has been finished.
fn recollection(Listing { evening, finished, .. }: &Listing) -> Option<Recollection> {
    let games = finished[finished.len().saturating_sub(MOST_RECALLED)..].to_vec();
    let people = evening.members.iter().map(|it| (it.id, it.entrant.clone())).collect();
    (!games.is_empty()).then_some(Recollection { games, people })
}
