//! Which screen is up.

use std::rc::Rc;

use game_logic::{Phase, PublicView};
use referee::ByKind;

use super::{
    DailyModel, FinaleModel, GameModel, JoinModel, LastNamesModel, LobbyModel, Offering, RoomModel,
    Sheet, ShowdownModel,
};
use crate::{AnyTable, Control, Offers, RoomAction, RoomStatus, parts::Parts, source::Link};

#[derive(Clone, Debug, PartialEq)]
pub enum Screen {
    Lobby(LobbyModel),
    Join(JoinModel),
    Room(RoomModel),
    /// Another tab has this browser's room.
    OtherTab(Offers),
    Game(GameModel),
    Showdown(ShowdownModel),
    Finale(FinaleModel),
    LastNames(LastNamesModel),
    /// A try at the Daily is over, though its fight may not be.
    DailyResult(DailyModel),
}

pub(crate) fn screen(parts: &Parts, room: Option<&Rc<RoomStatus>>) -> Screen {
    if matches!(parts.source.link, Link::Displaced { .. }) {
        let mut offering = Offering::new(None, None);
        offering.add(Control::TakeRoomBack, RoomAction::TakeBack);
        return Screen::OtherTab(offering.take());
    }
    if let Some(form) = parts.rooms.join_form(&parts.source) {
        return Screen::Join(JoinModel::new(form));
    }
    let finale = |stage, winner| Screen::Finale(FinaleModel::new(stage, winner, parts, room));
    match (parts.play.stage(), room) {
        (None, None) => Screen::Lobby(LobbyModel::new(parts)),
        (None, Some(room)) => Screen::Room(RoomModel::new(room, parts.is_television(Some(room)))),
        (Some(ByKind::Turns(stage)), _) => match stage.table.phase() {
            Phase::Turn(acting) => {
                Screen::Game(GameModel::new(stage, acting, parts.settings, room))
            }
            Phase::Won(winner) => finale(ByKind::Turns(stage), winner),
        },
        (Some(ByKind::Showdown(stage)), _) => match (parts.source.open_try(), stage.table.winner())
        {
            (Some(daily_try), _) if let Some(result) = daily_try.result() => {
                Screen::DailyResult(DailyModel::new(stage.table, daily_try, result.verdict, parts))
            }
            _ if stage.shown().is_some() || !stage.table.is_over() => {
                Screen::Showdown(ShowdownModel::new(stage, room, parts))
            }
            (Some(daily_try), _) => {
                Screen::LastNames(LastNamesModel::new(stage.table, daily_try, parts))
            }
            (None, Some(winner)) => finale(ByKind::Showdown(stage), winner),
            (None, None) => unreachable!("only a try at the Daily is over with no winner"),
        },
    }
}

impl Screen {
    /// The game as far as it has been shown.
    pub fn table(&self) -> Option<AnyTable> {
        match self {
            Self::Game(model) => Some(model.stage.table.any()),
            Self::Showdown(model) => Some(model.stage.shown_table().any()),
            Self::Finale(model) => Some(model.table.clone()),
            Self::LastNames(LastNamesModel { table, .. })
            | Self::DailyResult(DailyModel { table, .. }) => Some(table.any()),
            Self::Lobby(_) | Self::Join(_) | Self::Room(_) | Self::OtherTab(_) => None,
        }
    }

    pub(super) fn offers(&self) -> Vec<&Offers> {
        match self {
            Self::Lobby(model) => model.rows.iter().chain([&model.offers]).collect(),
            Self::Game(GameModel { offers, side_buttons, .. })
            | Self::Showdown(ShowdownModel { offers, side_buttons, .. }) => {
                vec![offers, side_buttons]
            }
            Self::Join(JoinModel { offers, .. })
            | Self::Room(RoomModel { offers, .. })
            | Self::Finale(FinaleModel { offers, .. })
            | Self::LastNames(LastNamesModel { offers, .. })
            | Self::DailyResult(DailyModel { offers, .. })
            | Self::OtherTab(offers) => vec![offers],
        }
    }

    /// Of the try at the Daily that is under way on it.
    pub const fn sheet(&self) -> Option<&Sheet> {
        match self {
            Self::Showdown(model) => model.sheet.as_ref(),
            Self::LastNames(model) => Some(&model.sheet),
            _ => None,
        }
    }

    /// Whether a game is under way on it.
    pub const fn is_game(&self) -> bool {
        matches!(self, Self::Game(_) | Self::Showdown(_))
    }

    /// Whether that game is waiting for somebody at this device.
    pub fn is_called(&self) -> bool {
        match self {
            Self::Game(GameModel { stage, .. }) => stage.table.can_act() && stage.wind_up.is_none(),
            Self::Showdown(model) => model.stage.is_called(),
            _ => false,
        }
    }

    /// The page's `data-screen`, which styles and `assets/page/updates.js` go by.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Lobby(_) => "lobby",
            Self::Join(_) => "join",
            Self::Room(_) => "room",
            Self::OtherTab(_) => "other-tab",
            Self::Game(_) | Self::Showdown(_) => "game",
            Self::Finale(_) | Self::LastNames(_) | Self::DailyResult(_) => "finale",
        }
    }
}
