//! What components are told of the game on the screen.

use game_logic::{Event, Seat, Turn};

use referee::ByKind;

use super::{Aim, LineUp, OnScreen, Play, Role, RoundStage, Session, Slip, Table, WindUp};

pub type AnyStage = ByKind<Stage, RoundStage>;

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
    /// The rung of the solo ladder that this is.
    pub rung: Option<usize>,
    pub waiting: Option<Waiting>,
}

/// What this device can do about a turn that is not its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Waiting {
    /// Hurry them. In a room that has a captain, that is the captain's to do.
    ForComputers,
    /// Play their turn, or find them a stand-in.
    ForAbsentee(Seat),
    /// The person is out of this rung, and may try it again.
    LostRung(usize),
    /// Take this seat back from the computer that has it.
    HandedOver(Seat),
}

impl Stage {
    pub fn target(&self) -> Option<Seat> {
        self.table.chooser().and(self.aim.target(&self.table).ok())
    }

    pub fn animated_turn(&self) -> Option<Turn> {
        self.animated?.turn().copied()
    }
}

impl Session {
    pub(in crate::state) fn stage(&self) -> Option<AnyStage> {
        Some(match self.play.as_ref()? {
            OnScreen::Turns(play) => ByKind::Turns(self.turn_stage(play)),
            OnScreen::Showdown(play) => ByKind::Showdown(play.stage()),
        })
    }

    fn turn_stage(&self, play: &Play) -> Stage {
        let (table, rung) = (play.table(), self.role.rung());
        let sets_pace = match &self.role {
            Role::Host(host) => host.listing().captain().is_none(),
            Role::Guest { .. } | Role::Displaced { .. } => false,
            Role::Alone(_) => true,
        };
        let waiting = table.acting().and_then(|acting| {
            if table.is_away(acting)
                && !table.is_computers_turn()
                && table.may_go(acting)
                && !table.can_act()
            {
                Some(Waiting::ForAbsentee(acting))
            } else if let Some(rung) = rung.filter(|_| table.last_own_victim().is_some()) {
                Some(Waiting::LostRung(rung))
            } else if let Some(seat) = table.own_handed_over().filter(|_| table.is_in_room()) {
                Some(Waiting::HandedOver(seat))
            } else {
                (sets_pace && table.is_computers_turn() && !table.can_line_up())
                    .then_some(Waiting::ForComputers)
            }
        });
        Stage {
            aim: play.aim(),
            lined_up: play.lined_up(),
            slip: play.slip,
            wind_up: play.wind_up(),
            animated: play.animated,
            is_skipping: play.is_skipping,
            table,
            rung,
            waiting,
        }
    }
}
