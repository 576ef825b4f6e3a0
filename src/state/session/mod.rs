//! The game, and which of its seats are played on this device.

mod aim;
mod evening;
mod play;
mod referee;
mod room;
mod table;

use std::rc::Rc;

use game_logic::{
    Action, Game, GameId, Moment, Personality, Phase, Punch, Seat, Seeds, Setup, Unicode, View,
};

use aim::Aim;
pub use aim::Blow;
pub use evening::Evening;
pub use play::{Play, Slip};
pub use room::{JoinAction, JoinForm, Room, RoomAction, RoomProblem, RoomStatus};
pub use table::{Seating, Table};

use super::{Effect, Pace};
use crate::words::commentary;

/// The random numbers that a new game needs.
#[derive(Clone, Copy)]
pub struct Deal {
    pub id: GameId,
    pub seeds: Seeds,
}

#[derive(Default)]
pub struct Session {
    /// The game whose secrets are on this device. It waits, untouched, while this is a guest.
    game: Option<Rc<Game>>,
    /// The rung of the solo ladder that the game is, if it is one.
    pub(super) rung: Option<usize>,
    pub(super) evening: Evening,
    pub room: Room,
    /// What is on the screen: that game, or the one in somebody else's room.
    play: Option<Play>,
    /// The moment at which the host is playing a guest's turn.
    playing_for_guest: Option<Moment>,
}

/// What a session's actions need to know from outside it.
#[derive(Clone, Copy)]
pub struct Context {
    pub pace: Pace,
    pub unicode: &'static dyn Unicode,
    /// In milliseconds.
    pub now: u64,
}

#[derive(Clone)]
pub enum SessionAction {
    AimAt(Seat),
    TypeTarget(String),
    Attack(Moment, Punch),
    /// Commits the next attack in advance, in a room.
    LineUp(Punch),
    CancelLineUp,
    /// The host takes this one turn for the guest whose turn it is.
    PlayForGuest(Moment),
    Leave(Moment, Seat),
    HandOver(Moment, Seat, Personality),
    /// The pause before a computer player's move, or a lined-up one, is over.
    NextMove(Moment),
    Skip,
    Rematch(Deal),
    /// Drops the game, finished or not, for the lobby.
    EndGame,
}

impl SessionAction {
    /// Whether a second one straight after the first would do something that was not meant.
    pub(super) fn is_guarded(&self) -> bool {
        matches!(self, Self::Attack(..) | Self::LineUp(_) | Self::Skip | Self::Rematch(_))
    }
}

impl Session {
    pub fn play(&self) -> Option<&Play> {
        self.play.as_ref()
    }

    /// The rung of the solo ladder that is on the screen.
    pub fn shown_rung(&self) -> Option<usize> {
        self.rung.filter(|_| !self.room.is_guest())
    }

    pub(super) fn game(&self) -> Option<Rc<Game>> {
        self.game.clone()
    }

    pub(super) fn finished_game(&self) -> Option<&View> {
        Some(self.game.as_ref()?.view()).filter(|view| matches!(view.phase(), Phase::Won(_)))
    }

    /// The moment at which a move is due with no tap, and the pause before it.
    pub(super) fn next_move(&self, pace: Pace) -> Option<(Moment, u32)> {
        let play = self.play()?;
        let computer = play.computer_pause(pace).filter(|_| !self.room.is_guest());
        Some((play.table.moment(), computer.or(play.lined_up_pause())?))
    }

    /// Shows a stored game, with nothing acted out.
    pub(super) fn load(&mut self, game: Option<Rc<Game>>, rung: Option<usize>, evening: Evening) {
        (self.game, self.rung, self.evening) = (game, rung, evening);
        if !self.room.is_guest() {
            self.play = self.table().map(Play::new);
        }
    }

    pub(super) fn start(&mut self, setup: Setup, deal: Deal, effects: &mut Vec<Effect>) {
        self.game = Some(Rc::new(Game::new(deal.id, setup, deal.seeds)));
        (self.rung, self.evening, self.play) = Default::default();
        effects.push(Effect::Save);
    }

