//! The host beneath its envelopes and sockets: its referee, and what the guests are shown of it.

use std::{mem, rc::Rc};

use referee::{
    Asker, Change, Declined, EveningId, Finished, Opening, Outside, Referee, Request, Wait,
};

use super::{
    broadcast::Outbox,
    callers::Callers,
    clock::{Clock, LastCall},
    door::{Admitted, Door},
    reach::{Reach, TIME_TO_CALL},
    succession::Rivalry,
};
use crate::{
    Listing, News, Order, Pass, Phone,
    allowance::Allowance,
    keys::{Exchange, Identity, Random, digest},
    log::{Log, Position},
    message::{Stamp, encode},
    time::{self, BEAT, IDLE},
    title::Title,
};

/// A longer gap between two inputs means that the page was asleep, which costs nobody their time.
const LONGEST_GAP: u64 = BEAT + 1_000;

/// What survives a reload. The evening does not: it is in the page's save.
pub(crate) struct HostRecord {
    pub(crate) secret: [u8; 32],
    pub(crate) epoch: u32,
    /// Whose members the door's passes name.
    pub(crate) evening: EveningId,
    pub(crate) door: Door,
    pub(crate) clock: Option<Clock>,
    /// When the latest turn or round was played.
    pub(crate) played_at: Option<u64>,
    pub(crate) title: Title,
    pub(crate) finished: Vec<Finished>,
}

impl HostRecord {
    /// Of a room that this secret has opened, and in which nothing has been played.
    pub(crate) fn new(secret: [u8; 32], evening: EveningId, door: Door) -> Self {
        let title = Title::founding(&secret);
        Self {
            secret,
            epoch: 0,
            evening,
            door,
            clock: None,
            played_at: None,
            title,
            finished: Vec::new(),
        }
    }
}

pub(crate) struct HostState {
    /// Call [`commit`](Self::commit) after changing the door.
    pub(crate) record: HostRecord,
    pub(crate) referee: Referee,
    pub(crate) listing: Rc<Listing>,
    pub(super) log: Option<Log>,
    pub(super) revision: u64,
    pub(super) lineup_bytes: usize,
    pub(crate) outbox: Outbox,
    pub(crate) news: Vec<News>,
    pub(crate) stamp: Stamp,
    pub(super) exchange: Exchange,
    pub(super) random: Random,
    pub(super) callers: Callers,
    /// Shared by all phones with no place, since anyone with the code can make new keys.
    pub(super) strangers: Allowance,
    /// For the beats that answer stale calls, which a relay can replay at will.
    pub(super) stale_calls: Allowance,
    /// For other hosts' titles, which are slow to check.
    pub(super) claims: Allowance,
    pub(crate) rivalry: Rivalry,
    pub(crate) must_store: bool,
    pub(crate) reach: Reach,
    /// What the clock is running for, if it is.
    pub(super) wait: Option<Wait>,
    pub(super) last_call: Option<LastCall>,
    pub(super) now: u64,
    /// When the page loaded, or last lost its reach.
    lost_at: u64,
    active_at: u64,
}

impl HostState {
    pub(crate) fn new(mut record: HostRecord, referee: Referee, random: Random, now: u64) -> Self {
        // The time keeps the epoch rising even if the last one could not be stored.
        record.epoch = record.epoch.saturating_add(1).max((now / 1000) as u32);
        // A save that is older than the door lacks the latest members.
        for phone in &mut record.door.admitted {
            if matches!(phone.pass, Pass::Player(id) if referee.evening().member(id).is_none()) {
                phone.pass = Pass::Watcher;
            }
        }
        let mut state = Self {
            stamp: Stamp { epoch: record.epoch, count: 0 },
            exchange: Exchange::new(&record.secret),
            log: referee.view().map(Log::of),
            record,
            referee,
            listing: Rc::default(),
            revision: 0,
            lineup_bytes: 0,
            outbox: Outbox::default(),
            news: Vec::new(),
            random,
            callers: Callers::default(),
            strangers: Allowance::default(),
            stale_calls: Allowance::default(),
            claims: Allowance::default(),
            rivalry: Rivalry::default(),
            must_store: true,
            reach: Reach::Lost,
            wait: None,
            last_call: None,
            now,
            lost_at: now,
            active_at: now,
        };
        state.commit();
        state
    }

    /// The move's clock runs only while guests can reach the host.
    pub(crate) fn advance(&mut self, now: u64, is_touched: bool, reach: Reach) {
        let passed = now - mem::replace(&mut self.now, now);
        if mem::replace(&mut self.reach, reach) != Reach::Lost {
            self.lost_at = now;
        }
        if is_touched {
            self.active_at = now;
        }
        if reach != Reach::Lost && passed <= LONGEST_GAP {
            self.run_clock(passed);
        }
    }

    pub(crate) fn ask(
        &mut self,
        asker: Asker,
        request: &Request,
        outside: &mut Outside,
    ) -> Result<(), Declined> {
        let changes = self.referee.ask(asker, request, &self.listing.venue(), outside)?;
        self.note(changes);
        self.commit();
        Ok(())
    }

