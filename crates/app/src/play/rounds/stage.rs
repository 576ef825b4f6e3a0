//! What components are told of a Showdown.

use game_logic::{
    Seat,
    showdown::{Pick, Read},
};
use referee::{MemberId, Scene};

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
    /// The whole round at once.
    List,
    Scene {
        number: usize,
        scene: Scene,
        /// The seats whose blows have all landed. The rest look as they did `before`.
        landed: Vec<Seat>,
        /// The reads whose points have landed, with whose they are.
        scored: Vec<(MemberId, Read)>,
        before: RoundTable,
    },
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

    /// The scene that is being acted out, with its place in the showing.
    pub const fn scene(&self) -> Option<(usize, &Scene)> {
        if let Some(Shown::Scene { number, scene, .. }) = self.shown() {
            Some((*number, scene))
        } else {
            None
        }
    }

    pub const fn is_intro(&self) -> bool {
        matches!(self.phase, RoundPhase::Intro(_))
    }

    pub const fn is_lesson(&self) -> bool {
        matches!(self.phase, RoundPhase::Lesson(_))
    }

    /// The table that gives nothing of a showing away.
    pub const fn shown_table(&self) -> &RoundTable {
        match self.shown() {
            Some(Shown::Scene { before, .. }) => before,
            Some(Shown::List) | None => &self.table,
        }
    }

    /// The table that this seat is drawn from: as it was, until all of its blows have landed.
    pub fn table_for(&self, seat: Seat) -> &RoundTable {
        match self.shown() {
            Some(Shown::Scene { landed, .. }) if landed.contains(&seat) => &self.table,
            _ => self.shown_table(),
        }
    }

    /// What the round that is being shown has given this member so far.
    pub fn points_landed(&self, id: MemberId) -> u32 {
        let scored = match self.shown() {
            Some(Shown::Scene { scored, .. }) => scored,
            Some(Shown::List) => {
                &referee::reads(self.table.evening(), &self.table, self.table.rounds_played())
            }
            None => return 0,
        };
        scored.iter().filter(|(member, _)| *member == id).map(|(_, read)| read.points).sum()
    }

    /// Whether this device is waited for.
    pub fn is_called(&self) -> bool {
        self.picking().is_some_and(|it| !it.can_peek && !self.table.has_picked(it.seat))
    }
}
