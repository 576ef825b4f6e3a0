//! How this tab's state stands to what is stored, which all tabs share.

use std::{mem, rc::Rc};

use referee::Referee;

use crate::{
    Chore, Context, Download, Effect, Notice, ReadError, Report, Snapshot, Unreadable,
    rooms::RoomRecord,
};

#[derive(Default)]
pub(crate) struct Storage {
    /// Why the save lacks this tab's changes, if it does.
    unsaved: Option<Unsaved>,
    pub is_room_unsaved: bool,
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
    pub referee: Option<Referee>,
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
    /// Replaces everything with what a file held.
    Import(Rc<Snapshot>),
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

    /// Returns a save to go on from, if the action brings one.
    pub(super) fn reduce(
        &mut self,
        action: StorageAction,
        context: &mut Context,
    ) -> Option<Snapshot> {
        match (action, &self.obstacle) {
            (StorageAction::Found(found), _) if self.unsaved.is_some() => {
                self.obstacle = Some(Obstacle::OtherTab(found));
            }
            (StorageAction::Found(found), _) => return Some(self.adopt(found, context)),
            (StorageAction::UseOtherTab, Some(Obstacle::OtherTab(found))) => {
                return Some(self.adopt(found.clone(), context));
            }
            (StorageAction::Import(offered), _) => {
                context.reports.push(Report::Notice(Notice::Imported));
                context.must_save = true;
                return Some(Rc::unwrap_or_clone(offered));
            }
            (StorageAction::Wrote(result), _) => self.unsaved = result.err(),
            (StorageAction::WroteRoom(worked), _) => self.is_room_unsaved = !worked,
            (StorageAction::CopiedAside, Some(Obstacle::Unreadable { cause, .. })) => {
                context.reports.push(Report::Notice(Notice::SetAside(cause.clone())));
                (self.obstacle, context.must_save) = (None, self.unsaved.is_some());
            }
            (StorageAction::ListedSetAside(numbers), _) => self.list_set_aside(numbers, context),
            (StorageAction::KeepThisTab | StorageAction::Discard(UnreadableSave::InPlace), _) => {
                (self.obstacle, context.must_save) = (None, true);
            }
            (StorageAction::Discard(UnreadableSave::SetAside(number)), _) => {
                context.chores.push(Chore::DiscardSetAside(number));
            }
            (StorageAction::Download(UnreadableSave::SetAside(number)), _) => {
                context.chores.push(Chore::DownloadSetAside(number));
            }
            (
                StorageAction::Download(UnreadableSave::InPlace),
                Some(Obstacle::Unreadable { text, .. }),
            ) => {
                context.effects.push(Effect::Download(Download::UnreadableSave, text.clone()));
            }
            (
                StorageAction::Export
                | StorageAction::UseOtherTab
                | StorageAction::CopiedAside
                | StorageAction::Download(UnreadableSave::InPlace),
                _,
            ) => {}
        }
        None
    }

    /// Has the state saved, unless something is in the way.
    pub(super) fn save(&mut self, snapshot: Snapshot, chores: &mut Vec<Chore>) {
        if self.obstacle.is_none() {
            return chores.push(Chore::Save(Rc::new(snapshot)));
        }
        self.unsaved = Some(Unsaved::Obstructed);
        self.retry_setting_aside(chores);
    }

    /// Keeps a spare up to date for as long as storage refuses this device's room. `spare` is
    /// `None` outside one.
    pub(super) fn keep_spare(
        &mut self,
        is_host: bool,
        spare: Option<impl FnOnce() -> Spare>,
        context: &mut Context,
    ) {
        let spare = spare.filter(|_| self.is_room_unsaved || (is_host && self.unsaved.is_some()));
        let has_changed = context.must_save || context.must_store_room;
        let had_spare = mem::replace(&mut self.has_spare, spare.is_some());
        if had_spare != self.has_spare || (self.has_spare && has_changed) {
            context.chores.push(Chore::KeepSpare(spare.map(|spare| Rc::new(spare()))));
        }
    }

    fn adopt(&mut self, found: Rc<Found>, context: &mut Context) -> Snapshot {
        (self.unsaved, self.obstacle) = (None, None);
        match Rc::unwrap_or_clone(found) {
            (_, Ok(snapshot)) => snapshot,
            (text, Err(Unreadable { cause, salvaged })) => {
                self.obstacle = Some(Obstacle::Unreadable { text, cause });
                self.retry_setting_aside(&mut context.chores);
                *salvaged
            }
        }
    }

    /// One fewer may be the room that saving was waiting for.
    fn list_set_aside(&mut self, numbers: Vec<u32>, context: &mut Context) {
        if numbers.len() < self.set_aside.len() {
            self.retry_setting_aside(&mut context.chores);
            context.must_save = self.obstacle.is_none() && self.unsaved.is_some();
        }
        self.set_aside = numbers;
    }

    fn retry_setting_aside(&self, chores: &mut Vec<Chore>) {
        if let Some(Obstacle::Unreadable { text, .. }) = &self.obstacle {
            chores.push(Chore::SetAside(text.clone()));
        }
    }
}
