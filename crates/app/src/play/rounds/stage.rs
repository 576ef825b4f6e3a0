//! What components are told of a Showdown.

use std::rc::Rc;

use game_logic::{Seat, showdown::Pick};
use referee::{MemberId, Scene, Script};

use crate::{RoundTable, Slip};

#[derive(Clone, Debug, PartialEq)]
pub struct RoundStage {
    pub table: RoundTable,
    pub phase: RoundPhase,
    pub slip: Option<Slip>,
}

/// With `None`, this device has nothing to pick.
#[derive(Clone, Debug, PartialEq)]
pub enum RoundPhase {
    /// A Cup's game gives its number and its twist.
    Intro(Option<Picking>),
    Lesson(Option<Picking>),
    Picking(Option<Picking>),
    Showing(Shown),
}

/// What a showing has on the screen.
#[derive(Clone, Debug, PartialEq)]
pub enum Shown {
    /// The whole round at once, for reduced motion with no room to keep step with.
    List,
    Scene(OnStage),
}

/// The scene that is being acted out.
#[derive(Clone, Debug, PartialEq)]
pub struct OnStage {
    pub script: Rc<Script>,
    pub at: usize,
    /// The table before the round.
    pub before: RoundTable,
    /// With reduced motion the cards all change at once, when the last of the round has been told.
    pub is_still: bool,
}

/// The pick that this device makes next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Picking {
    pub seat: Seat,
    /// Whether the device has to be passed to them first.
    pub is_covered: bool,
    pub target: Option<Seat>,
    /// Whether there is a pick of their own to show them.
    pub can_peek: bool,
    /// That pick, while they ask to see it.
    pub peeked: Option<Pick>,
    /// Whether it has replaced another.
    pub is_changed: bool,
}

impl OnStage {
    pub fn scene(&self) -> &Scene {
        &self.script.scenes[self.at]
    }

    /// Whether the cards have caught up with the scene at this place.
    fn cards_have_reached(&self, scene: usize) -> bool {
        self.at >= if self.is_still { self.script.last_news() } else { scene }
    }
}

impl RoundStage {
    pub const fn picking(&self) -> Option<Picking> {
        match self.phase {
            RoundPhase::Intro(picking)
            | RoundPhase::Lesson(picking)
            | RoundPhase::Picking(picking) => picking,
            RoundPhase::Showing(_) => None,
        }
    }

    pub const fn shown(&self) -> Option<&Shown> {
        if let RoundPhase::Showing(shown) = &self.phase { Some(shown) } else { None }
    }

    pub const fn on_stage(&self) -> Option<&OnStage> {
        if let Some(Shown::Scene(on_stage)) = self.shown() { Some(on_stage) } else { None }
    }

    pub const fn is_intro(&self) -> bool {
        matches!(self.phase, RoundPhase::Intro(_))
    }

    pub const fn is_lesson(&self) -> bool {
        matches!(self.phase, RoundPhase::Lesson(_))
    }

    /// The table that gives nothing of a showing away.
    pub fn shown_table(&self) -> &RoundTable {
        self.on_stage().map_or(&self.table, |it| &it.before)
    }

    /// The table that a scene draws this seat from: as it was, until all of its blows have landed.
    pub fn table_in_scene(&self, seat: Seat) -> &RoundTable {
        self.table_once(|it| it.script.scene_of_fate(seat).is_some_and(|scene| it.at >= scene))
    }

    /// The same for its card.
    pub fn table_for_card(&self, seat: Seat) -> &RoundTable {
        self.table_once(|it| {
            it.cards_have_reached(it.script.scene_of_fate(seat).unwrap_or(it.script.last_news()))
        })
    }

    /// The table whose moves its card shows.
    pub fn table_for_moves(&self, seat: Seat) -> &RoundTable {
        self.table_once(|it| it.cards_have_reached(it.script.scene_of_move(seat)))
    }

    /// The number of rounds that the cards are on their way to showing.
    pub fn rounds_shown(&self) -> u32 {
        self.table_once(|it| it.cards_have_reached(0)).rounds_played()
    }

    fn table_once(&self, is_told: impl Fn(&OnStage) -> bool) -> &RoundTable {
        self.on_stage().filter(|&it| !is_told(it)).map_or(&self.table, |it| &it.before)
    }

    /// The points that the round being shown has put on the cards so far, with whose they are.
    pub fn points_landed(&self) -> Vec<(MemberId, u32)> {
        let reads = self
            .shown()
            .map(|_| referee::reads(self.table.evening(), &self.table, self.table.rounds_played()));
        let has_landed = |read: &_| {
            self.on_stage().is_none_or(|it| it.cards_have_reached(it.script.scene_of_read(read)))
        };
        reads
            .into_iter()
            .flatten()
            .filter(|(_, read)| has_landed(read))
            .map(|(id, read)| (id, read.points))
            .collect()
    }

    /// Whether everyone has picked, and the device has to be put where all can see.
    pub fn is_ready_to_show(&self) -> bool {
        self.phase == RoundPhase::Picking(None) && self.table.waits_to_be_shown()
    }

    /// Whether this device is waited for.
    pub fn is_called(&self) -> bool {
        self.picking().is_some_and(|it| !it.can_peek && !self.table.has_picked(it.seat))
    }
}
