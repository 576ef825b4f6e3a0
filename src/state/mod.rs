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
use session::Context;
#[cfg(test)]
pub use session::Seating;
pub use session::{
    Deal, JoinAction, JoinForm, Play, RoomAction, RoomProblem, RoomStatus, Session, SessionAction,
    Slip, Table,
};
pub use settings::{Pace, Settings};
pub use storage::{Obstacle, Storage, StorageAction, UNREADABLE_FILE, UnreadableSave, Unsaved};

use crate::save::Saved;

/// How often a room looks at the clock.
const TICK_MILLISECONDS: u32 = 250;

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
    Join(&'a JoinForm),
    Room(&'a Rc<RoomStatus>),
    /// Another tab has this browser's room.
    OtherTab,
    Game {
        play: &'a Play,
        acting: Seat,
    },
    Finale {
        play: &'a Play,
        winner: Seat,
    },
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
        let room = &self.session.room;
        if room.is_in_other_tab {
            return Screen::OtherTab;
        }
        if let Some(form) = &room.join_form {
            return Screen::Join(form);
        }
        let Some(play) = self.session.play() else {
            return room.status().map_or(Screen::Lobby, Screen::Room);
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
        self.session.load(game);
        self.lobby = Lobby::new(roster);
        self.hall_of_fame = hall_of_fame;
        self.settings = settings;
        self.interface.close_questions();
    }

    /// Applies an action, and returns what should happen next.
    pub fn reduce(&mut self, action: AppAction, now: u64) -> Vec<Effect> {
        let (screen, layout, next_move) =
            (self.screen().name(), Layout::of(self), self.next_move());
        let is_typing = matches!(&action, AppAction::Lobby(action) if action.is_typing());
        let is_tick = matches!(action, AppAction::Room(RoomAction::Network(room::Input::Tick)));
        let was_in_room = self.session.room.is_active();
        let mut effects = Vec::new();
        self.apply(action, self.context(now), &mut effects);
        self.session.settle(self.context(now), &mut effects);

        self.storage.hold_back(&mut effects);
        if self.settings.muted {
            effects.retain(|effect| !matches!(effect, Effect::Play(_)));
        }
        if self.screen().name() != screen {
            effects.push(Effect::ShowScreen(self.screen().name()));
            self.interface.close_questions();
        }
        if self.session.room.is_active() && (is_tick || !was_in_room) {
            effects.push(Effect::StartTimer(Timer::RoomTick, TICK_MILLISECONDS));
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

    fn context(&self, now: u64) -> Context {
        Context { pace: self.settings.pace, unicode: self.unicode, now }
    }

    fn apply(&mut self, action: AppAction, context: Context, effects: &mut Vec<Effect>) {
        match action {
            AppAction::Lobby(action) => {
                if matches!(action, LobbyAction::SetCharacter(..)) {
                    self.interface.dialog = None;
                }
                self.lobby.reduce(action, self.unicode, effects);
                self.session.set_room_rules(self.lobby.roster.rules);
            }
            // The styles stop a tap, but not a key.
            AppAction::Session(action)
                if action.is_guarded() && self.interface.guard != Guard::Down => {}
            AppAction::Session(action) => {
                self.interface.close_questions();
                self.counting_a_win(|session| session.reduce(action, context, effects));
            }
            AppAction::Room(action) => {
                if matches!(action, RoomAction::Depart | RoomAction::Remove(_)) {
                    self.interface.close_questions();
                }
                let notice =
                    self.counting_a_win(|session| session.reduce_room(action, context, effects));
                self.interface.notice = notice.or(self.interface.notice.take());
            }
            AppAction::Interface(action) => self.interface.reduce(action),
            AppAction::Storage(action) => self.reduce_storage(action, context, effects),

            AppAction::Start(_) | AppAction::OpenRoom(_) if self.session.game().is_some() => {}
            AppAction::Start(deal) => match self.session.room.next_game() {
                Some(Ok(setup)) => self.start(setup, deal, effects),
                Some(Err(_)) => self.session.room.object(RoomProblem::TooFewPlayers, effects),
                None => {
                    if let Some(setup) = self.lobby.check(self.unicode, effects) {
                        self.start(setup, deal, effects);
                    }
                }
            },
            AppAction::OpenRoom(seed) => {
                if let Some(own) = self.lobby.check_for_room(self.unicode, effects) {
                    self.session.open_room(own, self.lobby.roster.rules, seed, context);
                    self.interface.notice = None;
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
                    let action = SessionAction::NextMove(moment);
                    self.counting_a_win(|session| session.reduce(action, context, effects));
                }
            }
            AppAction::TimerEnded(Timer::RoomTick) => {}
        }
    }

    fn start(&mut self, setup: Setup, deal: Deal, effects: &mut Vec<Effect>) {
        if self.session.game().is_none() {
            self.session.start(setup, deal, effects);
            self.lobby = Lobby::new(self.lobby.roster.clone());
            self.interface.notice = None;
            self.session.room.problem = None;
        }
    }

    /// Changes the session, and adds its game to the hall of fame if that ends it.
    fn counting_a_win<T>(&mut self, change: impl FnOnce(&mut Session) -> T) -> T {
        let was_over = self.session.finished_game().is_some();
        let result = change(&mut self.session);
        if let Some(view) = self.session.finished_game().filter(|_| !was_over) {
            Rc::make_mut(&mut self.hall_of_fame).add_game(view, self.unicode);
        }
        result
    }

    /// The moment at which a move is due with no tap, and the pause before it.
    fn next_move(&self) -> Option<(Moment, u32)> {
        // In a room other people are watching, whatever covers this screen.
        let is_watched = match self.screen() {
            Screen::Game { play, .. } => play.table.is_in_room() || !self.interface.hides_game(),
            _ => self.session.room.status().is_some(),
        };
        self.session.next_move(self.settings.pace).filter(|_| is_watched)
    }
}

impl Screen<'_> {
    /// The page's `data-screen`, which styles and `assets/page/updates.js` go by.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Lobby => "lobby",
            Self::Join(_) => "join",
            Self::Room(_) => "room",
            Self::OtherTab => "other-tab",
            Self::Game { .. } => "game",
            Self::Finale { .. } => "finale",
        }
    }
}
