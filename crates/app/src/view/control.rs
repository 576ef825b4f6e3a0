//! A name for everything that can be pressed, chosen or typed into.

use daily::{Day, Habit};
use game_logic::{Personality, Punch, Seat, showdown::Move};
use referee::{Character, MemberId, MoveClock, Setting};
use room::{Hurry, PhoneId, Reaction};

use crate::{Pace, RowId, UnreadableSave};

/// A choice between several values has one for each. Markup finds an offer by this.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(test, derive(strum::EnumDiscriminants))]
#[cfg_attr(test, strum_discriminants(name(ControlKind), derive(strum::EnumIter, PartialOrd, Ord)))]
pub enum Control {
    // The toolbar, the menu and the notices.
    Menu,
    Languages,
    HowToPlay,
    Log,
    Room,
    Ladder,
    HallOfFame,
    Settings,
    Sound(bool),
    Announcer(bool),
    Voice,
    React(Reaction),
    DismissNotice,
    KeepThisTab,
    UseOtherTab,
    Download(UnreadableSave),
    Discard(UnreadableSave),
    GrantClaim(PhoneId),
    RefuseClaim(PhoneId),

    // The first screen.
    OpenRoom,
    JoinRoom,
    PlaySolo,
    /// Today's.
    Daily(Day),
    PlayerCount,
    OneFewer,
    OneMore,
    RowName(RowId),
    RowCharacter(RowId),
    RowPlayer(RowId, Option<Personality>),
    MoveRow(RowId),
    RemoveRow(RowId),
    UndoRemove,
    AddRow,

    // Both lobbies.
    AddComputer,
    Shuffle,
    Set(Setting),
    Start,

    // Joining a room, and being in one.
    RoomCode,
    OwnName,
    Figure(Character),
    Outfit(Character),
    Join,
    /// "That is me", of a name that is taken.
    Insist,
    JustWatch,
    Back,
    SwitchRoom,
    TakeRoomBack,
    RoomOptions,
    TakeSeat,
    AddPerson,
    Clock(MoveClock),
    Lock(bool),
    AllowReactions(bool),
    MakeCaptain(MemberId),
    MoveUp(MemberId),
    Remove(MemberId),
    RemoveWatchers,
    CarryOn,
    HandRoomOver(MemberId),
    CheckRelays,
    /// Leaves the room, or closes it.
    Depart,

    // Seats, in either kind of game.
    Card(Seat),
    /// The host makes one move for a guest.
    PlayFor(Seat),
    /// Opens the dialog that asks who is going.
    Leave,
    LeaveGame(Seat),
    HandOver(Seat, Personality),
    TakeBack(Seat),
    GiveSeat(Seat, MemberId),
    /// A substitute's seat goes back to its holder.
    ReturnSeat(Seat),
    NewGame,

    // A game of turns.
    TargetName,
    Attack(Punch),
    LineUp(Punch),
    CancelLineUp,
    Pace(Pace),
    Skip,
    Hurry(Hurry),

    // A Showdown.
    Throw(Move),
    NoGuess,
    /// Lifts the cover.
    Ready(Seat),
    /// Once all have picked on one device.
    StartShowing,
    ChangePick(Seat),
    KeepPick,
    UndoChange,
    /// The rest of the last round's facts.
    AllFacts,
    Peek(bool),
    SkipShow,
    SkipLesson,
    SkipIntro,
    /// Plays a Cup's game again from its start.
    Replay,

    // The Daily.
    /// The notes on this opponent.
    Case(Seat),
    Cross(Habit),
    Name(Habit),
    GiveUp,
    /// An earlier day's try.
    FinishDaily(Day),

    // After a game.
    PlayAgain,
    /// Of a Cup.
    NextGame,
    EndCup,
    /// After a rung that was lost.
    TryAgain,
    Rung(usize),
    Story,
    Practise,
    CloseDaily,

    // Dialogs.
    CloseDialog,
    Confirm,
    Cancel,
    Language,
    Export,
    Import,
    ClearHallOfFame,
}
