//! Why a referee is at work, and what that changes.

use daily::{Day, Puzzle};
use game_logic::{
    Action, PublicView, Seat,
    showdown::{Pick, ShowdownView},
};
use ladder::RUNGS;

use crate::{AnyView, Request};

/// Where the person sits in a game for one.
pub const SOLO_SEAT: Seat = daily::PLAYER;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Occasion {
    /// Any number of games, with a score.
    #[default]
    Evening,
    /// One try at this rung of the solo ladder, counted from 0.
    Rung(usize),
    /// One try at this day's puzzle.
    Daily(Day),
}

impl Occasion {
    pub const fn rung(self) -> Option<usize> {
        if let Self::Rung(rung) = self { Some(rung) } else { None }
    }

    pub const fn day(self) -> Option<Day> {
        if let Self::Daily(day) = self { Some(day) } else { None }
    }

    /// Whether this seat plays by a secret habit, and not by its personality.
    pub fn has_habit(self, seat: Seat) -> bool {
        match self {
            Self::Evening => false,
            Self::Rung(rung) => RUNGS[rung].habit(seat).is_some(),
            Self::Daily(_) => seat != SOLO_SEAT,
        }
    }

    pub(crate) fn habitual_pick(self, view: &ShowdownView, seat: Seat) -> Option<Pick> {
        match self {
            Self::Evening => None,
            Self::Rung(rung) => RUNGS[rung].habitual_pick(view, seat),
            Self::Daily(day) => self.has_habit(seat).then(|| Puzzle::of(day).pick(view, seat)),
        }
    }

    /// Whether no more of this game will be played. The Daily's computers do not play on alone.
    pub fn is_over(self, view: AnyView) -> bool {
        match (self, view.showdown()) {
            (Self::Daily(_), Some(view)) => daily::is_decided(view),
            _ => view.winner().is_some(),
        }
    }

    /// Whether nothing that is still to be played matters to anyone.
    pub fn is_decided(self, view: AnyView) -> bool {
        self.is_over(view) || (self.rung().is_some() && !view.is_playing(SOLO_SEAT))
    }

    /// A game for one has a fixed table, whose opponents have to be beaten.
    pub(crate) fn allows(self, request: &Request) -> bool {
        match (self, request) {
            (Self::Evening, _) | (Self::Rung(_) | Self::Daily(_), Request::Pick(..)) => true,
            (
                Self::Rung(_),
                &Request::Act(
                    _,
                    Action::Leave(seat) | Action::HandOver(seat, _) | Action::TakeBack(seat),
                ),
            ) => seat == SOLO_SEAT,
            (Self::Rung(_), Request::Act(..) | Request::ComputerMove(_) | Request::EndGame(_)) => {
                true
            }
            (Self::Rung(_) | Self::Daily(_), _) => false,
        }
    }
}
