//! What components are told of a Showdown.

use game_logic::{Seat, showdown::Pick};
use referee::Scene;

use super::{RoundPlay, RoundTable, Slip};

#[derive(Clone, Debug, PartialEq)]
pub struct RoundStage {
    pub table: RoundTable,
    /// `None` unless the last round is being shown.
    pub telling: Option<Telling>,
    pub is_teaching: bool,
    pub picking: Option<Picking>,
    pub slip: Option<Slip>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Telling {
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
    /// The table that gives nothing of a showing away.
    pub const fn shown_table(&self) -> &RoundTable {
        match &self.telling {
            Some(Telling::Scene { before, .. }) => before,
            Some(Telling::List) | None => &self.table,
        }
    }

    /// The table that this seat is drawn from: as it was, until all of its blows have landed.
    pub fn table_for(&self, seat: Seat) -> &RoundTable {
        match &self.telling {
            Some(Telling::Scene { landed, .. }) if landed.contains(&seat) => &self.table,
            _ => self.shown_table(),
        }
    }

    /// Whether this device is waited for.
    pub fn is_called(&self) -> bool {
        self.picking.is_some_and(|it| !it.can_peek && !self.table.has_picked(it.seat))
    }
}

impl RoundPlay {
    pub(in crate::state::session) fn stage(&self) -> RoundStage {
        let picking = self.picker().map(|(seat, is_covered)| {
            let own = self.hand.own.map(|own| own.pick).filter(|&pick| {
                self.table.viewer() == Some(seat) && self.table.check(seat, pick).is_ok()
            });
            let target = self.target(seat).filter(|_| !is_covered);
            let peeked = own.filter(|_| self.hand.is_peeking);
            Picking { seat, is_covered, target, can_peek: own.is_some(), peeked }
        });
        let shown = self.showing.as_ref().zip(self.table.rounds().next_back());
        RoundStage {
            table: self.table.clone(),
            telling: shown.map(|(showing, round)| showing.telling(round)),
            is_teaching: self.is_teaching,
            picking,
            slip: self.slip,
        }
    }
}
