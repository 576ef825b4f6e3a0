//! What people do in a party's room.

use game_logic::{Action, PublicView, Punch, Seat, showdown::Pick};
use referee::{Request, Setting};

use super::{Party, Tab, taps_for};
use crate::{AppAction, Control, JoinAction, LobbyAction, PlayAction};

pub const HOST: usize = 0;
pub const ALEX: usize = 1;
pub const MO: usize = 2;

impl Party {
    /// It plays the game that the tab's own lobby shows.
    pub fn hosted_by(mut tab: Tab) -> Self {
        tab.act(LobbyAction::Set(Setting::Kind(tab.roster.next_game.kind)));
        let mut party = Self::default();
        party.add(tab);
        party.act(HOST, AppAction::OpenRoom);
        party
    }

    /// Alex and Mo, in the lobby of a host with these rows.
    pub fn gathered(rows: &[&str]) -> Self {
        let mut party = Self::hosted_by(Tab::lobby(rows));
        party.join(Tab::new(), "Alex");
        party.join(Tab::new(), "Mo");
        party
    }

    /// Sam on the host's device, then Alex and Mo.
    pub fn playing() -> Self {
        let mut party = Self::gathered(&["Sam", ""]);
        party.start(HOST);
        party
    }

    pub fn join(&mut self, tab: Tab, name: &str) -> usize {
        let phone = self.add(tab);
        self.knock(phone, &self.code(), name);
        phone
    }

    pub fn watch(&mut self) -> usize {
        let phone = self.add(Tab::new());
        self.tap(phone, JoinAction::OpenLink(self.code()));
        self.act(phone, JoinAction::Submit { wants_seat: false });
        phone
    }

    pub fn knock(&mut self, phone: usize, code: &str, name: &str) {
        self.tap(phone, JoinAction::OpenLink(code.to_owned()));
        self.tap(phone, JoinAction::TypeName(name.to_owned()));
        self.act(phone, JoinAction::Submit { wants_seat: true });
    }

    pub fn code(&self) -> String {
        self[HOST].status().code.to_string()
    }

    /// Takes an offer that is ready, and gives the room time to hear of it.
    pub fn press(&mut self, phone: usize, control: Control) {
        self.act(phone, self[phone].action(control));
    }

    pub fn add_computer(&mut self, phone: usize) {
        let beside = self[phone].status().listing.evening.computers();
        self.act(phone, Request::AddComputer { beside });
    }

    /// Starts the room's next game.
    pub fn start(&mut self, phone: usize) {
        self.act(phone, Request::Start { after: self[phone].screen.table().map(|it| it.id()) });
    }

    pub fn end_game(&mut self, phone: usize) {
        self.act(phone, Request::EndGame(self[phone].screen.table().unwrap().id()));
    }

    pub fn play(&mut self, phone: usize, action: Action) {
        self.act(phone, Request::Act(self[phone].screen.table().unwrap().moment(), action));
    }

    pub fn attack(&mut self, phone: usize, target: u16) {
        self.tap(phone, PlayAction::AimAt(Seat::new(target)));
        self.act(phone, PlayAction::Attack(self[phone].table().moment(), Punch::Swing));
    }

    pub fn line_up(&mut self, phone: usize, target: u16) {
        self.tap(phone, PlayAction::AimAt(Seat::new(target)));
        self.act(phone, PlayAction::LineUp(Punch::Swing));
    }

    pub fn pick(&mut self, phone: usize, pick: Pick) {
        self.phones[phone].tab.lower_guard();
        let moment = self[phone].round().table.moment();
        taps_for(moment, pick).for_each(|tap| self.tap(phone, tap));
        self.pass(500);
    }

    /// Ends the game at once, as everyone else leaves it.
    pub fn let_win(&mut self, winner: u16) {
        for seat in (0..self[HOST].seated().len() as u16).filter(|&seat| seat != winner) {
            self.play(HOST, Action::Leave(Seat::new(seat)));
        }
    }

    pub fn play_to_the_end(&mut self) {
        for _ in 0..1_000 {
            let Some(next) = self[HOST].table().opponents().next() else { return };
            match (0..self.phones.len()).find(|&phone| self[phone].table().can_act()) {
                Some(phone) => self.attack(phone, next.index() as u16),
                None => self.pass(500),
            }
        }
        panic!("the game is stuck");
    }
}
