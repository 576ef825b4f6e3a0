//! Everything that the page knows, and the reducer that changes it. Nothing here touches the
//! browser: the reducer returns [`Effect`]s instead, so all of it is tested natively.

mod action;
mod effect;
mod guard;
mod hall_of_fame;
mod interface;
mod lobby;
mod session;
mod settings;
mod storage;
#[cfg(test)]
pub mod tests;

use std::rc::Rc;

use game_logic::{Moment, Phase, Seat, Setup, Unicode};

pub use action::AppAction;
pub use effect::{Cue, Effect, Place, Timer};
pub use guard::Guard;
use guard::{GUARD_MILLISECONDS, Layout};
pub use hall_of_fame::{HallOfFame, PlayerTotals};
pub use interface::{Dialog, Interface, InterfaceAction, Notice};
pub use lobby::{Lobby, LobbyAction, Problems, Roster, Row, RowId};
pub use session::{Deal, Play, Session, SessionAction, Slip, Table};
pub use settings::{Pace, Settings};
pub use storage::{Obstacle, Storage, StorageAction, UNREADABLE_FILE, UnreadableSave, Unsaved};

use crate::save::Saved;

pub struct State {
    pub session: Session,
    pub lobby: Lobby,
    pub interface: Interface,
    pub storage: Storage,
    pub settings: Settings,
    pub hall_of_fame: Rc<HallOfFame>,
    pub unicode: &'static dyn Unicode,
}

pub enum Screen<'a> {
    Lobby,
    Game { play: &'a Play, acting: Seat },
    Finale { play: &'a Play, winner: Seat },
}

impl State {
    pub fn new(unicode: &'static dyn Unicode) -> Self {
        Self {
            session: Session::default(),
            lobby: Lobby::default(),
            interface: Interface::default(),
            storage: Storage::default(),
            settings: Settings::default(),
            hall_of_fame: Rc::default(),
            unicode,
        }
    }

    pub fn screen(&self) -> Screen<'_> {
        let Some(play) = self.session.play() else {
            return Screen::Lobby;
        };
        match play.table.phase() {
            Phase::Turn(acting) => Screen::Game { play, acting },
            Phase::Won(winner) => Screen::Finale { play, winner },
        }
    }

    /// The part that outlives the page.
    pub fn saved(&self) -> Saved {
        Saved {
            game: self.session.game(),
            roster: self.lobby.roster.clone(),
            hall_of_fame: self.hall_of_fame.clone(),
            settings: self.settings,
        }
    }

    fn load(&mut self, Saved { game, roster, hall_of_fame, settings }: Saved) {
        self.session = Session::resume(game);
        self.lobby = Lobby::new(roster);
        self.hall_of_fame = hall_of_fame;
        self.settings = settings;
        self.interface.close_questions();
    }

    /// Applies an action, and returns what should happen next.
    pub fn reduce(&mut self, action: AppAction) -> Vec<Effect> {
        let (screen, layout, next_move) =
            (self.screen().name(), Layout::of(self), self.next_move());
        let is_typing = matches!(&action, AppAction::Lobby(action) if action.is_typing());
        let mut effects = Vec::new();
        self.apply(action, &mut effects);

        self.storage.hold_back(&mut effects);
        if self.settings.muted {
            effects.retain(|effect| !matches!(effect, Effect::Play(_)));
        }
        if self.screen().name() != screen {
            effects.push(Effect::ShowScreen(self.screen().name()));
        }
        let guard = Layout::of(self).guard_after(&layout, &effects);
        if guard != Guard::Down && !is_typing {
            self.interface.guard = self.interface.guard.max(guard);
            effects.push(Effect::StartTimer(Timer::LowerGuard, GUARD_MILLISECONDS));
        }
        effects.extend(match (next_move, self.next_move()) {
            (before, now) if before == now => None,
            (_, Some((moment, pause))) => Some(Effect::StartTimer(Timer::NextMove(moment), pause)),
            (before, None) => before.map(|(moment, _)| Effect::StopTimer(Timer::NextMove(moment))),
        });
        effects
    }

    fn apply(&mut self, action: AppAction, effects: &mut Vec<Effect>) {
        match action {
            AppAction::Lobby(action) => {
                if matches!(action, LobbyAction::SetCharacter(..)) {
                    self.interface.dialog = None;
                }
                self.lobby.reduce(action, self.unicode, effects);
            }
            // The styles stop a tap, but not a key.
            AppAction::Session(action)
                if action.is_guarded() && self.interface.guard != Guard::Down => {}
            AppAction::Session(action) => {
                self.interface.close_questions();
                self.reduce_session(action, effects);
            }
            AppAction::Interface(action) => self.interface.reduce(action),
            AppAction::Storage(action) => self.reduce_storage(action, effects),

            AppAction::Start(deal) => {
                if let Some(setup) = self.lobby.check(self.unicode, effects) {
                    self.start(setup, deal, effects);
                }
            }
            AppAction::PlaySolo(deal) => {
                if let Ok(setup) = Roster::solo(self.lobby.roster.rules).setup(self.unicode) {
                    self.start(setup, deal, effects);
                }
            }
            AppAction::ChangeSettings(settings) => {
                self.settings = settings;
                effects.push(Effect::Save);
            }
            AppAction::ClearHallOfFame => {
                self.hall_of_fame = Rc::default();
                self.interface.dialog = Some(Dialog::HallOfFame);
                effects.push(Effect::Save);
            }
            AppAction::TimerEnded(Timer::LowerGuard) => self.interface.guard = Guard::Down,
            AppAction::TimerEnded(Timer::NextMove(moment)) => {
                if self.next_move().is_some() {
                    self.reduce_session(SessionAction::NextMove(moment), effects);
                }
            }
        }
    }

    fn start(&mut self, setup: Setup, deal: Deal, effects: &mut Vec<Effect>) {
        if self.session.game().is_none() {
            self.session.start(setup, deal, effects);
            self.lobby = Lobby::new(self.lobby.roster.clone());
            self.interface.notice = None;
        }
    }

    fn reduce_session(&mut self, action: SessionAction, effects: &mut Vec<Effect>) {
        let was_over = self.session.finished_game().is_some();
        self.session.reduce(action, self.settings.pace, self.unicode, effects);
        if let Some(view) = self.session.finished_game().filter(|_| !was_over) {
            Rc::make_mut(&mut self.hall_of_fame).add_game(view, self.unicode);
        }
    }

    /// The moment at which a move is due with no tap, and the pause before it.
    fn next_move(&self) -> Option<(Moment, u32)> {
        self.session.next_move(self.settings.pace).filter(|_| !self.interface.hides_game())
    }
}

impl Screen<'_> {
    /// The page's `data-screen`, which styles and `assets/page/updates.js` go by.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Lobby => "lobby",
            Self::Game { .. } => "game",
            Self::Finale { .. } => "finale",
        }
    }
}
