use std::mem::{self, discriminant};

use crate::schedule::Timer;

/// At most one of each kind.
#[derive(Default)]
pub(super) struct Timers {
    running: Vec<Running>,
    started: u32,
    /// Those that the device has yet to set.
    alarms: Vec<Alarm>,
}

/// Hand it back to the driver after that long. One whose timer has stopped does nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Alarm {
    number: u32,
    pub milliseconds: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Running {
    pub timer: Timer,
    alarm: Alarm,
    /// An uptime.
    ends_at: u64,
}

impl Timers {
    pub fn start(&mut self, timer: Timer, milliseconds: u32, uptime: u64) {
        self.stop(timer);
        self.started = self.started.wrapping_add(1);
        let alarm = Alarm { number: self.started, milliseconds };
        self.running.push(Running { timer, alarm, ends_at: uptime + u64::from(milliseconds) });
        self.alarms.push(alarm);
    }

    pub fn stop(&mut self, timer: Timer) {
        self.running.retain(|other| discriminant(&other.timer) != discriminant(&timer));
    }

    pub fn take_alarms(&mut self) -> Vec<Alarm> {
        mem::take(&mut self.alarms)
    }

    /// Those whose time has passed, and the one whose alarm has rung. The earliest is first.
    pub fn due(&self, uptime: u64, rung: Option<Alarm>) -> Vec<Running> {
        let is_due = |it: &Running| it.ends_at <= uptime || Some(it.alarm) == rung;
        let mut due: Vec<_> = self.running.iter().copied().filter(is_due).collect();
        due.sort_by_key(|it| it.ends_at);
        due
    }

    /// Stops it. False if it was no longer running.
    pub fn take(&mut self, running: Running) -> bool {
        self.running.extract_if(.., |other| *other == running).count() > 0
    }
}
