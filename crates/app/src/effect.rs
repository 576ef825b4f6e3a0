use std::rc::Rc;

use game_logic::NameError;
use referee::Script;
use room::SocketId;

use crate::{
    AnyTable, Cue, ReadError, RoomProblem, RoundTable, RowId, Slip, Snapshot, Table,
    rooms::RoomRecord, schedule::Timer, storage::Spare,
};

/// What the driver has to do after an action. All of it is done before any [`Effect`], so whatever
/// is stored is stored before anyone sees or hears of it.
pub(crate) enum Chore {
    Save(Rc<Snapshot>),
    Export(Rc<Snapshot>),
    /// Keep a copy of an unreadable save under a key of its own.
    SetAside(Rc<str>),
    DownloadSetAside(u32),
    DiscardSetAside(u32),
    StoreRoom(Rc<RoomRecord>),
    /// Keep this in the tab, or with `None` nothing.
    KeepSpare(Option<Rc<Spare>>),
    /// Read the stored room, to take it from another tab.
    ResumeRoom,
    /// Replaces any running timer of the same kind.
    StartTimer(Timer, u32),
    StopTimer(Timer),
}

/// What the browser should do after an action, besides drawing the page.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Download(Download, Rc<str>),
    /// Take the room's code out of the page's address.
    ForgetLink,
    Dial(SocketId, String),
    Send(SocketId, Vec<u8>),
    HangUp(SocketId),
    HangUpAll,
    /// Remember this language's tag, and switch to it.
    ChooseLanguage(String),
    /// These in quick succession.
    Play(Vec<Cue>),
    Announce(Announcement),
    /// The announcer drops whatever it was saying for this.
    Speak(Speech),
    Hush,
    /// Remember the announcer's voice, by its name.
    ChooseVoice(String),
    ShowScreen(&'static str),
    Focus(Place),
    ScrollTo(Place),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Download {
    Export,
    UnreadableSave,
}

/// What to tell a screen reader.
#[derive(Clone, Debug, PartialEq)]
pub enum Announcement {
    /// The last event, and whose turn it is.
    Table(Table),
    /// The last round, and what comes next.
    Round(RoundTable),
    Slip(AnyTable, Slip),
    /// Only ghosts are left to pick, and one of them is at this device.
    LastChanceToGuess,
    PlayerCount,
    Name(NameError),
    Room(RoomProblem),
    Import(ReadError),
}

/// What the announcer says aloud.
#[derive(Clone, Debug, PartialEq)]
pub enum Speech {
    /// The last event, and its joke or the winner.
    Turn(Table),
    /// The scene at this place in the last round's showing.
    Scene(RoundTable, Rc<Script>, usize),
    /// A line to judge the voice by.
    Greeting,
    /// A Cup's game, by its number and its twist.
    Intro(RoundTable),
    Victory(AnyTable),
}

/// An element that an effect can name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    ScreenHeading,
    DialogHeading,
    Announcer,
    CountField,
    NameField(RowId),
    AttackButton,
    /// The message that says why the last attack, request or import was refused.
    Problem,
}
