/// A rate limit. Each use costs some milliseconds, and five seconds can be spent ahead.
#[derive(Default)]
pub(crate) struct Allowance {
    spent_until: u64,
}

impl Allowance {
    const BURST: u64 = 5_000;
    /// Five reactions in a burst, and then one every 1.25 seconds.
    pub(crate) const REACTION_COST: u64 = 1_250;

    pub(crate) fn spend(&mut self, cost: u64, now: u64) -> bool {
        let is_allowed = self.spent_until < now + Self::BURST;
        if is_allowed {
            self.spent_until = self.spent_until.max(now) + cost;
        }
        is_allowed
    }
}
