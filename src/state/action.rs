use referee::Request;

use super::{
    DailyAction, InterfaceAction, JoinAction, LobbyAction, PlayAction, RoomAction, RoundAction,
    Settings, StorageAction, Timer,
};

/// Everything that can happen to the page.
#[derive(Clone, Debug, PartialEq)]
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
    /// Seats the lobby's roster.
    Start,
    OpenRoom,
    /// Starts this rung of the solo ladder, counted from 0.
    PlayRung(usize),
    ChangeSettings(Settings),
    ClearHallOfFame,
    TimerEnded(Timer),
}

macro_rules! app_actions {
    ($($variant:ident($kind:ty)),+) => {$(
        impl From<$kind> for AppAction {
            fn from(action: $kind) -> Self {
                Self::$variant(action)
            }
        }
    )+};
}

app_actions!(
    Lobby(LobbyAction),
    Play(PlayAction),
    Round(RoundAction),
    Ask(Request),
    Room(RoomAction),
    Join(JoinAction),
    Daily(DailyAction),
    Interface(InterfaceAction),
    Storage(StorageAction)
);

impl AppAction {
    /// Whether it would do something that was not meant, straight after the controls have moved.
    pub(super) const fn is_guarded(&self) -> bool {
        matches!(
            self,
            Self::Play(PlayAction::Attack(..) | PlayAction::LineUp(_) | PlayAction::Skip)
                | Self::Round(
                    RoundAction::Pick(..) | RoundAction::PickFor(..) | RoundAction::SkipShow
                )
                | Self::Ask(Request::Start { after: Some(_) })
                | Self::PlayRung(_)
                | Self::Daily(DailyAction::TryAgain)
        )
    }
}
