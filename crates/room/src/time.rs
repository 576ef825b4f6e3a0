//! The timing that the host and its guests agree on, in milliseconds.

/// Each side speaks at least this often, on a tick or on hearing the other.
pub(crate) const BEAT: u64 = 2_000;
/// How long a side may leave a message unanswered before it counts as away.
pub(crate) const PATIENCE: u64 = 5_000;
/// A room in which nothing happens for this long hangs up.
pub(crate) const IDLE: u64 = 3_600_000;

/// How long ago a turn or a round was played, unless every screen has finished showing it.
pub(crate) fn age(played_at: Option<u64>, now: u64) -> Option<u32> {
    now.checked_sub(played_at?)?.try_into().ok().filter(|&age| age < referee::LONGEST_SHOWING)
}

/// The caller's time, except that it never goes back when the device's clock is set.
pub(crate) struct SteadyTime {
    reading: u64,
    now: u64,
}

impl SteadyTime {
    pub(crate) const fn new(reading: u64) -> Self {
        Self { reading, now: reading }
    }

    pub(crate) const fn advance(&mut self, reading: u64) -> u64 {
        self.now += reading.saturating_sub(self.reading);
        self.reading = reading;
        self.now
    }

    pub(crate) const fn now(&self) -> u64 {
        self.now
    }
}

/// Whether the other side is there. Silence counts only from a message that it should have
/// answered, because two hidden tabs may both have no tick for a minute.
#[derive(Clone, Copy, Default)]
pub(crate) struct Contact {
    heard_at: Option<u64>,
    asked_at: Option<u64>,
}

impl Contact {
    pub(crate) const fn hear(&mut self, now: u64) {
        *self = Self { heard_at: Some(now), asked_at: None };
    }

    /// Notes that a message went to the other side.
    pub(crate) fn speak(&mut self, now: u64) {
        if self.heard_at.is_none_or(|heard| now >= heard + BEAT) {
            self.asked_at.get_or_insert(now);
        }
    }

    pub(crate) fn unanswered_for(self, now: u64) -> u64 {
        self.asked_at.map_or(0, |asked| now - asked)
    }

    pub(crate) fn is_away(self, now: u64) -> bool {
        self.unanswered_for(now) >= PATIENCE
    }

    pub(crate) fn is_here(self, now: u64) -> bool {
        self.heard_at.is_some() && !self.is_away(now)
    }
}
