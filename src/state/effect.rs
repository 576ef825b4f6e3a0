use std::rc::Rc;

use game_logic::{Moment, Outcome, Punch};

use room::SocketId;

use super::RowId;
use crate::words::Message;

/// What should happen after an action, besides drawing the new state. `runtime` carries it out.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Store [`State::saved`](super::State::saved).
    Save,
    /// Keep a copy of an unreadable save under a key of its own.
    SetAside(Rc<str>),
    DownloadSetAside(u32),
    DiscardSetAside(u32),
    Download {
        file_name: &'static str,
        text: Rc<str>,
    },

    /// Store [`Session::stored_room`](super::Session::stored_room).
    StoreRoom,
    /// Read that back, to take the room from another tab.
    ResumeRoom,
    /// Take the room's code out of the page's address.
    ForgetLink,
    Dial(SocketId, String),
    Send(SocketId, Vec<u8>),
    HangUp(SocketId),
    HangUpAll,

    /// Remember this language's tag, and switch to it.
    ChooseLanguage(String),

    /// Replaces any running timer of the same kind.
    StartTimer(Timer, u32),
    StopTimer(Timer),

    /// Sound and vibration.
    Play(Cue),
    /// For screen readers.
    Announce(Message),
    ShowScreen(&'static str),
    Focus(Place),
    ScrollTo(Place),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Timer {
    LowerGuard,
    /// The pause before a move that nobody has to tap for.
    NextMove(Moment),
    /// Ends as [`Input::Tick`](room::Input::Tick).
    RoomTick,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Turn(Option<Punch>, Outcome),
    YourTurn,
    Victory,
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
    /// The message that says why the last attack or import was refused.
    Problem,
}

/// Brings a problem into view. An alert that has not changed is not read out again, so a problem
/// that was already showing is announced.
pub(super) fn point_out(problem: Message, was_showing: bool, effects: &mut Vec<Effect>) {
    effects.push(Effect::ScrollTo(Place::Problem));
    effects.extend(was_showing.then_some(Effect::Announce(problem)));
}
