//! A game as another device is told of it. No form here has a place for a secret.

use game_logic::{
    Action, Condition, Entrant, Event, GameId, Outcome, PublicView, Seat, Setup, View,
    showdown::{CupSetup, ShowdownStep, ShowdownView},
};
use serde::{Deserialize, Serialize};

use crate::{AnyView, ByKind, Mode, OwnedView};

/// How a game began.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opening {
    pub id: GameId,
    pub entrants: Vec<Entrant>,
    pub mode: Mode,
    /// Whose turn came first, in a game of turns.
    pub first: Seat,
    pub cup: Option<CupSetup>,
}

/// One event, in the fewest words that a view can follow.
pub type Step = ByKind<TurnStep, ShowdownStep>;

/// An action and what came of it. The rest of its [`Event`] follows from the view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurnStep {
    pub action: Action,
    pub result: Option<(Outcome, Condition)>,
}

impl Opening {
    pub fn of(view: AnyView) -> Self {
        let entrants = view.seats().iter().map(|seat| seat.entrant().clone()).collect();
        let first = view.turns().map_or(Seat::new(0), View::first_seat);
        let cup = view.showdown().and_then(ShowdownView::cup).cloned();
        Self { id: view.id(), entrants, mode: view.mode(), first, cup }
    }

    /// `None` if no game could begin so.
    pub fn view(&self) -> Option<OwnedView> {
        let entrants = self.entrants.clone();
        Some(match self.mode {
            Mode::Turns(rules) => {
                let setup = Setup::new(entrants, rules).ok()?.starting_with(self.first).ok()?;
                ByKind::Turns(View::new(self.id, setup))
            }
            Mode::Showdown => ByKind::Showdown(match self.cup.clone() {
                Some(cup) => ShowdownView::in_cup(self.id, entrants, cup).ok()?,
                None => ShowdownView::new(self.id, entrants).ok()?,
            }),
        })
    }
}

impl Step {
    pub fn of_turns(event: &Event) -> Self {
        let result = event.turn().map(|turn| (turn.outcome, turn.after));
        Self::Turns(TurnStep { action: event.action(), result })
    }

    /// Whether it is a turn or a round.
    pub const fn is_play(&self) -> bool {
        matches!(
            self,
            Self::Turns(TurnStep { result: Some(_), .. }) | Self::Showdown(ShowdownStep::Round(_))
        )
    }

    /// Every step of a game so far.
    pub fn all(view: AnyView) -> Vec<Self> {
        match view {
            ByKind::Turns(view) => view.history().iter().map(Self::of_turns).collect(),
            ByKind::Showdown(view) => {
                view.history().iter().map(|it| Self::Showdown(it.step())).collect()
            }
        }
    }

    /// `None`, with the view unchanged, if this cannot happen next.
    pub fn apply_to(&self, view: &mut OwnedView) -> Option<()> {
        match (self, view) {
            (Self::Turns(step), ByKind::Turns(view)) => {
                view.follow(step.action, step.result).ok().map(drop)
            }
            (Self::Showdown(step), ByKind::Showdown(view)) => {
                view.follow(step.clone()).ok().map(drop)
            }
            (Self::Turns(_), ByKind::Showdown(_)) | (Self::Showdown(_), ByKind::Turns(_)) => None,
        }
    }
}
