//! Counts down the referee's time limits. At zero the host first makes sure that no move which was
//! chosen in time is still on its way.

use game_logic::{GameId, PublicView};
use referee::{Situation, Wait};

use super::{
    reach::{Reach, TIME_TO_CALL},
    state::HostState,
};
use crate::{Countdown, Pass, message::Stamp};

/// The time of one turn or round, in milliseconds.
pub(crate) struct Clock {
    pub(crate) game: GameId,
    /// How many turns or rounds came before it.
    pub(crate) played: u32,
    pub(crate) lead_in: u32,
    /// For each wait that has come up.
    pub(crate) left: Vec<(Wait, u32)>,
}

/// The time is up, and the guests are being told so.
pub(super) struct LastCall {
    /// A call that echoes a later stamp was made with the clock at zero.
    after: Stamp,
    /// For how long the guests have been in reach since.
    waited: u64,
}

impl Clock {
    /// The clock for what is being played now: the one `before`, if that is the same turn or round.
    pub(super) fn following(before: Option<Self>, situation: Situation) -> Option<Self> {
        let view = situation.view?;
        let played = view.played();
        let mut clock =
            before.filter(|it| (it.game, it.played) == (view.id(), played)).unwrap_or_else(|| {
                Self { game: view.id(), played, lead_in: situation.lead_in(), left: Vec::new() }
            });
        // Skipping an intro shortens it.
        clock.lead_in = clock.lead_in.min(situation.lead_in());
        if let Some(limit) = situation.time_limit() {
            let most = limit.seconds * 1_000;
            match clock.left_mut(limit.wait) {
                Some(left) => *left = most.min(*left),
                None => clock.left.push((limit.wait, most)),
            }
        }
        Some(clock)
    }

    fn left_mut(&mut self, wait: Wait) -> Option<&mut u32> {
        self.left.iter_mut().find(|(other, _)| *other == wait).map(|(_, left)| left)
    }

    fn run(&mut self, wait: Option<Wait>, milliseconds: u32) {
        let past_lead_in = milliseconds.saturating_sub(self.lead_in);
        self.lead_in = self.lead_in.saturating_sub(milliseconds);
        if let Some(left) = wait.and_then(|wait| self.left_mut(wait)) {
            *left = left.saturating_sub(past_lead_in);
        }
    }
}

impl HostState {
    pub(crate) fn countdown(&self) -> Option<Countdown> {
        let clock = self.record.clock.as_ref()?;
        let (_, left) = clock.left.iter().find(|(wait, _)| Some(*wait) == self.wait)?;
        Some(Countdown { milliseconds: clock.lead_in.saturating_add(*left) })
    }

    pub(super) fn run_clock(&mut self, milliseconds: u64) {
        let seconds = |state: &Self| state.countdown().map(|it| it.milliseconds / 1_000);
        let before = seconds(self);
        if let Some(clock) = &mut self.record.clock {
            clock.run(self.wait, milliseconds as u32);
        }
        self.must_store |= seconds(self) != before;
        if let Some(last_call) = self.last_call.as_mut().filter(|_| self.reach == Reach::Proven) {
            last_call.waited += milliseconds;
        }
    }

    /// Whether the clock is at zero, and everyone who is awaited has had their chance to be heard.
    pub(super) fn is_time_up(&mut self) -> bool {
        if self.countdown() != Some(Countdown { milliseconds: 0 }) || self.reach == Reach::Lost {
            self.last_call = None;
            return false;
        }
        self.outbox.owed.head |= self.last_call.is_none();
        let &mut LastCall { after, waited } =
            self.last_call.get_or_insert(LastCall { after: self.stamp, waited: 0 });
        let awaited = self.referee.situation(&self.listing.venue()).awaited();
        let is_awaited = |pass| matches!(pass, Pass::Player(id) if awaited.contains(&id));
        let mut phones = self.record.door.admitted.iter().filter(|phone| is_awaited(phone.pass));
        phones.all(|phone| {
            let is_given_up =
                self.reach == Reach::Proven && (phone.is_missing || waited >= TIME_TO_CALL);
            is_given_up || self.callers.has_no_wish_since(&phone.identity, after)
        })
    }
}
