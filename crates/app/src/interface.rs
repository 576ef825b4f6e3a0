//! What lies over the screen: a dialog, a notice and reactions. Also what the device is like.

use std::rc::Rc;

use daily::Day;
use game_logic::{PublicView, Seat};
use referee::{Declined, MemberId, Request};
use room::{Reaction, Refusal};

use crate::{
    Announcement, AppAction, Context, DailyAction, Effect, JoinAction, LobbyAction, Page,
    ReadError, Report, RoomAction, RoomStatus, RowId, Screen, Snapshot, Speech, StorageAction,
    UnreadableSave,
};

const FLOATING_MILLISECONDS: u64 = 2_500;

#[derive(Default)]
pub(crate) struct Interface {
    pub dialog: Option<Dialog>,
    pub notice: Option<Notice>,
    pub declined: Option<Declined>,
    pub reactions: Rc<Vec<Floating>>,
    /// The tag of the language on the screen.
    pub language: Rc<str>,
    pub is_language_coming: bool,
    /// Whether the tab is out of sight.
    pub is_hidden: bool,
    /// Whether the device asks for reduced motion.
    pub is_still: bool,
    /// Whether its screen is wide enough to be read from a sofa.
    pub is_large: bool,
    /// Whether it has a voice of its own for the language.
    pub has_voice: bool,
    /// On the local calendar, in days since 1970.
    today: u32,
    reactions_seen: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Menu,
    Languages,
    HowToPlay,
    /// The notes on one of the Daily's opponents.
    Case(Seat),
    /// With the reason why a file was just refused, if one was.
    Settings(Option<ReadError>),
    Import(Rc<Snapshot>),
    Discard(UnreadableSave),
    HallOfFame,
    ClearHallOfFame,
    Character(RowId),
    Log,
    Leave,
    Abandon,
    /// Asks before the score of several games is dropped.
    EndEvening,
    /// Asks before a Cup is ended early.
    EndCup,
    Replay,
    Story,
    Ladder,
    Room,
    /// All that a television's lobby has no place for.
    RoomOptions,
    RelayCheck,
    RemoveMember(MemberId),
    GiveSeat {
        seat: Seat,
        to: MemberId,
    },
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
    /// Somebody else dropped the room's game before its end.
    Abandoned,
    /// The same, and it has begun again.
    Replayed,
    LanguageMissing,
    /// This device has carried its room on.
    NowHosting,
    /// Another has, and this one is its guest.
    Succeeded,
    /// Another has as it was asked to, and this one has left.
    HandedOver,
}

/// A reaction on its way up the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Floating {
    /// Counts the reactions that this page has shown.
    pub number: u32,
    pub from: Option<MemberId>,
    pub reaction: Reaction,
    until: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum InterfaceAction {
    Open(Dialog),
    CloseDialog,
    /// A picked file.
    OfferImport(Result<Rc<Snapshot>, ReadError>),
    DismissNotice,
    SetHidden(bool),
    SetStill(bool),
    SetLarge(bool),
    SetHasVoice(bool),
    /// By its name.
    ChooseVoice(String),
    SetToday(Day),
    /// By its tag.
    ChooseLanguage(String),
    /// Its tag, or `None` if it could not be fetched.
    LanguageLoaded(Option<String>),
}

impl Interface {
    pub(super) fn reduce(&mut self, action: InterfaceAction, context: &mut Context) {
        match action {
            InterfaceAction::Open(dialog) => self.dialog = Some(dialog),
            InterfaceAction::CloseDialog => self.dialog = None,
            InterfaceAction::OfferImport(read) => self.offer_import(read, context),
            InterfaceAction::ChooseLanguage(tag) => {
                (self.dialog, self.is_language_coming) = (None, true);
                self.notice.take_if(|notice| *notice == Notice::LanguageMissing);
                context.effects.push(Effect::ChooseLanguage(tag));
            }
            InterfaceAction::LanguageLoaded(Some(tag)) => {
                (self.language, self.is_language_coming) = (tag.into(), false);
                self.notice.take_if(|notice| *notice == Notice::LanguageMissing);
            }
            InterfaceAction::LanguageLoaded(None) => {
                (self.notice, self.is_language_coming) = (Some(Notice::LanguageMissing), false);
            }
            InterfaceAction::DismissNotice => self.notice = None,
            InterfaceAction::SetHidden(is_hidden) => self.is_hidden = is_hidden,
            InterfaceAction::SetToday(Day(today)) => self.today = today,
            InterfaceAction::SetHasVoice(has_voice) => self.has_voice = has_voice,
            InterfaceAction::SetLarge(is_large) => self.is_large = is_large,
            InterfaceAction::ChooseVoice(name) => {
                context
                    .effects
                    .extend([Effect::ChooseVoice(name), Effect::Speak(Speech::Greeting)]);
            }
            InterfaceAction::SetStill(is_still) => self.is_still = is_still,
        }
    }

