//! How long people have to move. The referee sets the limit, and a room counts it down.

use game_logic::{
    Action, GameId, Personality, PublicView, Seat,
    showdown::{ShowdownEvent, ShowdownView},
};
use serde::{Deserialize, Serialize};

use crate::{ByKind, Change, LESSON_MILLISECONDS, Referee, Scene, request::person_to_move};

/// The longest that a round waits for ghosts alone, with or without a clock.
pub const GHOST_SECONDS: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
pub enum Wait {
    Turn {
        game: GameId,
        turn: u32,
        seat: Seat,
    },
    /// Whoever is handed back a pick or a seat gets a new clock, so it counts those restarts.
    Round {
        game: GameId,
        round: u32,
        restarts: u32,
    },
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
        let seconds = self.evening.move_clock(view.mode()).seconds();
        match view {
            ByKind::Turns(view) => {
                let (turn, seat) = (view.turns_played(), person_to_move(view)?);
                let wait = Wait::Turn { game: view.id(), turn, seat };
                Some(TimeLimit { wait, milliseconds: seconds? * 1_000 })
            }
            ByKind::Showdown(view) => self.round_limit(view, seconds),
        }
    }

    /// It starts as the last round closes, and so includes the showing of that.
    fn round_limit(&self, view: &ShowdownView, seconds: Option<u32>) -> Option<TimeLimit> {
        view.awaited().next()?;
        let this_round = view.history().iter().rev().take_while(|event| event.round().is_none());
        let is_restart = |event: &&ShowdownEvent| match event {
            ShowdownEvent::Left { handed_back, .. } => !handed_back.is_empty(),
            ShowdownEvent::TookBack(seat) => view[*seat].is_in_play(),
            _ => false,
        };
        let restarts = this_round.clone().filter(is_restart).count() as u32;
        // Nobody can pick during a showing, so a pick tells that it is over.
        let has_begun = this_round.clone().any(|event| matches!(event, ShowdownEvent::Picked(_)));
        let are_ghosts = view.awaited().all(|seat| view.is_ghost(seat));
        let showing = match view.rounds().next_back() {
            _ if has_begun && (are_ghosts || restarts > 0) => 0,
            Some(round) => Scene::all(round, false).iter().map(Scene::milliseconds).sum(),
            None if self.evening.showdowns == 1 => LESSON_MILLISECONDS,
            None => 0,
        };
        let milliseconds = showing + if are_ghosts { GHOST_SECONDS } else { seconds? } * 1_000;
        let wait = Wait::Round { game: view.id(), round: view.rounds_played(), restarts };
        Some(TimeLimit { wait, milliseconds })
    }

    /// Plays a Wildcard's move for whoever has run out of time, and logs that they dozed off.
    pub fn time_up(&mut self, wait: Wait) -> Vec<Change> {
        match wait {
            _ if self.time_limit().is_none_or(|limit| limit.wait != wait) => Vec::new(),
            Wait::Round { .. } => self.close_round().unwrap_or_default(),
            Wait::Turn { seat, .. } => {
                let game = self.game.as_ref().and_then(|game| game.as_ref().turns());
                let wild = game.and_then(|game| game.move_of(Personality::Wildcard));
                let actions = [Action::DozeOff(seat)].into_iter().chain(wild);
                actions.flat_map(|action| self.play(action)).flatten().collect()
            }
        }
    }
}
