//! The game on the screen, of either kind. Each game gets a new one, so no choice outlasts its game.

use game_logic::{Moment, PublicView, Punch, Seat};
use referee::{ByKind, Request};
use serde::{Deserialize, Serialize};

use super::{AnyTable, LineUp, OwnPick, Play, RoundPlay};
use crate::state::{Context, Pace};

pub(super) enum OnScreen {
    Turns(Play),
    Showdown(RoundPlay),
}

/// A choice that this device has made in advance or in secret, and keeps over a reload.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum HeldMove {
    LinedUp(LineUp),
    Picked(OwnPick),
    /// As version 1 stored a lined-up move: it belongs to the game that was stored with it.
    Undated(Seat, Punch),
}

/// Something that happens with no tap: a move, or the next part of a showing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Beat {
    moment: Moment,
    /// Tells the beats of one moment apart.
    step: usize,
}

impl OnScreen {
    /// The table as it stands, with nothing acted out.
    pub(super) fn new(table: &AnyTable) -> Self {
        match table.split() {
            ByKind::Turns(table) => Self::Turns(Play::new(table)),
            ByKind::Showdown(table) => Self::Showdown(RoundPlay::new(table)),
        }
    }

    pub(super) fn following(
        before: Option<Self>,
        table: &AnyTable,
        is_live: bool,
        context: &mut Context,
    ) -> Self {
        let (turns, showdown) = match before {
            Some(Self::Turns(play)) => (Some(play), None),
            Some(Self::Showdown(play)) => (None, Some(play)),
            None => (None, None),
        };
        match table.split() {
            ByKind::Turns(table) => Self::Turns(Play::following(turns, table, is_live, context)),
            ByKind::Showdown(table) => {
                Self::Showdown(RoundPlay::following(showdown, table, is_live, context))
            }
        }
    }

    pub(super) fn table(&self) -> AnyTable {
        match self {
            Self::Turns(play) => play.table().any(),
            Self::Showdown(play) => play.table().any(),
        }
    }

    pub(super) fn held_move(&self) -> Option<HeldMove> {
        match self {
            Self::Turns(play) => play.lined_up().map(HeldMove::LinedUp),
            Self::Showdown(play) => play.own_pick().map(HeldMove::Picked),
        }
    }

    pub(super) fn restore(&mut self, held: HeldMove) {
        match (self, held) {
            (Self::Turns(play), HeldMove::LinedUp(lined_up)) => play.restore_line_up(lined_up),
            (Self::Showdown(play), HeldMove::Picked(own)) => play.restore_own_pick(own),
            (Self::Turns(play), HeldMove::Undated(target, punch)) => {
                play.restore_line_up(LineUp::new(&play.table(), target, punch));
            }
            (Self::Turns(_), HeldMove::Picked(_))
            | (Self::Showdown(_), HeldMove::LinedUp(_) | HeldMove::Undated(..)) => {}
        }
    }

    /// The next beat, and the pause before it. Only the referee's device moves for computers.
    pub(super) fn next_beat(&self, has_referee: bool, pace: Pace) -> Option<(Beat, u32)> {
        let (step, pause) = match self {
            Self::Turns(play) if let Some(wind_up) = play.wind_up() => {
                (1, if play.is_skipping { 0 } else { wind_up.milliseconds })
            }
            Self::Turns(play) => {
                (0, play.computer_pause(pace).filter(|_| has_referee).or(play.lined_up_pause())?)
            }
            Self::Showdown(play) => play.next_beat(has_referee)?,
        };
        Some((Beat { moment: self.table().moment(), step }, pause))
    }

    /// Takes the beat that is due. Returns what to ask the referee, if anything.
    pub(super) fn beat(&mut self, context: &mut Context) -> Option<Request> {
        match self {
            Self::Turns(play) => {
                if play.land(context) {
                    return None;
                }
                play.take_due_line_up().or(Some(Request::ComputerMove(play.table().moment())))
            }
            Self::Showdown(play) => play.beat(context),
        }
    }
}