    /// Drops whatever was about the page as it was, so that no message outlives its truth.
    pub(super) fn follow(
        &mut self,
        before: &Page,
        screen: &Screen,
        room: Option<&RoomStatus>,
        now: u64,
    ) {
        let place = |screen: &Screen| (screen.name(), screen.table().map(|it| it.id()));
        let has_moved = place(&before.screen) != place(screen);
        if has_moved {
            self.close_questions();
            self.notice.take_if(|it| {
                matches!(
                    it,
                    Notice::OutOfRoom(_)
                        | Notice::Abandoned
                        | Notice::Replayed
                        | Notice::NamesLeftOut(_)
                        | Notice::NowHosting
                        | Notice::HandedOver
                )
            });
        }
        let evenings = [before.room.as_deref(), room].map(|it| it.map(|it| &it.listing.evening));
        if has_moved || evenings[0] != evenings[1] {
            self.declined = None;
        }
        let is_floating = |it: &Floating| {
            room.is_some() && it.until.abs_diff(now) <= FLOATING_MILLISECONDS && now < it.until
        };
        if !self.reactions.iter().all(is_floating) {
            Rc::make_mut(&mut self.reactions).retain(is_floating);
        }
    }

    pub(super) fn tell(&mut self, report: Report, context: &mut Context) {
        match report {
            Report::Notice(notice) => self.notice = Some(notice),
            // These need no word: the screen has moved on.
            Report::Declined(Declined::Late | Declined::NotAllowed) => {}
            Report::Declined(cause) => {
                let was_showing = self.declined.replace(cause) == Some(cause);
                context.point_out(Announcement::Room(cause.into()), was_showing);
            }
            Report::Reacted(from, reaction) => self.float(from, reaction, context.now),
        }
    }

    /// Asks before a picked file replaces anything, or says why it cannot.
    fn offer_import(&mut self, read: Result<Rc<Snapshot>, ReadError>, context: &mut Context) {
        let dialog =
            Some(read.clone().map_or_else(|cause| Dialog::Settings(Some(cause)), Dialog::Import));
        if let Err(cause) = read {
            context.point_out(Announcement::Import(cause), self.dialog == dialog);
        }
        self.dialog = dialog;
    }

    fn float(&mut self, from: Option<MemberId>, reaction: Reaction, now: u64) {
        self.reactions_seen = self.reactions_seen.wrapping_add(1);
        let (number, until) = (self.reactions_seen, now + FLOATING_MILLISECONDS);
        Rc::make_mut(&mut self.reactions).push(Floating { number, from, reaction, until });
    }

    pub(super) const fn today(&self) -> Day {
        Day(self.today)
    }

    /// Whether nobody can be following the game.
    pub(super) const fn hides_game(&self) -> bool {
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

    /// Most actions are the answer to the dialog that they were taken in, and so close it.
    pub(super) fn answer(&mut self, action: &AppAction) {
        match action {
            AppAction::Ask(Request::SetClock(_))
            | AppAction::Daily(DailyAction::Cross(..) | DailyAction::Name(..)) => {}
            AppAction::Ask(_) if self.dialog == Some(Dialog::RoomOptions) => {}
            AppAction::Play(_)
            | AppAction::Round(_)
            | AppAction::Ask(_)
            | AppAction::Room(RoomAction::Depart) => {
                self.close_questions();
            }
            AppAction::Lobby(LobbyAction::SetCharacter(..))
            | AppAction::Join(JoinAction::Open)
            | AppAction::Daily(_)
            | AppAction::Storage(
                StorageAction::Import(_) | StorageAction::Discard(UnreadableSave::InPlace),
            ) => self.dialog = None,
            AppAction::Storage(StorageAction::Discard(UnreadableSave::SetAside(_))) => {
                self.dialog = Some(Dialog::Settings(None));
            }
            AppAction::Room(RoomAction::CheckRelays) => self.dialog = Some(Dialog::RelayCheck),
            AppAction::ClearHallOfFame => self.dialog = Some(Dialog::HallOfFame),
            _ => {}
        }
    }
}
