use super::{
    Deal, InterfaceAction, JoinAction, LobbyAction, RoomAction, SessionAction, Settings,
    StorageAction, Timer,
};

/// Everything that can happen to the page. Whatever is random arrives in the action, so the
/// reducer stays a pure function.
#[derive(Clone)]
pub enum AppAction {
    Lobby(LobbyAction),
    Session(SessionAction),
    Interface(InterfaceAction),
    Storage(StorageAction),

    Room(RoomAction),

    /// Seats the lobby's roster, or everyone in the room.
    Start(Deal),
    /// With the seed of the room's key.
    OpenRoom([u8; 32]),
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

impl From<RoomAction> for AppAction {
    fn from(action: RoomAction) -> Self {
        Self::Room(action)
    }
}

impl From<JoinAction> for AppAction {
    fn from(action: JoinAction) -> Self {
        Self::Room(RoomAction::Join(action))
    }
}
