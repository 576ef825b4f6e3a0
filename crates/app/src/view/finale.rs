//! The screen after a game.

use std::rc::Rc;

use game_logic::{PublicView, Seat};
use referee::{ByKind, Request, Standings};

use super::{Offering, room::offer_seat};
use crate::{
    AnyStage, AnyTable, AppAction, Control, Dialog, InterfaceAction, Ladder, Offers, RoomStatus,
    parts::Parts,
};

#[derive(Clone, Debug, PartialEq)]
pub struct FinaleModel {
    pub stage: AnyStage,
    pub table: AnyTable,
    pub winner: Seat,
    /// After a game of a Cup.
    pub standings: Option<Rc<Standings>>,
    pub room: Option<Rc<RoomStatus>>,
    pub ladder: Ladder,
    pub offers: Offers,
}

impl FinaleModel {
    pub(super) fn new(
        stage: AnyStage,
        winner: Seat,
        parts: &Parts,
        room: Option<&Rc<RoomStatus>>,
    ) -> Self {
        let table = match &stage {
            ByKind::Turns(stage) => stage.table.any(),
            ByKind::Showdown(stage) => stage.table.any(),
        };
        let offering = &mut Offering::new(Some(&table), room.map(Rc::as_ref));
        if let Some(rung) = table.rung() {
            after_rung(rung, table.viewer() == Some(winner), &parts.records.ladder, offering);
        }
        let standings = table.standings().map(Rc::new);
        let is_mid_cup = standings.as_ref().is_some_and(|it| !it.is_final);
        let onward = if is_mid_cup { Control::NextGame } else { Control::PlayAgain };
        offering.ask(onward, Request::Start { after: Some(table.id()) });
        offering.open(Control::Story, Dialog::Story);
        let end = Request::EndGame(table.id());
        if is_mid_cup {
            offering.ask_through(Control::EndCup, end, InterfaceAction::Open(Dialog::EndCup));
        } else if room.is_none() && table.game_number() > 1 {
            // A room keeps its score in its lobby. One phone has nowhere to.
            offering.ask_through(Control::NewGame, end, InterfaceAction::Open(Dialog::EndEvening));
        } else {
            offering.ask(Control::NewGame, end);
        }
        if room.is_some_and(|room| !room.is_host()) {
            offer_seat(offering);
        }
        let offers = offering.take();
        Self {
            stage,
            table,
            winner,
            standings,
            room: room.cloned(),
            ladder: parts.records.ladder,
            offers,
        }
    }
}

fn after_rung(rung: usize, is_won: bool, ladder: &Ladder, offering: &mut Offering) {
    if let Some(next) = ladder.after(rung).filter(|_| is_won) {
        offering.add(Control::Rung(next), AppAction::PlayRung(next));
    }
    offering.add(
        if is_won { Control::PlayAgain } else { Control::TryAgain },
        AppAction::PlayRung(rung),
    );
    offering.open(Control::Ladder, Dialog::Ladder);
}
