//! What a person does at one tab, and reads from it.

use referee::{Evening, MemberId};

use super::*;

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
            None => assert!(!self.wait().is_empty(), "the game is stuck"),
        }
    }

    pub fn play_to_the_end(&mut self) {
        while self.table().acting().is_some() {
            self.play_turn();
        }
    }

    pub fn stage(&self) -> &Stage {
        stage_on(self).expect("a game")
    }

    pub fn table(&self) -> &Table {
        &self.stage().table
    }

    pub fn round(&self) -> &RoundStage {
        round_on(self).expect("a Showdown")
    }

    pub fn status(&self) -> &RoomStatus {
        self.room.as_ref().expect("a room")
    }

    pub fn form(&self) -> &LobbyForm {
        let Screen::Lobby(form) = &self.screen else { panic!("not in the lobby") };
        form
    }

    pub fn join_form(&self) -> &JoinForm {
        let Screen::Join(form) = &self.screen else { panic!("not joining") };
        form
    }

    pub fn typed_target(&self) -> &str {
        let Aim::Typed(text, _) = &self.stage().aim else { panic!("a card is aimed at") };
        text
    }

    /// As typed in the lobby.
    pub fn names(&self) -> Vec<&str> {
        self.roster.rows().iter().map(|row| row.name.as_str()).collect()
    }

    pub fn seated(&self) -> Vec<(&str, Option<Personality>)> {
        self.table().seats().iter().map(|seat| (seat.name().as_str(), seat.computer())).collect()
    }

    pub fn listed(&self) -> Vec<&str> {
        self.evening().listed().map(|member| member.entrant.name.as_str()).collect()
    }

    pub fn score(&self) -> Vec<(&str, u32)> {
        self.evening().score().iter().map(|it| (it.entrant.name.as_str(), it.wins)).collect()
    }

    pub fn member(&self, name: &str) -> MemberId {
        self.evening().members.iter().find(|it| it.entrant.name.as_str() == name).expect(name).id
    }

    fn evening(&self) -> &Evening {
        evening_on(self).expect("an evening")
    }
}

pub fn evening_on(page: &Page) -> Option<&Evening> {
    let on_table = stage_on(page).map(|stage| stage.table.evening());
    let on_table = on_table.or(round_on(page).map(|stage| stage.shown_table().evening()));
    on_table.or(page.room.as_ref().map(|it| &it.listing.evening))
}

pub fn stage_on(page: &Page) -> Option<&Stage> {
    match &page.screen {
        Screen::Game { stage, .. } | Screen::Finale { stage: ByKind::Turns(stage), .. } => {
            Some(stage)
        }
        _ => None,
    }
}

pub fn round_on(page: &Page) -> Option<&RoundStage> {
    match &page.screen {
        Screen::Showdown(stage)
        | Screen::DailyResult { stage, .. }
        | Screen::Finale { stage: ByKind::Showdown(stage), .. } => Some(stage),
        _ => None,
    }
}
