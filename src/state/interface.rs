//! What lies over the screen: a dialog, a notice, and the double-tap guard.

use room::{MemberId, Refusal};

use super::{Guard, RowId, UnreadableSave};
use crate::save::{ReadError, Saved};

#[derive(Default)]
pub struct Interface {
    pub dialog: Option<Dialog>,
    pub notice: Option<Notice>,
    pub guard: Guard,
    /// Whether the tab is out of sight.
    pub is_hidden: bool,
}

#[derive(Clone)]
pub enum Dialog {
    HowToPlay,
    /// With the reason why a file was just refused, if one was.
    Settings(Option<ReadError>),
    Import(Saved),
    Discard(UnreadableSave),
    HallOfFame,
    ClearHallOfFame,
    Character(RowId),
    Log,
    Leave,
    Abandon,
    Story,
    Room,
    RemoveMember(MemberId),
    /// Asks before a room is closed or left.
    Depart,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    SetAside(ReadError),
    Imported,
    OutOfRoom(Refusal),
}

#[derive(Clone)]
pub enum InterfaceAction {
    Open(Dialog),
    CloseDialog,
    DismissNotice,
    SetHidden(bool),
}

impl Interface {
    pub(super) fn reduce(&mut self, action: InterfaceAction) {
        match action {
            InterfaceAction::Open(dialog) => self.dialog = Some(dialog),
            InterfaceAction::CloseDialog => self.dialog = None,
            InterfaceAction::DismissNotice => self.notice = None,
            InterfaceAction::SetHidden(is_hidden) => self.is_hidden = is_hidden,
        }
    }

    /// Whether nobody can be following the game.
    pub(super) fn hides_game(&self) -> bool {
        self.dialog.is_some() || self.is_hidden
    }

    /// A question about one game or roster must not be answered for another.
    pub(super) fn close_questions(&mut self) {
        self.dialog.take_if(|dialog| {
            !matches!(dialog, Dialog::HowToPlay | Dialog::Settings(_) | Dialog::HallOfFame)
        });
    }
}
