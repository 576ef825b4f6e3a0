//! How this tab's state stands to the stored save, which all tabs share.

use std::rc::Rc;

use super::{Dialog, Effect, Notice, State, effect::point_out, session::Context};
use crate::{
    save::{ReadError, Saved, Unreadable},
    words::problems,
};

#[derive(Default)]
pub struct Storage {
    /// Why this tab has changes that are not stored, if it has.
    pub unsaved: Option<Unsaved>,
    obstacle: Option<Obstacle>,
    /// The numbers of the unreadable saves that have been kept.
    pub set_aside: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unsaved {
    StorageRefused,
    TooLarge,
    /// Saving waits for an answer about an [`Obstacle`].
    Obstructed,
}

/// Text under the save's key that must not be overwritten without asking.
#[derive(Clone, Debug, PartialEq)]
pub enum Obstacle {
    /// It cannot be read, and there was no room for a copy.
    Unreadable { text: Rc<str>, cause: ReadError },
    /// Another tab stored it while this one had unsaved play.
    OtherTab { text: Rc<str> },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum UnreadableSave {
    SetAside(u32),
    /// The one that is an [`Obstacle`].
    InPlace,
}

#[derive(Clone)]
pub enum StorageAction {
    /// The stored save is not the one that this tab last saw.
    Found(Rc<str>),
    Wrote(Result<(), Unsaved>),
    CopiedAside,
    ListedSetAside(Vec<u32>),

    KeepThisTab,
    UseOtherTab,
    Download(UnreadableSave),
    Discard(UnreadableSave),

    Export,
    /// The text of a picked file. The page asks before it replaces anything.
    OfferImport(Result<String, ReadError>),
    ConfirmImport,
}

impl Storage {
    pub fn obstacle(&self) -> Option<&Obstacle> {
        self.obstacle.as_ref()
    }

    /// Takes out a save that would overwrite an obstacle.
    pub(super) fn hold_back(&mut self, effects: &mut Vec<Effect>) {
        let Some(obstacle) = self.obstacle.as_ref().filter(|_| effects.contains(&Effect::Save))
        else {
            return;
        };
        effects.retain(|effect| *effect != Effect::Save);
        self.unsaved = Some(Unsaved::Obstructed);
        if let Obstacle::Unreadable { text, .. } = obstacle {
            // There may be room by now.
            effects.push(Effect::SetAside(text.clone()));
        }
    }
}

/// These replace or read every part of the state, so they belong to the whole.
impl State {
    pub(super) fn reduce_storage(
        &mut self,
        action: StorageAction,
        context: Context,
        effects: &mut Vec<Effect>,
    ) {
        match action {
            StorageAction::Found(text) if self.storage.unsaved.is_some() => {
                self.storage.obstacle = Some(Obstacle::OtherTab { text });
            }
            StorageAction::Found(text) => self.adopt(text, effects),
            StorageAction::Wrote(result) => self.storage.unsaved = result.err(),
            StorageAction::CopiedAside => {
                if let Some(Obstacle::Unreadable { cause, .. }) = self.storage.obstacle.take() {
                    self.interface.notice = Some(Notice::SetAside(cause));
                    effects.extend(self.storage.unsaved.map(|_| Effect::Save));
                }
            }
            StorageAction::ListedSetAside(numbers) => self.storage.set_aside = numbers,

            StorageAction::KeepThisTab => {
                self.storage.obstacle = None;
                effects.push(Effect::Save);
            }
            StorageAction::UseOtherTab => {
                if let Some(Obstacle::OtherTab { text }) = self.storage.obstacle.clone() {
                    self.adopt(text, effects);
                }
            }
            StorageAction::Download(UnreadableSave::SetAside(number)) => {
                effects.push(Effect::DownloadSetAside(number));
            }
            StorageAction::Download(UnreadableSave::InPlace) => {
                if let Some(Obstacle::Unreadable { text, .. }) = self.storage.obstacle.clone() {
                    effects.push(Effect::Download { file_name: UNREADABLE_FILE, text });
                }
            }
            StorageAction::Discard(save) => self.discard(save, effects),

            StorageAction::Export => match self.saved().to_json() {
                Some(text) => {
                    effects.push(Effect::Download { file_name: EXPORT_FILE, text: text.into() });
                }
                None => self.storage.unsaved = Some(Unsaved::TooLarge),
            },
            StorageAction::OfferImport(file) => self.offer_import(file, effects),
            StorageAction::ConfirmImport => {
                if let Some(Dialog::Import(offered)) = self.interface.dialog.take() {
                    if !self.session.room.is_guest() {
                        self.session.leave_room(context, effects);
                    }
                    self.load(Rc::unwrap_or_clone(offered));
                    self.interface.notice = Some(Notice::Imported);
                    effects.push(Effect::Save);
                }
            }
        }
    }

    fn adopt(&mut self, text: Rc<str>, effects: &mut Vec<Effect>) {
        (self.storage.unsaved, self.storage.obstacle) = (None, None);
        match Saved::from_json(&text) {
            Ok(saved) => self.load(saved),
            Err(Unreadable { cause, salvaged }) => {
                self.load(*salvaged);
                effects.push(Effect::SetAside(text.clone()));
                self.storage.obstacle = Some(Obstacle::Unreadable { text, cause });
            }
        }
    }

    fn discard(&mut self, save: UnreadableSave, effects: &mut Vec<Effect>) {
        match save {
            UnreadableSave::SetAside(number) => {
                self.interface.dialog = Some(Dialog::Settings(None));
                effects.push(Effect::DiscardSetAside(number));
            }
            UnreadableSave::InPlace => {
                self.interface.dialog = None;
                self.storage.obstacle = None;
            }
        }
        // That may have made the room that saving was waiting for.
        effects.push(Effect::Save);
    }

    fn offer_import(&mut self, file: Result<String, ReadError>, effects: &mut Vec<Effect>) {
        let read = |text: String| Saved::from_json(&text).map_err(|unreadable| unreadable.cause);
        let dialog = match file.and_then(read) {
            Ok(offered) if offered.to_json().is_some() => Dialog::Import(Rc::new(offered)),
            refused => {
                let cause = refused.err().unwrap_or(ReadError::TooLarge);
                let was_showing = matches!(
                    &self.interface.dialog,
                    Some(Dialog::Settings(Some(shown))) if *shown == cause
                );
                let problem = say!(import_refused, cause = problems::unreadable(&cause));
                point_out(problem, was_showing, effects);
                Dialog::Settings(Some(cause))
            }
        };
        self.interface.dialog = Some(dialog);
    }
}

const EXPORT_FILE: &str = "last-one-standing.json";
pub const UNREADABLE_FILE: &str = "last-one-standing-set-aside.json";
