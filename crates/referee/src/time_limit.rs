//! How long people have to move. The referee sets the limit, and a room counts it down.

use game_logic::{Action, GameId, Personality, Seat};
use serde::{Deserialize, Serialize};

use crate::{Change, Referee, request::person_to_move};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MoveClock {
    Off,
    Short,
    Long,
}

impl MoveClock {
    pub const ALL: [Self; 3] = [Self::Off, Self::Short, Self::Long];

    pub const fn seconds(self) -> Option<u32> {
        match self {
            Self::Off => None,
            Self::Short => Some(20),
            Self::Long => Some(40),
        }
    }
}

/// Names the move that is being waited for, so that its clock runs on through other changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wait {
    game: GameId,
    turn: u32,
    seat: Seat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeLimit {
    pub wait: Wait,
    pub milliseconds: u32,
}

impl Referee {
    /// `None` while no clock should run.
    pub fn time_limit(&self) -> Option<TimeLimit> {
        let view = self.view()?;
        let wait = Wait { game: view.id(), turn: view.turns_played(), seat: person_to_move(view)? };
        Some(TimeLimit { wait, milliseconds: self.evening.move_clock().seconds()? * 1_000 })
    }

    /// Plays a Wildcard's move for whoever has run out of time, and logs that they dozed off.
    pub fn time_up(&mut self, wait: Wait) -> Vec<Change> {
        let is_current = self.time_limit().is_some_and(|limit| limit.wait == wait);
        let game = self.game.as_ref().filter(|_| is_current);
        let Some(wild) = game.and_then(|game| game.move_of(Personality::Wildcard)) else {
            return Vec::new();
        };
        [Action::DozeOff(wait.seat), wild]
            .into_iter()
            .flat_map(|it| self.play(it))
            .flatten()
            .collect()
    }
}
