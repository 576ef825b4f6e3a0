//! A game as another device is told of it. Neither form has a place for a secret.

use game_logic::{Action, Condition, Entrant, Event, GameId, Outcome, Rules, Seat, Setup, View};
use serde::{Deserialize, Serialize};

/// How a game began.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opening {
    pub id: GameId,
    pub entrants: Vec<Entrant>,
    pub rules: Rules,
    pub first: Seat,
}

/// An action and what came of it. The rest of its [`Event`] follows from the view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub action: Action,
    pub result: Option<(Outcome, Condition)>,
}

impl Opening {
    pub fn of(view: &View) -> Self {
        let entrants = view.seats().iter().map(|seat| seat.entrant().clone()).collect();
        Self { id: view.id(), entrants, rules: view.rules(), first: view.first_seat() }
    }

    /// `None` if no game could begin so.
    pub fn view(&self) -> Option<View> {
        let setup = Setup::new(self.entrants.clone(), self.rules).ok()?;
        Some(View::new(self.id, setup.starting_with(self.first).ok()?))
    }
}

impl Step {
    pub fn of(event: &Event) -> Self {
        Self { action: event.action(), result: event.turn().map(|turn| (turn.outcome, turn.after)) }
    }

    /// `None`, with the view unchanged, if this cannot happen next.
    pub fn apply_to(&self, view: &mut View) -> Option<()> {
        view.follow(self.action, self.result).ok().map(drop)
    }
}
