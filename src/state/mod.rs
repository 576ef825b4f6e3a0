//! Everything that the page knows, and the reducer that changes it. Nothing here touches the
//! browser: the reducer returns [`Effect`]s instead, so all of it is tested natively.

mod action;
mod effect;
mod guard;
mod hall_of_fame;
mod interface;
mod ladder;
mod lobby;
mod session;
mod settings;
mod starting;
mod storage;
#[cfg(test)]
pub mod tests;

use std::rc::Rc;

use game_logic::{Moment, Phase, Seat, Unicode};

pub use action::AppAction;
pub use effect::{Cue, Effect, Place, Timer};
pub use guard::Guard;
use guard::{GUARD_MILLISECONDS, Layout};
pub use hall_of_fame::{HallOfFame, PlayerTotals};
pub use interface::{Dialog, Interface, InterfaceAction, Notice};
pub use ladder::{Ladder, Progress};
pub use lobby::{Lobby, LobbyAction, Problems, Roster, Row, RowId, names_in};
use session::Context;
#[cfg(test)]
pub use session::Seating;
pub use session::{
    Blow, Deal, Evening, JoinAction, JoinForm, Play, RoomAction, RoomProblem, RoomStatus, Session,
    SessionAction, Slip, Table,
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
    pub ladder: Ladder,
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
            ladder: Ladder::default(),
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
            rung: self.session.rung,
            evening: self.session.evening.clone(),
            ladder: self.ladder,
            roster: self.lobby.roster.clone(),
            hall_of_fame: self.hall_of_fame.clone(),
            settings: self.settings,
        }
    }

    fn load(
        &mut self,
        Saved { game, rung, evening, ladder, roster, hall_of_fame, settings }: Saved,
    ) {
        self.session.load(game, rung, evening);
        self.ladder = ladder;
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
                let notice = self.lobby.reduce(action, self.unicode, effects);
                self.interface.notice = notice.or(self.interface.notice.take());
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
            AppAction::OpenRoom(_) if self.session.room.status().is_some() => {}
            AppAction::Start(deal) => self.start_game(deal, effects),
            AppAction::OpenRoom(seed) => self.open_room(seed, context, effects),
            AppAction::PlayRung(rung, deal) => self.start_rung(rung, deal, effects),
            AppAction::ChangeSettings(settings) => {
                self.settings = settings;
                effects.push(Effect::Save);
            }
            AppAction::ChooseLanguage(tag) => {
                self.interface.dialog = None;
                effects.push(Effect::ChooseLanguage(tag));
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

impl<'a> Screen<'a> {
    pub fn table(&self) -> Option<&'a Table> {
        match self {
            Self::Game { play, .. } | Self::Finale { play, .. } => Some(&play.table),
            Self::Lobby | Self::Join(_) | Self::Room(_) | Self::OtherTab => None,
        }
    }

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
