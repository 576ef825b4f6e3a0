//! The ways that a game starts, and what is counted when one ends.

use std::rc::Rc;

use game_logic::{Phase, Seat, Setup};

use super::{Deal, Effect, Lobby, RoomProblem, Session, State, session::Context};

/// The person's seat on the ladder.
const CLIMBER: Seat = Seat::new(0);

impl State {
    /// Seats everyone in the room, or else the lobby's roster.
    pub(super) fn start_game(&mut self, deal: Deal, effects: &mut Vec<Effect>) {
        let setup = match self.session.room.next_game() {
            Some(Err(_)) => return self.session.room.object(RoomProblem::TooFewPlayers, effects),
            Some(Ok(setup)) => Some(setup),
            None => self.lobby.check(self.unicode, effects),
        };
        if let Some(setup) = setup {
            self.start(setup, deal, effects);
        }
    }

    pub(super) fn open_room(
        &mut self,
        seed: [u8; 32],
        context: Context,
        effects: &mut Vec<Effect>,
    ) {
        if let Some(own) = self.lobby.check_for_room(self.unicode, effects) {
            self.session.open_room(own, self.lobby.roster.rules, seed, context);
            self.interface.notice = None;
        }
    }

    /// It may follow a game that is over, or a rung that the person is out of.
    pub(super) fn start_rung(&mut self, rung: usize, deal: Deal, effects: &mut Vec<Effect>) {
        let unfinished = self.session.game().filter(|_| self.session.finished_game().is_none());
        let is_lost =
            |view: &game_logic::View| self.session.rung.is_some() && !view[CLIMBER].is_in_play();
        if self.session.room.status().is_some()
            || unfinished.as_ref().is_some_and(|game| !is_lost(game.view()))
        {
            return;
        }
        let Some(setup) = self.ladder.attempt(rung, self.unicode) else {
            return;
        };
        if let Some(lost) = unfinished {
            Rc::make_mut(&mut self.hall_of_fame).add_game(lost.view(), self.unicode);
        }
        self.start(setup, deal, effects);
        self.session.rung = Some(rung);
    }

    pub(super) fn start(&mut self, setup: Setup, deal: Deal, effects: &mut Vec<Effect>) {
        self.session.start(setup, deal, effects);
        self.session.room.problem = None;
        self.lobby = Lobby::new(self.lobby.roster.clone());
        (self.interface.notice, self.interface.dialog) = (None, None);
    }

    /// Changes the session, and counts its game if that ends it. The count is stored with the
    /// game, so no reload counts it again.
    pub(super) fn counting_a_win<T>(&mut self, change: impl FnOnce(&mut Session) -> T) -> T {
        let was_over = self.session.finished_game().is_some();
        let result = change(&mut self.session);
        if !was_over {
            self.count_finished_game();
        }
        result
    }

    fn count_finished_game(&mut self) {
        let Some(view) = self.session.finished_game() else {
            return;
        };
        Rc::make_mut(&mut self.hall_of_fame).add_game(view, self.unicode);
        let is_own_win = view.phase() == Phase::Won(CLIMBER) && view[CLIMBER].computer().is_none();
        if let Some(rung) = self.session.rung.filter(|_| is_own_win) {
            self.ladder.win(rung);
        }
    }
}
