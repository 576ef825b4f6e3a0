//! The form that a game is set up in.

mod pasted;
mod roster;

use std::rc::Rc;

use game_logic::{NameError, Personality, Unicode};
use referee::{Character, Newcomer, NextGame, Setting};

pub use pasted::names_in;
pub use roster::{Roster, Row, RowId};

use crate::{Announcement, Context, Effect, Notice, Place, Report};

#[derive(Default)]
pub(crate) struct Lobby {
    pub roster: Rc<Roster>,
    /// `None` while the field just shows the number of rows.
    typed_count: Option<TypedCount>,
    /// Each removed row with its position, the latest last.
    removed: Vec<(usize, Row)>,
    /// The roster as it was before a pasted list wrote over names, until it is changed again.
    before_paste: Option<Rc<Roster>>,
    /// From the first press of "Start game" on.
    problems: Option<Problems>,
    /// Whether a game has been chosen here since this screen came up.
    has_chosen: bool,
}

/// What the lobby shows beside its roster.
#[derive(Clone, Debug, PartialEq)]
pub struct LobbyForm {
    /// The text of "Number of players".
    pub count_text: String,
    pub loss: Option<Loss>,
    pub problems: Problems,
}

/// What "Undo" would bring back.
#[derive(Clone, Debug, PartialEq)]
pub enum Loss {
    Removed(Row),
    /// By a pasted list.
    Replaced(Vec<Row>),
}

struct TypedCount {
    text: String,
    /// The number to go back to if the text turns out not to be one: "31" starts as "3".
    count_before: usize,
}

/// What keeps a roster from playing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Problems {
    pub count: bool,
    pub names: Vec<(RowId, NameError)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LobbyAction {
    TypeCount(String),
    LeaveCount,
    SetCount(usize),
    Add(Option<Personality>),
    Remove(RowId),
    UndoRemove,
    Move(RowId),
    Shuffle,
    Rename(RowId, String),
    /// A pasted list, from this row on.
    FillNames(RowId, Vec<String>),
    SetCharacter(RowId, Character),
    /// The same, but the picker stays open.
    SetOutfit(RowId, Character),
    SetComputer(RowId, Option<Personality>),
    Set(Setting),
}

impl Lobby {
    pub(super) fn new(roster: Rc<Roster>) -> Self {
        Self { roster, ..Self::default() }
    }

    fn count_text(&self) -> String {
        let typed = self.typed_count.as_ref().map(|typed| typed.text.clone());
        typed.unwrap_or_else(|| self.roster.rows().len().to_string())
    }

    pub(super) fn form(&self) -> LobbyForm {
        let removed = self.removed.last().filter(|_| self.roster.can_add());
        let replaced = self
            .before_paste
            .as_ref()
            .map(|before| Loss::Replaced(before.named_rows_missing_from(&self.roster)));
        LobbyForm {
            count_text: self.count_text(),
            loss: replaced.or(removed.map(|(_, row)| Loss::Removed(row.clone()))),
            problems: self.problems.clone().unwrap_or_default(),
        }
    }

