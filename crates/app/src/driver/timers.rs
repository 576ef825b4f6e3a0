use std::mem::discriminant;

use crate::schedule::Timer;

/// At most one of each kind.
#[derive(Default)]
pub(super) struct Timers(Vec<Running>);

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Running {
    pub timer: Timer,
    /// An uptime.
    ends_at: u64,
}

impl Timers {
    pub fn start(&mut self, timer: Timer, ends_at: u64) {
        self.stop(timer);
        self.0.push(Running { timer, ends_at });
    }

    pub fn stop(&mut self, timer: Timer) {
        self.0.retain(|other| discriminant(&other.timer) != discriminant(&timer));
    }

    pub fn time_to_next(&self, uptime: u64) -> Option<u32> {
        self.0.iter().map(|it| it.ends_at.saturating_sub(uptime) as u32).min()
    }

    /// The earliest first.
    pub fn due(&self, uptime: u64) -> Vec<Running> {
        let mut due: Vec<_> = self.0.iter().copied().filter(|it| it.ends_at <= uptime).collect();
        due.sort_by_key(|it| it.ends_at);
        due
    }

    /// Stops it. False if it was no longer running.
    pub fn take(&mut self, running: Running) -> bool {
        self.0.extract_if(.., |other| *other == running).count() > 0
    }
}
