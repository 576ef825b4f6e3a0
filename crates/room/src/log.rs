//! The public record of a room's game, as the host sends it and a guest keeps it.

use game_logic::GameId;
use referee::{AnyView, Opening, Step};
use serde::{Deserialize, Serialize};

use crate::{keys::digest, message::encode};

/// One point in one game, or the lobby. The digest tells two histories of one length apart.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Position {
    pub(crate) game: Option<GameId>,
    pub(crate) steps: usize,
    pub(crate) digest: u64,
}

#[derive(Clone)]
pub(crate) struct Log {
    pub(crate) opening: Opening,
    steps: Vec<Step>,
    digest: u64,
}

impl Log {
    pub(crate) fn new(opening: Opening) -> Self {
        Self { digest: digest(&encode(&opening)), opening, steps: Vec::new() }
    }

    /// Of a game that is under way.
    pub(crate) fn of(view: AnyView) -> Self {
        let mut log = Self::new(Opening::of(view));
        Step::all(view).into_iter().for_each(|step| log.push(step));
        log
    }

    pub(crate) fn push(&mut self, step: Step) {
        self.digest = digest(&encode(&(self.digest, &step)));
        self.steps.push(step);
    }

    pub(crate) const fn position(&self) -> Position {
        Position { game: Some(self.opening.id), steps: self.steps.len(), digest: self.digest }
    }

    pub(crate) fn steps(&self) -> &[Step] {
        &self.steps
    }
}
