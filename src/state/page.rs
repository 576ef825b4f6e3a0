//! The one model of what is drawn. The page is redrawn exactly when it changes.

use std::rc::Rc;

use game_logic::{Phase, Seat};
use referee::Declined;

use super::{
    Dialog, Floating, Guard, HallOfFame, JoinForm, Ladder, LobbyForm, Notice, Obstacle, RoomStatus,
    Roster, Settings, Stage, State, Table, TimeLeft, Unsaved,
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
    pub settings: Settings,
    /// The tag of the language on the screen.
    pub language: Rc<str>,
    pub guard: Guard,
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
    Finale {
        stage: Stage,
        winner: Seat,
    },
}

impl State {
    pub fn page(&self) -> Page {
        let room = self.session.room_status().map(Rc::new);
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
            settings: self.settings,
            language: self.interface.language.clone(),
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
        match stage.table.phase() {
            Phase::Turn(acting) => Screen::Game { stage, acting },
            Phase::Won(winner) => Screen::Finale { stage, winner },
        }
    }
}

impl Screen {
    pub const fn stage(&self) -> Option<&Stage> {
        match self {
            Self::Game { stage, .. } | Self::Finale { stage, .. } => Some(stage),
            Self::Lobby(_) | Self::Join(_) | Self::Room(_) | Self::OtherTab => None,
        }
    }

    pub fn table(&self) -> Option<&Table> {
        self.stage().map(|stage| &stage.table)
    }

    /// The page's `data-screen`, which styles and `assets/page/updates.js` go by.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Lobby(_) => "lobby",
            Self::Join(_) => "join",
            Self::Room(_) => "room",
            Self::OtherTab => "other-tab",
            Self::Game { .. } => "game",
            Self::Finale { .. } => "finale",
        }
    }
}
