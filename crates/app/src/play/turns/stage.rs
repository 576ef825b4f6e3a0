//! What components are told of the game on the screen.

use game_logic::{Event, Seat, Turn};

use super::{Aim, LineUp, Slip, WindUp};
use crate::Table;

/// A game of Classic or Brawl.
#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    pub table: Table,
    pub aim: Aim,
    pub lined_up: Option<LineUp>,
    pub slip: Option<Slip>,
    pub wind_up: Option<WindUp>,
    /// The event to act out.
    pub animated: Option<Event>,
    pub is_skipping: bool,
}

impl Stage {
    pub fn target(&self) -> Option<Seat> {
        self.table.chooser().and(self.aim.target(&self.table).ok())
    }

    pub fn animated_turn(&self) -> Option<Turn> {
        self.animated?.turn().copied()
    }
}
