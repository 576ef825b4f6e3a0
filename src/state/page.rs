//! The one model of what is drawn. The page is redrawn exactly when it changes.

use std::rc::Rc;

use daily::Day;
use game_logic::{Phase, PublicView, Seat};
use referee::{ByKind, Declined};

use super::{
    AnyStage, AnyTable, Calendar, Dialog, Floating, Guard, HallOfFame, JoinForm, Ladder, LobbyForm,
    Notice, Obstacle, RoomStatus, Roster, RoundStage, Settings, Stage, State, TimeLeft, Unsaved,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    pub screen: Screen,
    pub room: Option<Rc<RoomStatus>>,
    pub time_left: Option<TimeLeft>,
    pub reactions: Rc<Vec<Floating>>,
    /// Why the last request to arrange or start a game came to nothing.
    pub declined: Option<Declined>,
    pub dialog: Option<Dialog>,
    pub notice: Option<Notice>,
    pub unsaved: Option<Unsaved>,
    pub obstacle: Option<Obstacle>,
    pub set_aside: Vec<u32>,
    /// Whether the site has relays.
    pub has_rooms: bool,
    pub roster: Rc<Roster>,
    pub hall_of_fame: Rc<HallOfFame>,
    pub ladder: Ladder,
    pub daily: DailyOffer,
    pub settings: Settings,
    /// The tag of the language on the screen.
    pub language: Rc<str>,
    /// Whether a language that was picked is still downloading.
    pub is_language_coming: bool,
    pub guard: Guard,
}

#[derive(Clone, Debug, PartialEq)]
pub struct DailyOffer {
    pub today: Day,
    /// Whose puzzle the Daily's button opens: an earlier day's, while a try at it is unfinished.
    pub day: Day,
    pub calendar: Rc<Calendar>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Screen {
    Lobby(LobbyForm),
    Join(JoinForm),
    Room(Rc<RoomStatus>),
    /// Another tab has this browser's room.
    OtherTab,
    Game {
        stage: Stage,
        acting: Seat,
    },
    Showdown(RoundStage),
    Finale {
        stage: AnyStage,
        winner: Seat,
    },
    /// A try at the Daily is over, though the computers' game may not be.
    DailyResult {
        stage: RoundStage,
        day: Day,
        is_practice: bool,
    },
}

impl State {
    pub fn page(&self) -> Page {
        let room = self.session.room_status().map(Rc::new);
        let today = self.interface.today();
        Page {
            screen: self.screen(room.as_ref()),
            time_left: self.session.time_left(),
            reactions: self.interface.reactions.clone(),
            declined: self.interface.declined,
            dialog: self.interface.dialog.clone(),
            notice: self.interface.notice.clone(),
            unsaved: self.storage.unsaved(room.is_some()),
            obstacle: self.storage.obstacle().cloned(),
            set_aside: self.storage.set_aside.clone(),
            has_rooms: self.session.has_rooms(),
            roster: self.lobby.roster.clone(),
            hall_of_fame: self.hall_of_fame.clone(),
            ladder: self.ladder,
            daily: DailyOffer {
                today,
                day: self.session.offered_day(today),
                calendar: self.calendar.clone(),
            },
            settings: self.settings,
            language: self.interface.language.clone(),
            is_language_coming: self.interface.is_language_coming,
            guard: self.interface.guard,
            room,
        }
    }

    fn screen(&self, room: Option<&Rc<RoomStatus>>) -> Screen {
        if self.session.is_displaced() {
            return Screen::OtherTab;
        }
        if let Some(form) = self.session.join_form() {
            return Screen::Join(form);
        }
        let Some(stage) = self.session.stage() else {
            return room.cloned().map_or_else(|| Screen::Lobby(self.lobby.form()), Screen::Room);
        };
        match stage {
            ByKind::Turns(stage) => match stage.table.phase() {
                Phase::Turn(acting) => Screen::Game { stage, acting },
                Phase::Won(winner) => Screen::Finale { stage: ByKind::Turns(stage), winner },
            },
            ByKind::Showdown(stage)
                if let Some(attempt) = self.session.open_attempt()
                    && attempt.is_finished()
                    && stage.telling.is_none() =>
            {
                Screen::DailyResult { stage, day: attempt.day, is_practice: attempt.is_practice }
            }
            ByKind::Showdown(stage) => {
                match stage.table.winner().filter(|_| stage.telling.is_none()) {
                    None => Screen::Showdown(stage),
                    Some(winner) => Screen::Finale { stage: ByKind::Showdown(stage), winner },
                }
            }
        }
    }
}

impl Page {
    /// Whether several people may be following this screen, as they do not a guest's own phone.
    pub fn is_shared(&self) -> bool {
        self.room.as_ref().is_none_or(|room| room.me().is_none())
    }

    pub(super) fn is_announced(&self) -> bool {
        self.settings.announcer && !self.settings.muted && self.is_shared()
    }
}

impl Screen {
    /// The game as far as it has been shown.
    pub fn table(&self) -> Option<AnyTable> {
        match self {
            Self::Game { stage, .. } | Self::Finale { stage: ByKind::Turns(stage), .. } => {
                Some(stage.table.any())
            }
            Self::Showdown(stage)
            | Self::DailyResult { stage, .. }
            | Self::Finale { stage: ByKind::Showdown(stage), .. } => {
                Some(stage.shown_table().any())
            }
            Self::Lobby(_) | Self::Join(_) | Self::Room(_) | Self::OtherTab => None,
        }
    }

    /// Whether a game is under way on it.
    pub const fn is_game(&self) -> bool {
        matches!(self, Self::Game { .. } | Self::Showdown(_))
    }

    /// Whether that game is waiting for somebody at this device.
    pub fn is_called(&self) -> bool {
        match self {
            Self::Game { stage, .. } => stage.table.can_act() && stage.wind_up.is_none(),
            Self::Showdown(stage) => stage.is_called(),
            _ => false,
        }
    }

    /// The page's `data-screen`, which styles and `assets/page/updates.js` go by.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Lobby(_) => "lobby",
            Self::Join(_) => "join",
            Self::Room(_) => "room",
            Self::OtherTab => "other-tab",
            Self::Game { .. } | Self::Showdown(_) => "game",
            Self::Finale { .. } | Self::DailyResult { .. } => "finale",
        }
    }
}
