//! What lies over the screen: a dialog, a notice, and the double-tap guard.

use std::rc::Rc;

use room::{MemberId, Refusal};

use super::{Guard, RowId, UnreadableSave};
use crate::save::{ReadError, Saved};

#[derive(Default)]
pub struct Interface {
    pub dialog: Option<Dialog>,
    pub notice: Option<Notice>,
    pub guard: Guard,
    /// The tag of the language on the screen.
    pub language: String,
    /// Whether the tab is out of sight.
    pub is_hidden: bool,
}

#[derive(Clone)]
pub enum Dialog {
    Menu,
    Languages,
    HowToPlay,
    /// With the reason why a file was just refused, if one was.
    Settings(Option<ReadError>),
    Import(Rc<Saved>),
    Discard(UnreadableSave),
    HallOfFame,
    ClearHallOfFame,
    Character(RowId),
    Log,
    Leave,
    Abandon,
    Story,
    Ladder,
    Room,
    RemoveMember(MemberId),
    /// Asks before a room is closed or left.
    Depart,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    SetAside(ReadError),
    Imported,
    /// This many names of a pasted list found no seat.
    NamesLeftOut(usize),
    OutOfRoom(Refusal),
    RoomToolsMissing,
    LanguageMissing,
}

#[derive(Clone)]
pub enum InterfaceAction {
    Open(Dialog),
    CloseDialog,
    DismissNotice,
    SetHidden(bool),
    /// Its tag, or `None` if it could not be fetched.
    LanguageLoaded(Option<String>),
}

impl Interface {
    pub(super) fn reduce(&mut self, action: InterfaceAction) {
        match action {
            InterfaceAction::Open(dialog) => self.dialog = Some(dialog),
            InterfaceAction::CloseDialog => self.dialog = None,
            InterfaceAction::LanguageLoaded(Some(tag)) => self.language = tag,
            InterfaceAction::LanguageLoaded(None) => self.notice = Some(Notice::LanguageMissing),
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
            !matches!(
                dialog,
                Dialog::Menu | Dialog::HowToPlay | Dialog::Settings(_) | Dialog::HallOfFame
            )
        });
    }
}
