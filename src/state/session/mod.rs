//! The game, and which of its seats are played on this device.

mod play;
mod rematch;
mod table;

use std::rc::Rc;

use game_logic::{
    Action, Game, GameId, Moment, Personality, Phase, Seat, Seeds, Setup, Unicode, View,
};

use play::Aim;
pub use play::{Play, Slip};
use rematch::rematch;
pub use table::Table;

use super::{Effect, Pace};
use crate::words::commentary;

/// The most computer turns that are skipped between two renders.
const SKIPPED_TURNS: usize = 30;

/// The random numbers that a new game needs.
#[derive(Clone, Copy)]
pub struct Deal {
    pub id: GameId,
    pub seeds: Seeds,
}

#[derive(Default)]
pub struct Session(Option<Refereed>);

/// A game whose secrets are on this device.
struct Refereed {
    game: Rc<Game>,
    play: Play,
}

#[derive(Clone)]
pub enum SessionAction {
    AimAt(Seat),
    TypeTarget(String),
    Attack(Moment),
    Leave(Moment, Seat),
    HandOver(Moment, Seat, Personality),
    /// The pause before a computer player's move is over.
    NextMove(Moment),
    Skip,
    Rematch(Deal),
    /// Drops the game, finished or not, for the lobby.
    EndGame,
}

impl SessionAction {
    /// Whether a second one straight after the first would do something that was not meant.
    pub(super) fn is_guarded(&self) -> bool {
        matches!(self, Self::Attack(_) | Self::Skip | Self::Rematch(_))
    }
}

impl Session {
    pub(super) fn resume(game: Option<Rc<Game>>) -> Self {
        Self(
            game.map(|game| Refereed { play: Play::new(Table::shared(game.view().clone())), game }),
        )
    }

    pub fn play(&self) -> Option<&Play> {
        self.0.as_ref().map(|refereed| &refereed.play)
    }

    pub(super) fn game(&self) -> Option<Rc<Game>> {
        self.0.as_ref().map(|refereed| refereed.game.clone())
    }

    pub(super) fn finished_game(&self) -> Option<&View> {
        Some(self.0.as_ref()?.game.view()).filter(|view| matches!(view.phase(), Phase::Won(_)))
    }

    pub(super) fn next_move(&self, pace: Pace) -> Option<(Moment, u32)> {
        let play = self.play()?;
        Some((play.table.moment(), play.computer_pause(pace)?))
    }

    pub(super) fn start(&mut self, setup: Setup, deal: Deal, effects: &mut Vec<Effect>) {
        *self = Self::resume(Some(Rc::new(Game::new(deal.id, setup, deal.seeds))));
        effects.push(Effect::Save);
        effects.extend(
            self.play().map(|play| Effect::Announce(commentary::announcement(&play.table))),
        );
    }

    pub(super) fn reduce(
        &mut self,
        action: SessionAction,
        pace: Pace,
        unicode: &dyn Unicode,
        effects: &mut Vec<Effect>,
    ) {
        let Some(refereed) = &mut self.0 else {
            return;
        };
        let play = &mut refereed.play;
        match action {
            SessionAction::AimAt(seat) => play.aim(Aim::Seat(seat)),
            SessionAction::TypeTarget(text) => play.aim(Aim::Typed(text)),
            SessionAction::Attack(moment)
                if play.table.can_act() && play.table.moment() == moment =>
            {
                match play.target(unicode) {
                    Ok(target) => refereed.act(moment, Action::Attack(target), pace, effects),
                    Err(cause) => play.refuse(Slip::Target(cause), effects),
                }
            }
            SessionAction::Attack(_) => {}
            SessionAction::Leave(moment, seat) => {
                refereed.act(moment, Action::Leave(seat), pace, effects);
            }
            SessionAction::HandOver(moment, seat, personality) => {
                refereed.act(moment, Action::HandOver(seat, personality), pace, effects);
            }
            SessionAction::NextMove(moment) if play.table.moment() == moment => {
                refereed.play_computers(pace, effects);
            }
            SessionAction::NextMove(_) => {}
            SessionAction::Skip => play.skip(),
            SessionAction::Rematch(deal) => match self.finished_game().map(rematch) {
                Some(Some(setup)) => self.start(setup, deal, effects),
                Some(None) => self.end_game(effects),
                None => {}
            },
            SessionAction::EndGame => self.end_game(effects),
        }
    }

    fn end_game(&mut self, effects: &mut Vec<Effect>) {
        self.0 = None;
        effects.push(Effect::Save);
    }
}

impl Refereed {
    fn act(&mut self, moment: Moment, action: Action, pace: Pace, effects: &mut Vec<Effect>) {
        if let Err(cause) = Rc::make_mut(&mut self.game).play(moment, action) {
            return self.play.refuse(Slip::Refused(cause), effects);
        }
        if !effects.contains(&Effect::Save) {
            effects.push(Effect::Save);
        }
        self.play.advance(Table::shared(self.game.view().clone()), pace, effects);
    }

    /// Plays one move, and then any that follow with no pause.
    fn play_computers(&mut self, pace: Pace, effects: &mut Vec<Effect>) {
        for _ in 0..SKIPPED_TURNS {
            let (Some(action), Some(seat)) = (self.game.computer_move(), self.play.table.acting())
            else {
                return;
            };
            self.act(self.play.table.moment(), action, pace, effects);
            // A Tactician thinks for long enough that the browser needs a turn of its own.
            let was_slow = self.play.table[seat].computer() == Some(Personality::Tactician);
            if was_slow || self.play.computer_pause(pace) != Some(0) {
                return;
            }
        }
    }
}
