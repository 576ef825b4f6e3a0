use derive_more::From;
use referee::Request;

use crate::{
    DailyAction, InterfaceAction, JoinAction, LobbyAction, PlayAction, RoomAction, RoundAction,
    Settings, StorageAction, schedule::Timer,
};

/// Everything that can happen to the page.
#[derive(Clone, Debug, PartialEq, From)]
pub enum AppAction {
    Lobby(LobbyAction),
    Play(PlayAction),
    Round(RoundAction),
    /// For the referee, on this device or the host's.
    Ask(Request),
    Room(RoomAction),
    Join(JoinAction),
    Daily(DailyAction),
    Interface(InterfaceAction),
    Storage(StorageAction),
    ChangeSettings(Settings),
    TimerEnded(Timer),
    /// Starts this rung of the solo ladder, counted from 0.
    #[from(skip)]
    PlayRung(usize),
    /// Seats the lobby's roster.
    #[from(skip)]
    Start,
    #[from(skip)]
    OpenRoom,
    #[from(skip)]
    ClearHallOfFame,
}

impl AppAction {
    /// Whether it would do something that was not meant, straight after the controls have moved.
    pub(crate) const fn is_guarded(&self) -> bool {
        matches!(
            self,
            Self::Play(PlayAction::Attack(..) | PlayAction::LineUp(_) | PlayAction::Skip)
                | Self::Round(
                    RoundAction::Pick(..)
                        | RoundAction::PickFor(..)
                        | RoundAction::KeepPick
                        | RoundAction::UndoChange(_)
                        | RoundAction::SkipShow
                )
                | Self::Ask(Request::Start { after: Some(_) } | Request::ComputerMove(_))
                | Self::PlayRung(_)
                | Self::Room(RoomAction::CarryOn)
                | Self::Daily(
                    DailyAction::TryAgain(_) | DailyAction::Name(..) | DailyAction::GiveUp
                )
        )
    }

    /// These change only what is below their own control, so a quick second one is meant.
    pub(crate) const fn is_typing(&self) -> bool {
        matches!(
            self,
            Self::Lobby(
                LobbyAction::TypeCount(_) | LobbyAction::SetCount(_) | LobbyAction::Rename(..)
            )
        )
    }

    /// The text that it carries, if it comes from a field.
    pub(crate) const fn text_mut(&mut self) -> Option<&mut String> {
        match self {
            Self::Lobby(LobbyAction::TypeCount(text) | LobbyAction::Rename(_, text))
            | Self::Play(PlayAction::TypeTarget(text, _))
            | Self::Join(JoinAction::TypeCode(text) | JoinAction::TypeName(text))
            | Self::Room(RoomAction::AddPerson(text) | RoomAction::TakeSeat(text))
            | Self::Interface(
                InterfaceAction::ChooseLanguage(text) | InterfaceAction::ChooseVoice(text),
            ) => Some(text),
            _ => None,
        }
    }
}
