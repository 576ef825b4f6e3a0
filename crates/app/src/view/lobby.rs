//! The first screen.

use std::rc::Rc;

use game_logic::{Personality, showdown::CupLength};
use referee::{GameKind, NextGame, Setting};

use super::{Offering, daily};
use crate::{
    AppAction, Control, Dialog, JoinAction, LobbyAction, LobbyForm, Offers, Records, Roster, Row,
    parts::Parts,
};

#[derive(Clone, Debug, PartialEq)]
pub struct LobbyModel {
    pub roster: Rc<Roster>,
    pub form: LobbyForm,
    pub records: Records,
    pub offers: Offers,
    /// For each row of the roster.
    pub rows: Vec<Offers>,
}

impl LobbyModel {
    /// With nothing stored, and the day not yet known.
    pub fn for_a_first_visit() -> Self {
        Self::new(&Parts::default())
    }

    pub(super) fn new(parts: &Parts) -> Self {
        let (roster, form) = (parts.lobby.roster.clone(), parts.lobby.form());
        let offering = &mut Offering::new(None, None);
        let rows = roster.rows().iter().map(|row| row_offers(row, &roster, offering)).collect();
        ways_to_play(parts, offering);
        roster_tools(&roster, &form, offering);
        for setting in settings(roster.next_game) {
            offering.add(Control::Set(setting), LobbyAction::Set(setting));
        }
        offering.add(Control::Start, AppAction::Start);
        Self { roster, form, records: parts.records.clone(), offers: offering.take(), rows }
    }
}

/// Every value of each choice that this game has.
pub(super) fn settings(next_game: NextGame) -> Vec<Setting> {
    let house_rules = [false, true].map(|on| [Setting::QuickGame(on), Setting::LiteralZombies(on)]);
    let house_rules =
        house_rules.into_iter().flatten().filter(|_| next_game.mode().rules().is_some());
    let cups = [None].into_iter().chain(CupLength::ALL.map(Some)).map(Setting::Cup);
    let cups = cups.filter(|_| next_game.kind == GameKind::Showdown);
    GameKind::ALL.map(Setting::Kind).into_iter().chain(house_rules).chain(cups).collect()
}

fn ways_to_play(parts: &Parts, offering: &mut Offering) {
    let ladder = &parts.records.ladder;
    if parts.rooms.are_offered() {
        offering.add(Control::OpenRoom, AppAction::OpenRoom);
        offering.add(Control::JoinRoom, JoinAction::Open);
    }
    offering.add(Control::PlaySolo, AppAction::PlayRung(ladder.next_rung()));
    daily::offer_today(parts, offering);
    if ladder.tries() > 0 {
        offering.open(Control::Ladder, Dialog::Ladder);
    }
}

fn roster_tools(roster: &Roster, form: &LobbyForm, offering: &mut Offering) {
    let count = roster.rows().len();
    offering.add(Control::PlayerCount, LobbyAction::TypeCount(String::new()));
    if roster.can_remove() {
        offering.add(Control::OneFewer, LobbyAction::SetCount(count - 1));
    }
    if roster.can_add() {
        // Each new computer player is of the next kind, for a mixed table.
        let computers = roster.rows().iter().filter(|row| row.computer.is_some()).count();
        let next = Personality::ALL[computers % Personality::ALL.len()];
        offering.add(Control::OneMore, LobbyAction::SetCount(count + 1));
        offering.add(Control::AddRow, LobbyAction::Add(None));
        offering.add(Control::AddComputer, LobbyAction::Add(Some(next)));
    }
    offering.add(Control::Shuffle, LobbyAction::Shuffle);
    if form.loss.is_some() {
        offering.add(Control::UndoRemove, LobbyAction::UndoRemove);
    }
}

fn row_offers(&Row { id, .. }: &Row, roster: &Roster, offering: &mut Offering) -> Offers {
    offering.open(Control::RowCharacter(id), Dialog::Character(id));
    offering.add(Control::RowName(id), LobbyAction::Rename(id, String::new()));
    for player in [None].into_iter().chain(Personality::ALL.iter().copied().map(Some)) {
        offering.add(Control::RowPlayer(id, player), LobbyAction::SetComputer(id, player));
    }
    offering.add(Control::MoveRow(id), LobbyAction::Move(id));
    if roster.can_remove() {
        offering.add(Control::RemoveRow(id), LobbyAction::Remove(id));
    }
    offering.take()
}
