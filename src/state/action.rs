use super::{Deal, InterfaceAction, LobbyAction, SessionAction, Settings, StorageAction, Timer};

/// Everything that can happen to the page. Whatever is random arrives in the action, so the
/// reducer stays a pure function.
#[derive(Clone)]
pub enum AppAction {
    Lobby(LobbyAction),
    Session(SessionAction),
    Interface(InterfaceAction),
    Storage(StorageAction),

    /// Seats the lobby's roster.
    Start(Deal),
    PlaySolo(Deal),
    ChangeSettings(Settings),
    ClearHallOfFame,
    TimerEnded(Timer),
}

impl From<LobbyAction> for AppAction {
    fn from(action: LobbyAction) -> Self {
        Self::Lobby(action)
    }
}

impl From<SessionAction> for AppAction {
    fn from(action: SessionAction) -> Self {
        Self::Session(action)
    }
}

impl From<InterfaceAction> for AppAction {
    fn from(action: InterfaceAction) -> Self {
        Self::Interface(action)
    }
}

impl From<StorageAction> for AppAction {
    fn from(action: StorageAction) -> Self {
        Self::Storage(action)
    }
}
