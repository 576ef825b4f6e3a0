//! The game on the screen, of either kind. Each game gets a new one, so no choice outlasts its game.

use game_logic::{Moment, PublicView};
use referee::{ByKind, Request};

use super::{AnyStage, AnyTable, Arrival, LineUp, OwnPick, rounds::RoundPlay, turns::TurnPlay};
use crate::{Context, Pace};

pub(super) enum OnScreen {
    Turns(TurnPlay),
    Showdown(RoundPlay),
}

/// A choice that this device has made in advance or in secret, and keeps over a reload.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HeldMove {
    LinedUp(LineUp),
    Picked(OwnPick),
}

/// The wait before something that happens with no tap. It names its moment, so that no timer
/// outlives the thing that it was for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pause {
    moment: Moment,
    during: During,
    pub milliseconds: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum During {
    /// The last outcome shows, before a computer's move or a lined-up one.
    Outcome,
    WindUp,
    Intro,
    Lesson,
    Scene(usize),
}

impl OnScreen {
    /// The table as it stands, with nothing acted out.
    pub fn restored(table: &AnyTable, held: Option<HeldMove>) -> Self {
        match (table.split(), held) {
            (ByKind::Turns(table), Some(HeldMove::LinedUp(lined_up))) => {
                let mut play = TurnPlay::new(table);
                play.line_up(lined_up);
                Self::Turns(play)
            }
            (ByKind::Turns(table), _) => Self::Turns(TurnPlay::new(table)),
            (ByKind::Showdown(table), Some(HeldMove::Picked(own))) => {
                Self::Showdown(RoundPlay::new(table, Some(own)))
            }
            (ByKind::Showdown(table), _) => Self::Showdown(RoundPlay::new(table, None)),
        }
    }

    pub fn following(
        before: Option<Self>,
        table: &AnyTable,
        arrival: Arrival,
        context: &mut Context,
    ) -> Self {
        let (turns, showdown) = match before {
            Some(Self::Turns(play)) => (Some(play), None),
            Some(Self::Showdown(play)) => (None, Some(play)),
            None => (None, None),
        };
        match table.split() {
            ByKind::Turns(table) => {
                Self::Turns(TurnPlay::following(turns, table, arrival, context))
            }
            ByKind::Showdown(table) => {
                Self::Showdown(RoundPlay::following(showdown, table, arrival.age, context))
            }
        }
    }

    pub fn table(&self) -> AnyTable {
        match self {
            Self::Turns(play) => play.table().any(),
            Self::Showdown(play) => play.table().any(),
        }
    }

    pub fn stage(&self) -> AnyStage {
        match self {
            Self::Turns(play) => ByKind::Turns(play.stage()),
            Self::Showdown(play) => ByKind::Showdown(play.stage()),
        }
    }

    pub fn held_move(&self) -> Option<HeldMove> {
        match self {
            Self::Turns(play) => play.lined_up().map(HeldMove::LinedUp),
            Self::Showdown(play) => play.own_pick().map(HeldMove::Picked),
        }
    }

    /// Only the referee's device moves for computers.
    pub fn next_pause(&self, has_referee: bool, pace: Pace) -> Option<Pause> {
        let (during, milliseconds) = match self {
            Self::Turns(play) => play.next_pause(has_referee, pace)?,
            Self::Showdown(play) => play.next_pause(has_referee)?,
        };
        Some(Pause { moment: self.table().moment(), during, milliseconds })
    }

    /// Returns what to ask the referee, if anything.
    pub fn end_pause(&mut self, pace: Pace, context: &mut Context) -> Option<Request> {
        match self {
            Self::Turns(play) => play.end_pause(pace, context),
            Self::Showdown(play) => play.end_pause(context),
        }
    }
}
