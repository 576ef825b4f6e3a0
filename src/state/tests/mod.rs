//! The reducer, driven as the page drives it.

mod computers;
mod evening;
mod lobby;
mod saves;
mod turns;

use std::{ops::Deref, rc::Rc};

use game_logic::{ComputerSeed, DiceSeed, GameId, Personality, Seeds, UnicodeTables};
use yew::Reducible;

use super::*;

pub fn deal(seed: u8) -> Deal {
    let seeds = Seeds::new(DiceSeed::new([seed; 32]), ComputerSeed::new(seed.into()));
    Deal { id: GameId::new(seed.into()), seeds }
}

/// One browser tab, without the browser.
pub struct Tab(Rc<State>);

impl Tab {
    fn open(stored: Result<Saved, Unreadable>) -> Self {
        Self(Rc::new(State::new(&UnicodeTables, stored)))
    }

    /// A personality's name seats that computer player.
    pub fn lobby(names: &[&str]) -> Self {
        let mut tab = Self::open(Ok(Saved::default()));
        tab.edit(Edit::Count(names.len().to_string()));
        for (id, name) in (0..).map(RowId).zip(names) {
            let computer = Personality::ALL.iter().find(|kind| name.starts_with(kind.name()));
            tab.edit(Edit::Rename(id, (*name).to_owned()));
            tab.edit(Edit::Computer(id, computer.copied()));
        }
        tab
    }

    fn playing(names: &[&str]) -> Self {
        let mut tab = Self::lobby(names);
        tab.act(Action::Start(deal(1)));
        tab
    }

    fn reloaded(&self) -> Self {
        Self::open(Saved::from_json(&self.saved.to_json()))
    }

    fn send(&mut self, action: Action) {
        self.0 = Rc::clone(&self.0).reduce(action);
    }

    /// Sends an action, and waits for the double-tap guard.
    pub fn act(&mut self, action: Action) {
        self.send(action);
        self.send(Action::LowerGuard);
    }

    pub fn edit(&mut self, edit: Edit) {
        self.act(Action::EditRoster(edit));
    }

    pub fn table(&self) -> &Table {
        self.saved.table.as_ref().expect("a game")
    }

    fn names(&self) -> Vec<&str> {
        self.saved.roster.rows().iter().map(|row| row.name.as_str()).collect()
    }

    fn attack(&mut self, name: &str) {
        self.act(Action::Aim(name.to_owned()));
        self.act(Action::Attack(self.table().moment()));
    }

    fn leave(&mut self, seat: u16) {
        self.act(Action::Leave(self.table().moment(), Seat::new(seat)));
    }

    fn let_computer_play(&mut self) {
        self.act(Action::ComputerTurn(self.table().moment()));
    }

    /// People attack whoever is next.
    pub fn play_to_the_end(&mut self) {
        while let Some(next) = { self.table().opponents().next() } {
            if self.table().is_computers_turn() {
                self.let_computer_play();
            } else {
                self.attack(self.table()[next].name().clone().as_str());
            }
        }
    }
}

impl Deref for Tab {
    type Target = State;

    fn deref(&self) -> &State {
        &self.0
    }
}
