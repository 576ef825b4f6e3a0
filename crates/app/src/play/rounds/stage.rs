//! What components are told of a Showdown.

use game_logic::{Seat, showdown::Pick};
use referee::Scene;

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
            RoundPhase::Lesson(picking) | RoundPhase::Picking(picking) => picking,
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

    /// Whether this device is waited for.
    pub fn is_called(&self) -> bool {
        self.picking().is_some_and(|it| !it.can_peek && !self.table.has_picked(it.seat))
    }
}