    pub(super) fn reduce(&mut self, action: LobbyAction, context: &mut Context) {
        let count = self.roster.rows().len();
        let is_edit = !matches!(action, LobbyAction::LeaveCount | LobbyAction::Set(_));
        let (before, before_paste) = (self.roster.clone(), self.before_paste.take_if(|_| is_edit));
        let roster = Rc::make_mut(&mut self.roster);
        match action {
            LobbyAction::UndoRemove if let Some(earlier) = before_paste => {
                *roster = (*earlier).clone();
                roster.next_game = before.next_game;
            }
            LobbyAction::TypeCount(text) => {
                let continued = self.typed_count.take().filter(|old| text.starts_with(&old.text));
                let count_before = continued.map_or(count, |old| old.count_before);
                roster.set_count(parse_count(&text).unwrap_or(count_before));
                self.typed_count = Some(TypedCount { text, count_before });
            }
            LobbyAction::LeaveCount => {
                self.typed_count.take_if(|typed| parse_count(&typed.text).is_some());
                return;
            }
            LobbyAction::SetCount(count) if Roster::PLAYERS.contains(&count) => {
                roster.set_count(count);
                self.typed_count = None;
            }
            LobbyAction::Add(computer) if roster.can_add() => {
                roster.add(computer);
                self.typed_count = None;
            }
            LobbyAction::Remove(id) => {
                self.removed.extend(roster.remove(id));
                self.typed_count = None;
            }
            LobbyAction::UndoRemove if roster.can_add() => {
                if let Some((position, row)) = self.removed.pop() {
                    roster.insert(position, row);
                }
                self.typed_count = None;
            }
            LobbyAction::SetCount(_) | LobbyAction::Add(_) | LobbyAction::UndoRemove => {
                return;
            }
            LobbyAction::FillNames(id, names) => {
                let left_out = roster.fill_names(id, names, context.outside.unicode);
                self.before_paste =
                    Some(before).filter(|it| !it.named_rows_missing_from(roster).is_empty());
                context.reports.extend(
                    (left_out > 0).then_some(Report::Notice(Notice::NamesLeftOut(left_out))),
                );
                self.typed_count = None;
            }
            LobbyAction::Move(id) => roster.move_row(id),
            LobbyAction::Shuffle => roster.shuffle(context.outside.random),
            LobbyAction::Rename(id, name) => {
                if let Some(row) = roster.row(id) {
                    row.name = name;
                }
            }
            LobbyAction::SetCharacter(id, character) | LobbyAction::SetOutfit(id, character) => {
                roster.set_character(id, character);
            }
            LobbyAction::SetComputer(id, computer) => {
                if let Some(row) = roster.row(id) {
                    row.computer = computer;
                }
            }
            LobbyAction::Set(setting) => {
                (roster.next_game, self.has_chosen) = (roster.next_game.with(setting), true);
            }
        }
        if self.problems.is_some() {
            self.problems = self.newcomers(context.outside.unicode).err();
        }
        context.must_save = true;
    }

    /// What has just been chosen here, or else what the last room played.
    pub(super) fn room_game(&self) -> NextGame {
        if self.has_chosen { self.roster.next_game } else { self.roster.room_game }
    }

    /// A hosted room's game is also that of the next room.
    pub(super) fn remember(&mut self, room_game: NextGame, context: &mut Context) {
        if self.roster.room_game != room_game {
            (Rc::make_mut(&mut self.roster).room_game, context.must_save) = (room_game, true);
        }
    }

    /// The table to seat, or else shows the problems and goes to the first.
    pub(super) fn check(&mut self, context: &mut Context) -> Option<Vec<Newcomer>> {
        self.newcomers(context.outside.unicode)
            .map_err(|found| self.object(found, &mut context.effects))
            .ok()
    }

    /// The same, for the seats that a new room starts with.
    pub(super) fn check_for_room(&mut self, context: &mut Context) -> Option<Vec<Newcomer>> {
        let newcomers = self.roster.without_empty_rows().newcomers(context.outside.unicode).ok();
        if newcomers.is_none() {
            self.check(context);
        }
        newcomers
    }

    fn object(&mut self, found: Problems, effects: &mut Vec<Effect>) {
        let (place, problem) = match found.names.first() {
            Some(&(row, cause)) if !found.count => {
                (Place::NameField(row), Announcement::Name(cause))
            }
            _ => (Place::CountField, Announcement::PlayerCount),
        };
        effects.push(Effect::Focus(place));
        // An alert that has not changed is not read out again.
        effects
            .extend((self.problems.as_ref() == Some(&found)).then_some(Effect::Announce(problem)));
        self.problems = Some(found);
    }

    fn newcomers(&self, unicode: &dyn Unicode) -> Result<Vec<Newcomer>, Problems> {
        let count = parse_count(&self.count_text()).is_none();
        match self.roster.newcomers(unicode) {
            Ok(newcomers) if !count => Ok(newcomers),
            checked => Err(Problems { count, names: checked.err().unwrap_or_default() }),
        }
    }
}

fn digit(typed: char) -> Option<usize> {
    /// The zeros of ASCII, Arabic, Persian and a Japanese keyboard's wide digits.
    const ZEROS: [char; 4] = ['0', '٠', '۰', '０'];
    ZEROS.iter().map(|&zero| (typed as usize).wrapping_sub(zero as usize)).find(|&digit| digit < 10)
}

fn parse_count(typed: &str) -> Option<usize> {
    let count = typed
        .trim()
        .chars()
        .try_fold(0_usize, |count, next| count.checked_mul(10)?.checked_add(digit(next)?));
    count.filter(|count| Roster::PLAYERS.contains(count))
}