    pub(super) fn reduce(
        &mut self,
        action: SessionAction,
        context: Context,
        effects: &mut Vec<Effect>,
    ) {
        let Some(play) = &mut self.play else {
            return;
        };
        let now = play.table.moment();
        match action {
            SessionAction::AimAt(seat) => play.tap(seat, effects),
            SessionAction::TypeTarget(text) => play.aim(Aim::Typed(text)),
            SessionAction::Attack(moment, punch) if moment == now && play.table.can_act() => {
                if let Some(target) = play.checked_target(context.unicode, effects) {
                    self.act(moment, Blow { target, punch }.into(), context, effects);
                }
            }
            SessionAction::LineUp(punch) => play.line_up(punch, context.unicode, effects),
            SessionAction::CancelLineUp => play.cancel_line_up(effects),
            SessionAction::PlayForGuest(moment) => self.playing_for_guest = Some(moment),
            SessionAction::Leave(moment, seat) => {
                self.act(moment, Action::Leave(seat), context, effects);
            }
            SessionAction::HandOver(moment, seat, personality) => {
                self.act(moment, Action::HandOver(seat, personality), context, effects);
            }
            SessionAction::NextMove(moment) if moment == now => match play.take_due_line_up() {
                Some(action) => self.act(moment, action, context, effects),
                None => self.play_computers(context, effects),
            },
            SessionAction::Attack(..) | SessionAction::NextMove(_) => {}
            SessionAction::Skip => play.skip(),
            SessionAction::Rematch(_) | SessionAction::EndGame if self.room.is_guest() => {}
            SessionAction::Rematch(deal) => self.rematch(deal, effects),
            SessionAction::EndGame => self.end_game(effects),
        }
    }

    fn rematch(&mut self, deal: Deal, effects: &mut Vec<Effect>) {
        let Some(on_this_device) = self.finished_game().map(|view| self.evening.rematch(view))
        else {
            return;
        };
        // A room keeps its own seats and score.
        let in_room = self.room.next_game().map(|setup| Some((setup.ok()?, Evening::default())));
        match in_room.unwrap_or(on_this_device) {
            Some((setup, evening)) => {
                self.start(setup, deal, effects);
                self.evening = evening;
            }
            None => self.end_game(effects),
        }
    }

    fn end_game(&mut self, effects: &mut Vec<Effect>) {
        (self.game, self.rung, self.evening) = Default::default();
        effects.push(Effect::Save);
    }

    /// The view on the screen: the room's for a guest, and otherwise this device's own.
    fn view(&self) -> Option<&View> {
        self.room.guest_view().unwrap_or(self.game.as_deref().map(Game::view))
    }

    fn seating(&self, view: &View) -> Seating {
        let mut seating = self.room.seating().unwrap_or_else(|| Seating {
            evening: self.evening.including(view),
            ..Seating::shared(view)
        });
        seating.may_play_any = self.playing_for_guest == Some(view.moment());
        seating
    }

    fn table(&self) -> Option<Table> {
        self.view().map(|view| Table::new(view.clone(), self.seating(view)))
    }

    /// Brings the room and the screen up to date with the game. It runs after every action.
    pub(super) fn settle(&mut self, context: Context, effects: &mut Vec<Effect>) {
        self.room.settle(self.game.as_deref().map(Game::view), effects);
        self.show(context.pace, effects);
    }

    fn show(&mut self, pace: Pace, effects: &mut Vec<Effect>) {
        let now = self.view().map(|view| (view.moment(), view.history().len(), self.seating(view)));
        match (self.play.take(), now) {
            (_, None) => {}
            (Some(mut play), Some((moment, _, seating))) if play.table.moment() == moment => {
                play.table.reseat(seating);
                self.play = Some(play);
            }
            (Some(play), Some((_, events, _))) if events > play.table.history().len() => {
                self.play = self.table().map(|table| play.advance(table, pace, effects));
            }
            _ => {
                self.play = self.table().map(Play::new);
                if let Some(Play { table, .. }) = &self.play {
                    effects.push(Effect::Announce(commentary::announcement(table)));
                    effects.extend(play::turn_call(table));
                }
            }
        }
    }
}
