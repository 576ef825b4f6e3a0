//! How this tab's state stands to what is stored, which all tabs share.

use std::rc::Rc;

use super::{
    Announcement, Context, Dialog, Effect, Notice, Occasion, ReadError, RoomRecord, Snapshot,
    State, Unreadable,
};

#[derive(Default)]
pub struct Storage {
    /// Why the save lacks this tab's changes, if it does.
    unsaved: Option<Unsaved>,
    is_room_unsaved: bool,
    has_spare: bool,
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
    /// Storage refuses this device's place in a room, so the tab keeps a [`Spare`].
    InRoom,
}

/// A room that storage has refused, kept where a reload of this tab will find it.
#[derive(Clone, Debug, PartialEq)]
pub struct Spare {
    pub room: RoomRecord,
    /// A host's evening.
    pub occasion: Option<Occasion>,
}

/// Text under the save's key that must not be overwritten without asking.
#[derive(Clone, Debug, PartialEq)]
pub enum Obstacle {
    /// It cannot be read, and there was no room for a copy.
    Unreadable { text: Rc<str>, cause: ReadError },
    /// Another tab stored it while this one had unsaved play.
    OtherTab(Rc<Found>),
}

/// The stored text, and what it reads as.
pub type Found = (Rc<str>, Result<Snapshot, Unreadable>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum UnreadableSave {
    SetAside(u32),
    /// The one that is an [`Obstacle`].
    InPlace,
}

#[derive(Clone, Debug, PartialEq)]
pub enum StorageAction {
    /// The stored save is not the one that this tab last saw.
    Found(Rc<Found>),
    Wrote(Result<(), Unsaved>),
    /// Whether storage took the room's record.
    WroteRoom(bool),
    CopiedAside,
    ListedSetAside(Vec<u32>),
    KeepThisTab,
    UseOtherTab,
    Download(UnreadableSave),
    Discard(UnreadableSave),
    Export,
    /// A picked file. The page asks before it replaces anything.
    OfferImport(Result<Rc<Snapshot>, ReadError>),
    ConfirmImport,
}

impl Storage {
    pub const fn obstacle(&self) -> Option<&Obstacle> {
        self.obstacle.as_ref()
    }

    /// The tab holds a spare from before a reload, which must go once it is not needed.
    pub(super) const fn note_spare(&mut self) {
        self.has_spare = true;
    }

    pub(super) fn unsaved(&self, is_in_room: bool) -> Option<Unsaved> {
        match self.unsaved {
            None | Some(Unsaved::StorageRefused) if is_in_room && self.has_spare => {
                Some(Unsaved::InRoom)
            }
            unsaved => unsaved,
        }
    }
}

/// These replace or read every part of the state, so they belong to the whole.
impl State {
    /// The effects that store what an action changed.
    pub(super) fn storing(&mut self, context: &Context) -> Vec<Effect> {
        let mut effects = Vec::new();
        if context.must_save {
            match &self.storage.obstacle {
                None => effects.push(Effect::Save(Rc::new(self.snapshot()))),
                Some(obstacle) => {
                    self.storage.unsaved = Some(Unsaved::Obstructed);
                    if let Obstacle::Unreadable { text, .. } = obstacle {
                        // There may be room by now.
                        effects.push(Effect::SetAside(text.clone()));
                    }
                }
            }
        }
        if context.must_store_room {
            effects.push(Effect::StoreRoom(Rc::new(self.session.record(context.now))));
        }
        let hosted = self.session.is_host();
        let needs_spare = self.session.has_part_in_room()
            && (self.storage.is_room_unsaved || (hosted && self.storage.unsaved.is_some()));
        let has_changed = context.must_save || context.must_store_room;
        if needs_spare != self.storage.has_spare || (needs_spare && has_changed) {
            let spare = needs_spare.then(|| Spare {
                room: self.session.record(context.now),
                occasion: self.session.occasion().filter(|_| hosted),
            });
            effects.push(Effect::KeepSpare(spare.map(Rc::new)));
        }
        self.storage.has_spare = needs_spare;
        effects
    }

    pub(super) fn reduce_storage(&mut self, action: StorageAction, context: &mut Context) {
        match action {
            StorageAction::Found(found) if self.storage.unsaved.is_some() => {
                self.storage.obstacle = Some(Obstacle::OtherTab(found));
            }
            StorageAction::Found(found) => self.adopt(found, context),
            StorageAction::Wrote(result) => self.storage.unsaved = result.err(),
            StorageAction::WroteRoom(worked) => self.storage.is_room_unsaved = !worked,
            StorageAction::CopiedAside => {
                if let Some(Obstacle::Unreadable { cause, .. }) = self.storage.obstacle.take() {
                    self.interface.notice = Some(Notice::SetAside(cause));
                    context.must_save = self.storage.unsaved.is_some();
                }
            }
            StorageAction::ListedSetAside(numbers) => self.storage.set_aside = numbers,
            StorageAction::KeepThisTab => (self.storage.obstacle, context.must_save) = (None, true),
            StorageAction::UseOtherTab => {
                if let Some(Obstacle::OtherTab(found)) = self.storage.obstacle.clone() {
                    self.adopt(found, context);
                }
            }
            StorageAction::Download(UnreadableSave::SetAside(number)) => {
                context.effects.push(Effect::DownloadSetAside(number));
            }
            StorageAction::Download(UnreadableSave::InPlace) => {
                if let Some(Obstacle::Unreadable { text, .. }) = self.storage.obstacle.clone() {
                    context.effects.push(Effect::DownloadUnreadable(text));
                }
            }
            StorageAction::Discard(save) => self.discard(save, context),
            StorageAction::Export => context.effects.push(Effect::Export(Rc::new(self.snapshot()))),
            StorageAction::OfferImport(Ok(offered)) => {
                self.interface.dialog = Some(Dialog::Import(offered));
            }
            StorageAction::OfferImport(Err(cause)) => {
                let dialog = Some(Dialog::Settings(Some(cause.clone())));
                context.point_out(Announcement::Import(cause), self.interface.dialog == dialog);
                self.interface.dialog = dialog;
            }
            StorageAction::ConfirmImport => {
                if let Some(Dialog::Import(offered)) = self.interface.dialog.take() {
                    if self.session.is_host() {
                        self.session.depart(context);
                    }
                    self.load(Rc::unwrap_or_clone(offered), context);
                    (self.interface.notice, context.must_save) = (Some(Notice::Imported), true);
                }
            }
        }
    }

    fn adopt(&mut self, found: Rc<Found>, context: &mut Context) {
        (self.storage.unsaved, self.storage.obstacle) = (None, None);
        match Rc::unwrap_or_clone(found) {
            (_, Ok(snapshot)) => self.load(snapshot, context),
            (text, Err(Unreadable { cause, salvaged })) => {
                self.load(*salvaged, context);
                context.effects.push(Effect::SetAside(text.clone()));
                self.storage.obstacle = Some(Obstacle::Unreadable { text, cause });
            }
        }
    }

    fn discard(&mut self, save: UnreadableSave, context: &mut Context) {
        match save {
            UnreadableSave::SetAside(number) => {
                self.interface.dialog = Some(Dialog::Settings(None));
                context.effects.push(Effect::DiscardSetAside(number));
                // That may have made the room that saving was waiting for, so this comes after it.
                if self.storage.obstacle.is_none() {
                    context.effects.push(Effect::Save(Rc::new(self.snapshot())));
                } else if let Some(Obstacle::Unreadable { text, .. }) = &self.storage.obstacle {
                    context.effects.push(Effect::SetAside(text.clone()));
                }
            }
            UnreadableSave::InPlace => {
                (self.interface.dialog, self.storage.obstacle) = (None, None);
                context.must_save = true;
            }
        }
    }
}
