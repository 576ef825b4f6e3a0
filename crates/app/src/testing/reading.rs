//! What a person reads from one tab.

use game_logic::{Personality, showdown::Pick};
use referee::{ByKind, Evening, MemberId};

use super::Tab;
use crate::{
    Aim, AppAction, Availability, Control, DailyModel, FinaleModel, GameModel, JoinForm, LobbyForm,
    Page, Picking, RoomStatus, RoundStage, RoundTable, Screen, ShowdownModel, Stage, Table,
};

impl Tab {
    /// `None` if it is not offered.
    pub fn availability(&self, control: Control) -> Option<Availability> {
        self.offers().iter().find(|it| it.control == control).map(|it| it.availability)
    }

    pub fn is_offered(&self, control: Control) -> bool {
        self.availability(control).is_some()
    }

    /// That of an offer that is ready.
    pub fn action(&self, control: Control) -> AppAction {
        let offers = self.offers();
        let offer = offers.iter().find(|it| it.control == control && it.is_ready());
        offer.unwrap_or_else(|| panic!("{control:?} is not ready among {offers:?}")).action.clone()
    }

    pub fn daily_result(&self) -> &DailyModel {
        let Screen::DailyResult(model) = &self.screen else { panic!("no result") };
        model
    }

    /// A Showdown's, or that of the Daily's result.
    pub fn round_table(&self) -> &RoundTable {
        match &self.screen {
            Screen::LastNames(model) => &model.table,
            _ => round_on(self).map_or_else(|| &self.daily_result().table, |stage| &stage.table),
        }
    }

    pub fn picking(&self) -> Picking {
        self.round().picking().expect("a pick to make")
    }

    pub fn last_picks(&self) -> Vec<Pick> {
        self.round_table().rounds().next_back().unwrap().picks().map(|(_, pick)| pick).collect()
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
        let Screen::Lobby(model) = &self.screen else { panic!("not in the lobby") };
        &model.form
    }

    pub fn join_form(&self) -> &JoinForm {
        let Screen::Join(model) = &self.screen else { panic!("not joining") };
        &model.form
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

    pub fn evening(&self) -> &Evening {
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
        Screen::Game(GameModel { stage, .. })
        | Screen::Finale(FinaleModel { stage: ByKind::Turns(stage), .. }) => Some(stage),
        _ => None,
    }
}

pub fn round_on(page: &Page) -> Option<&RoundStage> {
    match &page.screen {
        Screen::Showdown(ShowdownModel { stage, .. })
        | Screen::Finale(FinaleModel { stage: ByKind::Showdown(stage), .. }) => Some(stage),
        _ => None,
    }
}
