//! A try at the Daily. It lies beside whatever else this device has, and so costs no other game.

use daily::{Day, PLAYER, Puzzle};
use game_logic::{
    Entrant, GameId, Name, PublicView, Unicode,
    showdown::{Showdown, ShowdownView},
};
use referee::{ByKind, Character, Evening, Request};

use super::{AnyTable, Role, Seating, Session};
use crate::state::{Calendar, Context, DayResult, context::Report};

#[derive(Clone, Debug)]
pub struct Attempt {
    /// Whose puzzle it is, however late it is finished.
    pub day: Day,
    pub game: Showdown,
    /// Whether the day had its result before this try began.
    pub is_practice: bool,
    /// Whether it has the screen, and is not put away for later.
    pub is_open: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DailyAction {
    /// Goes back to the try that is under way or shown, or else starts one at today's puzzle.
    Open,
    /// Follows a finished try with one at today's puzzle.
    TryAgain,
    /// Puts the try away as it stands.
    Close,
}

impl Attempt {
    fn new(day: Day, id: GameId, is_practice: bool, unicode: &dyn Unicode) -> Option<Self> {
        let puzzle = Puzzle::of(day);
        let entrant = |name: &str, character: Character| {
            Some(Entrant::new(Name::new(name, unicode).ok()?).with_character(character.0))
        };
        let mut entrants = vec![entrant(Character::SOLO_NAME, Character::SOLO)?];
        for figure in puzzle.characters() {
            let masked = Character(figure).masked();
            entrants.push(entrant(&masked.stored_name(), masked)?);
        }
        let game = puzzle.start(id, entrants).ok()?;
        Some(Self { day, game, is_practice, is_open: true })
    }

    /// Whether a stored one has the table that the puzzle's habits need.
    pub fn is_playable(&self) -> bool {
        let computers = self.view().seats().iter().map(|seat| seat.computer().is_some());
        computers.eq([false, true, true, true])
    }

    pub const fn view(&self) -> &ShowdownView {
        self.game.view()
    }

    pub fn is_finished(&self) -> bool {
        daily::is_decided(self.view())
    }

    /// Whether [`DailyAction::Open`] goes back to it. Another day's is only worth finishing if it
    /// has begun and will count.
    fn is_resumed(&self, today: Day) -> bool {
        self.day == today
            || !(self.is_finished() || self.is_practice || self.view().rounds_played() == 0)
    }

    pub(super) fn table(&self, before: Option<&AnyTable>) -> AnyTable {
        let view = ByKind::Showdown(self.view());
        let seating = Seating::shared(view, Evening::of_game(view), |_| false);
        AnyTable::after(before, view, Seating { daily: Some(self.day), ..seating })
    }

    /// Only the player's pick does anything, and it closes the round.
    pub(super) fn ask(&mut self, request: &Request, context: &mut Context) {
        let &Request::Pick(moment, PLAYER, pick) = request else { return };
        let puzzle = Puzzle::of(self.day);
        if self.is_finished() || puzzle.play_round(&mut self.game, moment, pick).is_err() {
            return;
        }
        context.must_save = true;
        if self.is_finished() {
            let (is_won, marks) = (self.view().winner() == Some(PLAYER), daily::marks(self.view()));
            context.reports.push(Report::Daily(DayResult { day: self.day, is_won, marks }));
        }
    }
}

/// A game's id stands for its secrets, which have no comparison of their own.
impl PartialEq for Attempt {
    fn eq(&self, other: &Self) -> bool {
        let facts = |it: &Self| (it.day, it.is_practice, it.is_open);
        facts(self) == facts(other) && self.view() == other.view()
    }
}

impl Session {
    /// The try that has the screen. A room comes before it.
    pub(in crate::state) fn open_attempt(&self) -> Option<&Attempt> {
        self.attempt.as_ref().filter(|it| it.is_open && matches!(self.role, Role::Alone(_)))
    }

    /// The day whose puzzle [`DailyAction::Open`] leads to.
    pub(in crate::state) fn offered_day(&self, today: Day) -> Day {
        self.attempt.as_ref().filter(|it| it.is_resumed(today)).map_or(today, |it| it.day)
    }

    pub(in crate::state) fn reduce_daily(
        &mut self,
        action: DailyAction,
        today: Day,
        calendar: &Calendar,
        context: &mut Context,
    ) {
        match (action, &mut self.attempt) {
            _ if !matches!(self.role, Role::Alone(_)) => return,
            (DailyAction::Close, Some(attempt)) => attempt.is_open = false,
            (DailyAction::Close, None) => return,
            (DailyAction::Open, Some(attempt)) if attempt.is_resumed(today) => {
                attempt.is_open = true;
            }
            (DailyAction::TryAgain, Some(attempt)) if !attempt.is_finished() => return,
            (DailyAction::Open | DailyAction::TryAgain, attempt) => {
                let (id, is_practice) =
                    (GameId::new(context.number()), calendar.result(today).is_some());
                *attempt = Attempt::new(today, id, is_practice, context.outside.unicode);
            }
        }
        context.must_save = true;
        // A new game is left to `show`, which announces it and gives any lesson.
        if self.open_attempt().is_none_or(|it| it.view().rounds_played() > 0) {
            self.reset_play();
        }
    }
}
