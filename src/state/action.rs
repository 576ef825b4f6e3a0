use game_logic::{Moment, Personality, Seat};

use super::{Deal, Dialog, Edit, ReadError, Saved, Settings, Unreadable};

/// Everything that can happen to the page. Whatever is random arrives in the action, so the
/// reducer stays a pure function.
#[derive(Clone)]
pub enum Action {
    EditRoster(Edit),
    Start(Deal),
    PlaySolo(Deal),
    Rematch(Deal),
    /// Drops the game, finished or not, for the lobby.
    NewGame,

    Aim(String),
    Attack(Moment),
    Leave(Moment, Seat),
    HandOver(Moment, Seat, Personality),
    ComputerTurn(Moment),
    Skip,

    Open(Dialog),
    CloseDialog,
    DismissNotice,
    ChangeSettings(Settings),
    ClearHallOfFame,
    /// A file was picked. If it can be read, the page asks before it replaces anything.
    OfferImport(Result<Saved, ReadError>),
    ConfirmImport,

    /// Another tab has stored something newer.
    Adopt(Result<Saved, Unreadable>),
    StorageWorks(bool),
    LowerGuard,
}
