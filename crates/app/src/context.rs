use rand::RngExt;
use referee::{Declined, MemberId, Outside};
use room::Reaction;

use crate::{
    Announcement, Chore, Cue, Effect, Notice, Pace, Place, Settings, play::HeldMove,
    records::Finish,
};

/// What one action may use from outside the state, and all that it leaves to be done.
pub(crate) struct Context<'a> {
    /// Milliseconds since 1970.
    pub now: u64,
    pub outside: Outside<'a>,
    pub settings: Settings,
    /// Whether the device asks for reduced motion.
    pub is_still: bool,
    pub chores: Vec<Chore>,
    pub effects: Vec<Effect>,
    pub must_save: bool,
    pub must_store_room: bool,
    /// The game on the screen was replaced by a stored one, which is not to be acted out.
    pub is_restored: bool,
    /// What was stored with that game.
    pub held: Option<HeldMove>,
    pub finishes: Vec<Finish>,
    pub reports: Vec<Report>,
}

/// What the interface has to tell.
pub(crate) enum Report {
    Notice(Notice),
    /// A request to arrange or start a game came to nothing.
    Declined(Declined),
    Reacted(Option<MemberId>, Reaction),
}

impl<'a> Context<'a> {
    pub const fn new(now: u64, outside: Outside<'a>, settings: Settings, is_still: bool) -> Self {
        Self {
            now,
            outside,
            settings,
            is_still,
            chores: Vec::new(),
            effects: Vec::new(),
            must_save: false,
            must_store_room: false,
            is_restored: false,
            held: None,
            finishes: Vec::new(),
            reports: Vec::new(),
        }
    }

    pub fn seed(&mut self) -> [u8; 32] {
        self.outside.random.random()
    }

    pub fn change_settings(&mut self, settings: Settings) {
        self.must_save |= settings != self.settings;
        self.settings = settings;
    }

    pub fn set_pace(&mut self, pace: Pace) {
        self.change_settings(Settings { pace, ..self.settings });
    }

    pub fn play(&mut self, cue: Cue) {
        self.play_in_turn(vec![cue]);
    }

    pub fn play_in_turn(&mut self, cues: Vec<Cue>) {
        self.effects.extend((!self.settings.muted).then_some(Effect::Play(cues)));
    }

    pub fn report_declined(&mut self, cause: Declined) {
        self.reports.push(Report::Declined(cause));
    }

    /// Brings a problem into view. An alert that has not changed is not read out again, so a
    /// problem that was already showing is announced.
    pub fn point_out(&mut self, problem: Announcement, was_showing: bool) {
        self.effects.push(Effect::ScrollTo(Place::Problem));
        self.effects.extend(was_showing.then_some(Effect::Announce(problem)));
    }
}
