use rand::RngExt;
use referee::{Declined, Ending, MemberId, Outside};
use room::Reaction;

use super::{Announcement, DayResult, Effect, Notice, Pace, Place};

/// What one action may use from outside the state, and all that it leaves to be done.
pub(super) struct Context<'a> {
    /// Milliseconds since 1970.
    pub now: u64,
    pub outside: Outside<'a>,
    pub pace: Pace,
    /// Whether the device asks for reduced motion.
    pub is_still: bool,
    pub knows_showdown: bool,
    pub effects: Vec<Effect>,
    pub must_save: bool,
    pub must_store_room: bool,
    /// What the session has to tell the rest of the state.
    pub reports: Vec<Report>,
}

pub(super) enum Report {
    /// This device's referee saw a game won.
    Finished {
        ending: Box<Ending>,
        rung: Option<usize>,
    },
    Notice(Notice),
    Pace(Pace),
    /// A try at the Daily has been finished.
    Daily(DayResult),
    /// A request to arrange or start a game came to nothing.
    Declined(Declined),
    Reacted(Option<MemberId>, Reaction),
}

impl Context<'_> {
    pub fn seed(&mut self) -> [u8; 32] {
        let mut seed = [0; 32];
        self.outside.random.fill_bytes(&mut seed);
        seed
    }

    pub fn set_pace(&mut self, pace: Pace) {
        (self.pace, self.must_save) = (pace, true);
        self.reports.push(Report::Pace(pace));
    }

    pub fn number(&mut self) -> u64 {
        self.outside.random.random()
    }

    /// Brings a problem into view. An alert that has not changed is not read out again, so a
    /// problem that was already showing is announced.
    pub fn point_out(&mut self, problem: Announcement, was_showing: bool) {
        self.effects.push(Effect::ScrollTo(Place::Problem));
        self.effects.extend(was_showing.then_some(Effect::Announce(problem)));
    }
}
