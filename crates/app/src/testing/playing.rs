//! What a person does at one tab.

use std::rc::Rc;

use game_logic::{Action, Moment, Personality, PublicView, Punch, Seat, showdown::Pick};
use referee::{GameKind, Request, Setting};

use super::Tab;
use crate::{
    AppAction, Control, Effect, InterfaceAction, LobbyAction, PlayAction, RoundAction, RowId,
    stored,
};

impl Tab {
    /// A personality's name seats that computer player.
    pub fn lobby(names: &[&str]) -> Self {
        let mut tab = Self::new();
        tab.act(LobbyAction::SetCount(names.len()));
        for (id, name) in (0..).map(RowId).zip(names) {
            let computer = Personality::ALL.iter().find(|kind| name.starts_with(kind.name()));
            tab.act(LobbyAction::Rename(id, (*name).to_owned()));
            tab.act(LobbyAction::SetComputer(id, computer.copied()));
        }
        tab
    }

    pub fn playing(names: &[&str]) -> Self {
        let mut tab = Self::lobby(names);
        tab.act(AppAction::Start);
        tab
    }

    pub fn attack(&mut self, name: &str) -> Vec<Effect> {
        self.act(PlayAction::TypeTarget(name.to_owned(), None));
        self.act(PlayAction::Attack(self.table().moment(), Punch::Swing))
    }

    pub fn leave(&mut self, seat: u16) {
        self.act(Request::Act(self.table().moment(), Action::Leave(Seat::new(seat))));
    }

    pub fn hand_over(&mut self, seat: u16) {
        let action = Action::HandOver(Seat::new(seat), Personality::Bully);
        self.act(Request::Act(self.table().moment(), action));
    }

    pub fn play_again(&mut self) {
        self.act(Request::Start { after: Some(self.table().id()) });
    }

    pub fn end_game(&mut self) {
        self.act(Request::EndGame(self.table().id()));
    }

    /// People attack whoever is next.
    pub fn play_turn(&mut self) {
        let target = self.table().opponents().next().filter(|_| self.table().can_act());
        match target {
            Some(next) => {
                self.act(PlayAction::AimAt(next));
                self.act(PlayAction::Attack(self.table().moment(), Punch::Swing));
            }
            None => _ = self.wait(),
        }
    }

    pub fn play_to_the_end(&mut self) {
        while self.table().acting().is_some() {
            self.play_turn();
        }
    }

    /// Past the lesson.
    pub fn showdown(names: &[&str], seed: u64) -> Self {
        let mut tab = Self::lobby(names).seeded(seed);
        tab.act(LobbyAction::Set(Setting::Kind(GameKind::Showdown)));
        tab.act(AppAction::Start);
        tab.act(RoundAction::SkipLesson);
        tab
    }

    /// Whoever is next lifts any cover and picks. The last of them starts the showing.
    pub fn pick(&mut self, pick: Pick) -> Vec<Effect> {
        let (moment, picking) = (self.round().table.moment(), self.picking());
        if picking.is_covered {
            self.act(RoundAction::PickFor(moment, picking.seat));
        }
        let mut effects: Vec<_> = taps_for(moment, pick).flat_map(|tap| self.act(tap)).collect();
        if self.is_offered(Control::StartShowing) {
            effects.extend(self.press(Control::StartShowing));
        }
        effects
    }

    /// People Smash whoever they can, and guess nothing.
    pub fn finish_showdown(&mut self) {
        while self.screen.is_game() {
            let (table, picking) = (&self.round().table, self.round().picking());
            match picking.filter(|it| !table.has_picked(it.seat)) {
                Some(it) if table.is_ghost(it.seat) => self.pick(Pick::NoGuess),
                Some(it) => {
                    let other = table.targets(it.seat).next().unwrap();
                    self.pick(Pick::Smash(other))
                }
                None => self.wait(),
            };
        }
        if self.is_offered(Control::GiveUp) {
            self.press(Control::GiveUp);
        }
    }

    /// Takes an offer that is ready.
    pub fn press(&mut self, control: Control) -> Vec<Effect> {
        self.act(self.action(control))
    }

    /// Picks a file with this text, which is then asked about or refused.
    pub fn pick_file(&mut self, text: &str) {
        self.act(InterfaceAction::OfferImport(stored::read_file(text, true).map(Rc::new)));
    }
}

pub fn taps_for(moment: Moment, pick: Pick) -> impl Iterator<Item = RoundAction> {
    let card = pick.target().map(RoundAction::AimAt);
    card.into_iter().chain([RoundAction::Pick(moment, pick.named_move())])
}
