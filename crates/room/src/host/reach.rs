//! Whether the host's own network works. A socket can die without closing, so only what a relay
//! sends is proof. Without that, a guest's silence says nothing about the guest.

use crate::time::{BEAT, PATIENCE};

/// A relay that works answers a ping within this of its last word.
const LONGEST_QUIET: u64 = 4_500;
/// Between one guest's calls. A longer quiet may have been a short outage, in which one was lost.
const USUAL_QUIET: u64 = BEAT + 500;
/// Any guest who is there calls within this.
pub(crate) const TIME_TO_CALL: u64 = BEAT + PATIENCE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    Lost,
    /// A relay works, but not yet for long enough that every guest will have called.
    Fresh,
    Proven,
}

/// The present run of signs of life, each soon after the last.
#[derive(Default)]
pub(super) struct Lifeline {
    first_and_last: Option<(u64, u64)>,
    /// When the latest unusual quiet ended.
    resumed_at: u64,
}

impl Lifeline {
    pub(super) fn hear(&mut self, now: u64) {
        if self.run(now).is_some_and(|(_, last)| now > last + USUAL_QUIET) {
            self.resumed_at = now;
        }
        let first = self.run(now).map_or(now, |(first, _)| first);
        self.first_and_last = Some((first, now));
    }

    pub(super) const fn cut(&mut self) {
        self.first_and_last = None;
    }

    pub(super) fn reach(&self, now: u64) -> Reach {
        match self.run(now) {
            None => Reach::Lost,
            Some((first, last)) if last < first + TIME_TO_CALL => Reach::Fresh,
            Some(_) if now < self.resumed_at + USUAL_QUIET => Reach::Fresh,
            Some(_) => Reach::Proven,
        }
    }

    fn run(&self, now: u64) -> Option<(u64, u64)> {
        self.first_and_last.filter(|&(_, last)| now <= last + LONGEST_QUIET)
    }
}
