//! Which timers should be running. They follow from the state, so no action has to remember one.

use crate::{Chore, play::Pause};

/// How often a room looks at the clock.
pub(crate) const TICK_MILLISECONDS: u32 = 250;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Timer {
    LowerGuard,
    Pause(Pause),
    RoomTick,
}

#[derive(Default)]
pub(crate) struct Schedule {
    pause: Option<Pause>,
    is_ticking: bool,
}

impl Schedule {
    /// Whether this is still the pause that is being waited out.
    pub fn is_due(&self, pause: Pause) -> bool {
        self.pause == Some(pause)
    }

    pub const fn note_tick(&mut self) {
        self.is_ticking = false;
    }

    /// A pause that is already running goes on.
    pub fn follow(&mut self, pause: Option<Pause>, needs_ticks: bool, chores: &mut Vec<Chore>) {
        if pause != self.pause {
            let stop = self.pause.map(|it| Chore::StopTimer(Timer::Pause(it)));
            chores.extend(
                pause.map(|it| Chore::StartTimer(Timer::Pause(it), it.milliseconds)).or(stop),
            );
            self.pause = pause;
        }
        if needs_ticks && !self.is_ticking {
            chores.push(Chore::StartTimer(Timer::RoomTick, TICK_MILLISECONDS));
            self.is_ticking = true;
        }
    }
}