    /// A computer that somebody else put in this phone's seat stands up.
    pub(super) fn welcome_back(&mut self, identity: &Identity) {
        let pass = self.record.door.find(identity).map(|phone| phone.pass);
        let Some(Pass::Player(id)) = pass else { return };
        let changes = self.referee.welcome_back(id);
        if !changes.is_empty() {
            self.note(changes);
            self.commit();
        }
    }

    /// Logs what the referee did, and passes it on to the page.
    pub(super) fn note(&mut self, changes: Vec<Change>) {
        for change in changes {
            if matches!(&change, Change::Played(step) if step.is_play()) {
                self.record.played_at = Some(self.now);
            }
            if let Change::Finished(ending) = &change
                && let Some(finished) = self.referee.finished(ending)
            {
                self.note_finished(finished);
            }
            match (&change, &mut self.log) {
                (Change::Started, log) => *log = self.referee.view().map(Opening::of).map(Log::new),
                (Change::Played(step), Some(log)) => log.push(step.clone()),
                (Change::Ended, log) => *log = None,
                (Change::Played(_), None)
                | (Change::Arranged | Change::Repicked | Change::Finished(_), _) => {}
            }
            self.news.push(News::Changed(change));
        }
    }

    /// Has a change stored, listed and sent.
    pub(crate) fn commit(&mut self) {
        self.review_passes();
        (self.must_store, self.active_at) = (true, self.now);
        self.relist();
        let venue = self.listing.venue();
        let situation = self.referee.situation(&venue);
        self.wait = situation.time_limit().map(|limit| limit.wait);
        self.record.clock = Clock::following(self.record.clock.take(), situation);
    }

    /// Brings presence and the clock up to date, once the calls that have come are dealt with.
    pub(crate) fn refresh(&mut self) {
        self.refresh_presence();
        if self.is_time_up() {
            let changes = self.referee.time_up(&self.listing.venue());
            // A room where everyone has dozed off is idle all the same.
            let active_at = self.active_at;
            self.note(changes);
            self.commit();
            (self.active_at, self.last_call) = (active_at, None);
        }
    }

    pub(super) fn refresh_presence(&mut self) {
        let mut has_changed = false;
        for phone in &mut self.record.door.admitted {
            let is_missing = !self.callers.is_here(&phone.identity, self.now)
                && (phone.is_missing || self.reach == Reach::Proven);
            has_changed |= mem::replace(&mut phone.is_missing, is_missing) != is_missing;
        }
        if has_changed || self.phones() != self.listing.phones {
            self.must_store |= self.review_passes() || has_changed;
            self.relist();
        }
    }

    pub(super) fn set_fast(&mut self, is_fast: bool) {
        if self.listing.is_fast != is_fast {
            Rc::make_mut(&mut self.listing).is_fast = is_fast;
            self.relist();
        }
    }

    fn relist(&mut self) {
        self.name_heirs();
        let Door { is_locked, allows_reactions, .. } = self.record.door;
        let mut listing = Listing {
            evening: self.referee.evening().clone(),
            phones: self.phones(),
            is_locked,
            allows_reactions,
            captain: None,
            is_fast: self.listing.is_fast,
            next_host: None,
            finished: self.record.finished.clone(),
        };
        listing.next_host = self
            .listing
            .next_host
            .filter(|&id| listing.check(Asker::Host, Order::HandOver(id)).is_ok());
        let has_own_player = listing.with_host().next().is_some();
        listing.captain = self.record.door.acting_captain().filter(|_| !has_own_player);
        self.listing = Rc::new(listing);
        let lineup = encode(&(self.lineup(), self.record.title.serial()));
        (self.revision, self.lineup_bytes) = (digest(&lineup), lineup.len());
    }

    fn phones(&self) -> Vec<Phone> {
        let phone =
            |it: &Admitted| Phone { id: it.id, pass: it.pass, is_here: self.seems_here(it) };
        self.record.door.admitted.iter().map(phone).collect()
    }

    /// After the host's own reload or outage, whoever was there has a few seconds to call.
    pub(super) fn seems_here(&self, phone: &Admitted) -> bool {
        let is_too_soon = match self.reach {
            Reach::Lost => self.now < self.lost_at + TIME_TO_CALL,
            Reach::Fresh => true,
            Reach::Proven => false,
        };
        self.is_here(&phone.identity) || (is_too_soon && !phone.is_missing)
    }

    /// Whether it has called, and still answers.
    pub(super) fn is_here(&self, identity: &Identity) -> bool {
        self.callers.is_here(identity, self.now)
    }

    pub(super) fn age(&self) -> Option<u32> {
        time::age(self.record.played_at, self.now)
    }

    pub(super) fn lineup(&self) -> (Listing, Option<Opening>) {
        (Listing::clone(&self.listing), self.log.as_ref().map(|log| log.opening.clone()))
    }

    pub(super) fn position(&self) -> Position {
        self.log.as_ref().map(Log::position).unwrap_or_default()
    }

    /// Goes on with another copy of this evening.
    pub(crate) fn replace_referee(&mut self, referee: Referee) {
        self.log = referee.view().map(Log::of);
        self.referee = referee;
        self.commit();
    }

    /// Whether the host should have no socket.
    pub(crate) const fn is_resting(&self) -> bool {
        self.now >= self.active_at + IDLE
    }
}
