use super::{
    Deal, InterfaceAction, JoinAction, LobbyAction, RoomAction, Session, SessionAction, Settings,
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
    /// Starts this rung of the solo ladder, counted from 0.
    PlayRung(usize, Deal),
    ChangeSettings(Settings),
    /// By its tag.
    ChooseLanguage(String),
    ClearHallOfFame,
    TimerEnded(Timer),
}

impl AppAction {
    /// Whether it makes a host or a guest, which the module for rooms has to be loaded for.
    pub fn enters_a_room(&self) -> bool {
        match self {
            Self::OpenRoom(_) | Self::Room(RoomAction::Join(JoinAction::Submit { .. })) => true,
            Self::Room(RoomAction::Resume(stored, _)) => Session::is_stored_in_room(stored),
            _ => false,
        }
    }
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
