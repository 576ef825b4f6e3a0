use std::{mem, rc::Rc};

use game_logic::{Action as Move, Moment, MoveError, Personality, Setup};
use yew::Reducible;

use super::{
    Action, Deal, Dialog, Edit, Notice, Roster, Saved, Screen, Slip, State, Table, Unreadable,
};

/// The most computer turns between two renders while rushing. A Tactician's turn ends the batch.
const RUSHED_TURNS: usize = 30;

impl Reducible for State {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let is_own = !matches!(action, Action::Adopt(_));
        let mut next = Self::clone(&self);
        next.apply(action);
        if is_own && next.saved != self.saved {
            next.changes = next.changes.wrapping_add(1);
        }
        let layout =
            |state: &Self| (state.screen().name(), state.dialog.as_ref().map(mem::discriminant));
        if layout(&next) != layout(&self) {
            next.guard.raise_for_layout();
        }
        Rc::new(next)
    }
}

impl State {
    fn apply(&mut self, action: Action) {
        match action {
            Action::Attack(_) | Action::Skip | Action::Rematch(_) if self.guard.new_turn => {}

            Action::EditRoster(edit) => self.edit_roster(edit),
            Action::Start(deal) => self.start(&Rc::clone(&self.saved.roster), deal),
            Action::PlaySolo(deal) => self.start(&Roster::solo(self.saved.roster.rules), deal),
            Action::Rematch(deal) => {
                if let Screen::Finale { table, .. } = self.screen() {
                    self.sit_down(table.rematch(), deal);
                }
            }
            Action::NewGame => self.replace(Saved { table: None, ..self.saved.clone() }),

            Action::Aim(target) => {
                (self.target, self.slip) = (target, None);
                // Whoever is choosing needs the cards more than the last turn's show.
                self.is_live = false;
            }
            Action::Attack(moment) => self.attack(moment),
            Action::Leave(moment, seat) => self.depart(moment, Move::Leave(seat)),
            Action::HandOver(moment, seat, personality) => {
                self.depart(moment, Move::HandOver(seat, personality));
            }
            Action::ComputerTurn(moment) => self.play_computers(moment),
            Action::Skip => self.is_skipping = self.awaiting_computer().is_some(),

            Action::Open(dialog) => self.dialog = Some(dialog),
            Action::CloseDialog => self.dialog = None,
            Action::DismissNotice => {
                self.notice = None;
                self.guard.raise_for_layout();
            }
            Action::ChangeSettings(settings) => self.saved.settings = settings,
            Action::ClearHallOfFame => {
                self.saved.hall_of_fame = Rc::default();
                self.dialog = Some(Dialog::HallOfFame);
            }
            Action::OfferImport(Ok(offered)) => self.dialog = Some(Dialog::Import(offered)),
            Action::OfferImport(Err(cause)) => {
                self.dialog = Some(Dialog::Settings(Some(cause)));
                self.count_refusal();
            }
            Action::ConfirmImport => {
                if let Some(Dialog::Import(offered)) = self.dialog.clone() {
                    self.replace(offered);
                    self.notice = Some(Notice::Imported);
                }
            }

            Action::Adopt(stored) => self.adopt(stored),
            Action::StorageWorks(works) => self.is_unsaved = !works,
            Action::LowerGuard => self.guard.lower(),
        }
    }

    fn edit_roster(&mut self, edit: Edit) {
        match edit {
            // The next row's button slides under the thumb.
            Edit::Remove(_) => self.guard.raise_for_layout(),
            Edit::Character(..) => self.dialog = None,
            _ => {}
        }
        Rc::make_mut(&mut self.saved.roster).edit(edit);
        if self.problems.is_some() {
            self.problems = self.saved.roster.check(self.unicode).err();
        }
    }

    fn start(&mut self, roster: &Roster, deal: Deal) {
        match (self.screen(), roster.check(self.unicode)) {
            (Screen::Lobby, Ok(setup)) => self.sit_down(setup, deal),
            (Screen::Lobby, Err(problems)) => {
                self.problems = Some(problems);
                self.count_refusal();
            }
            _ => {}
        }
    }

    fn sit_down(&mut self, setup: Setup, deal: Deal) {
        self.replace(Saved { table: Some(Table::new(setup, deal)), ..self.saved.clone() });
        self.is_live = true;
    }

    /// Starts afresh from `saved`, keeping only what is true of the tab whatever it shows.
    fn replace(&mut self, saved: Saved) {
        let fresh = Self::new(self.unicode, Ok(saved));
        *self =
            Self { changes: self.changes, guard: self.guard, is_unsaved: self.is_unsaved, ..fresh };
    }

    fn adopt(&mut self, stored: Result<Saved, Unreadable>) {
        // A question about the old game must not be answered for the new one.
        let dialog = self.dialog.take().filter(|dialog| {
            matches!(dialog, Dialog::HowToPlay | Dialog::Settings(_) | Dialog::HallOfFame)
        });
        *self = Self {
            changes: self.changes,
            guard: self.guard,
            dialog,
            ..Self::new(self.unicode, stored)
        };
        // The action that this replaced may have been the guard's own timer.
        self.guard.raise_for_turn();
    }

    fn attack(&mut self, moment: Moment) {
        let is_a_persons_turn =
            |table: &&Table| table.moment() == moment && !table.is_computers_turn();
        let Some(table) = self.saved.table.as_ref().filter(is_a_persons_turn) else {
            return;
        };
        let target = table.find_target(&self.target, self.unicode).map_err(Slip::Target);
        match target
            .and_then(|target| self.play(moment, Move::Attack(target)).map_err(Slip::Refused))
        {
            Ok(()) => self.guard.raise_for_turn(),
            Err(slip) => {
                self.slip = Some(slip);
                self.count_refusal();
            }
        }
    }

    fn depart(&mut self, moment: Moment, departure: Move) {
        self.dialog = None;
        self.slip = self.play(moment, departure).err().map(Slip::Refused);
    }

    fn play_computers(&mut self, mut moment: Moment) {
        for _ in 0..RUSHED_TURNS {
            let Some(table) = self.awaiting_computer().filter(|table| table.moment() == moment)
            else {
                return;
            };
            let thinks_hard =
                table.acting().and_then(|seat| seat.computer()) == Some(Personality::Tactician);
            let is_last = thinks_hard || !self.is_rushing();
            if let Some(Err(refusal)) =
                table.computer_move().map(|choice| self.play(moment, choice))
            {
                self.slip = Some(Slip::Refused(refusal));
                return;
            }
            match self.awaiting_computer() {
                Some(_) if is_last => return,
                Some(table) => moment = table.moment(),
                // A thumb on its way to "Skip" must not attack, or start a rematch.
                None => return self.guard.raise_for_turn(),
            }
        }
    }

    fn play(&mut self, moment: Moment, action: Move) -> Result<(), MoveError> {
        let table = self.saved.table.as_ref().ok_or(MoveError::Stale)?.after(moment, action)?;
        if table.acting().is_none() {
            Rc::make_mut(&mut self.saved.hall_of_fame).add_game(&table, self.unicode);
        }
        self.is_skipping &= table.is_computers_turn();
        self.is_live = true;
        self.saved.table = Some(table);
        self.clear_target();
        Ok(())
    }

    fn count_refusal(&mut self) {
        self.refusals = self.refusals.wrapping_add(1);
    }
}
