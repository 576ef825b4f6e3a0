//! What tests need of the driver, and a browser does not.

use super::{Device, Driver};
use crate::schedule::Timer;

impl<D: Device> Driver<D> {
    pub(crate) const fn device(&self) -> &D {
        &self.device
    }

    pub(crate) const fn device_mut(&mut self) -> &mut D {
        &mut self.device
    }

    pub(crate) fn running_timers(&self) -> impl Iterator<Item = Timer> {
        self.timers.due(u64::MAX, None).into_iter().map(|it| it.timer)
    }

    /// Ends one timer with no time passing.
    pub(crate) fn end_early(&mut self, timer: Timer) {
        self.timers.stop(timer);
        self.run(timer);
    }

    #[cfg(test)]
    pub(crate) fn take_declines(&mut self) -> Vec<referee::Declined> {
        std::mem::take(&mut self.state.declines)
    }
}
