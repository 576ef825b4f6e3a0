use std::{ops::Deref, rc::Rc};

use game_logic::{
    Action, Game, GameId, LoadError, Moment, MoveError, Phase, SeatView, Seeds, Setup, View,
};

/// The random numbers that a new game needs.
#[derive(Clone, Copy)]
pub struct Deal {
    pub id: GameId,
    pub seeds: Seeds,
}

/// A game as components get it: cheap to clone and compare, and outside this module only its
/// public [`View`].
#[derive(Clone)]
pub struct Table(Rc<Game>);

impl Table {
    pub(super) fn new(setup: Setup, deal: Deal) -> Self {
        Self(Rc::new(Game::new(deal.id, setup, deal.seeds)))
    }

    pub(super) fn load(save: &str) -> Result<Self, LoadError> {
        Ok(Self(Rc::new(Game::load(save)?)))
    }

    pub(super) fn save(&self) -> String {
        self.0.save()
    }

    pub(super) fn after(&self, moment: Moment, action: Action) -> Result<Self, MoveError> {
        let mut game = Game::clone(&self.0);
        game.play(moment, action)?;
        Ok(Self(Rc::new(game)))
    }

    pub(super) fn computer_move(&self) -> Option<Action> {
        self.0.computer_move()
    }

    pub fn acting(&self) -> Option<&SeatView> {
        match self.phase() {
            Phase::Turn(seat) => Some(&self[seat]),
            Phase::Won(_) => None,
        }
    }

    pub fn is_computers_turn(&self) -> bool {
        self.acting().is_some_and(|seat| seat.computer().is_some())
    }

    /// The person who acts now or soonest.
    pub fn next_person(&self) -> Option<&SeatView> {
        let later = self.opponents().map(|seat| &self[seat]);
        self.acting().into_iter().chain(later).find(|seat| seat.computer().is_none())
    }

    pub(super) fn sole_opponent(&self) -> Option<&SeatView> {
        let mut opponents = self.opponents();
        opponents.next().filter(|_| opponents.next().is_none()).map(|seat| &self[seat])
    }
}

impl Deref for Table {
    type Target = View;

    fn deref(&self) -> &View {
        self.0.view()
    }
}

impl PartialEq for Table {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}
