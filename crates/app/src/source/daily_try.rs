//! The tries at the Daily. They lie beside whatever else this device has, and so cost no other game.

use daily::{CaseState, Day, Habit, Notebook, Puzzle};
use game_logic::{
    Seat,
    showdown::{Showdown, ShowdownView},
};
use rand::Rng;
use referee::{AnyGame, Referee};

use crate::{Calendar, Context, Cue, DayResult, Verdict, records::Finish};

/// At most one for each day, and at most one that is open.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DailyTries(pub Vec<DailyTry>);

#[derive(Clone, Debug, PartialEq)]
pub struct DailyTry {
    pub(super) referee: Referee,
    pub notebook: Notebook,
    /// Whether the day had its result before this try began.
    pub is_practice: bool,
    /// Whether it has the screen, and is not put away for later.
    pub is_open: bool,
    par: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DailyAction {
    /// Goes back to the try at this day's puzzle, or else starts one. It names the day that its
    /// button showed, which may no longer be today.
    Open(Day),
    /// Follows a finished try with a new one at this day's puzzle.
    TryAgain(Day),
    /// Puts the open try away as it stands.
    Close,
    Cross(Seat, Habit, bool),
    Name(Seat, Habit),
    /// Ends a practice, or a try that has only its last names left.
    GiveUp,
}

impl DailyTries {
    pub fn open(&self) -> Option<&DailyTry> {
        self.0.iter().find(|it| it.is_open)
    }

    pub(super) fn open_mut(&mut self) -> Option<&mut DailyTry> {
        self.0.iter_mut().find(|it| it.is_open)
    }

    /// The latest other day whose try has begun, and will count once it is finished.
    pub fn unfinished_day(&self, today: Day) -> Option<Day> {
        self.0
            .iter()
            .filter(|it| !it.is_open && it.day() != today && it.is_worth_keeping())
            .map(DailyTry::day)
            .max()
    }

    pub(super) fn reduce(
        &mut self,
        action: DailyAction,
        calendar: &Calendar,
        context: &mut Context,
    ) {
        context.must_save = true;
        match (action, self.open_mut()) {
            (DailyAction::Cross(seat, habit, is_crossed), Some(it)) => {
                it.notebook.cross(seat, habit, is_crossed);
            }
            (DailyAction::Name(seat, habit), Some(it)) => it.name(seat, habit, context),
            (DailyAction::GiveUp, Some(it)) if it.may_give_up() => {
                it.notebook.give_up();
                context.finishes.extend(it.result().map(Finish::Daily));
            }
            (DailyAction::Close, Some(it)) => (it.is_open, context.is_restored) = (false, true),
            (DailyAction::TryAgain(day), _) => {
                self.0.retain(|it| it.day() != day || !it.is_finished());
                self.go_to(day, calendar, context);
            }
            (DailyAction::Open(day), _) => self.go_to(day, calendar, context),
            (
                DailyAction::Cross(..)
                | DailyAction::Name(..)
                | DailyAction::GiveUp
                | DailyAction::Close,
                _,
            ) => {}
        }
    }

    fn go_to(&mut self, day: Day, calendar: &Calendar, context: &mut Context) {
        // A later day's result is kept for somebody who goes back to finish an earlier one.
        self.0.retain(|it| it.day() >= day || it.is_worth_keeping());
        self.0.iter_mut().for_each(|it| it.is_open = it.day() == day);
        if self.open().is_none() {
            self.0.extend(DailyTry::new(
                day,
                calendar.result(day).is_some(),
                context.outside.random,
            ));
        }
        // A new game is announced, and may have a lesson.
        context.is_restored = self.open().is_none_or(|it| it.view().rounds_played() > 0);
    }
}

impl DailyTry {
    fn new(day: Day, is_practice: bool, random: &mut dyn Rng) -> Option<Self> {
        let (referee, par) = (Referee::for_daily(day, random)?, Puzzle::of(day).par());
        Some(Self { referee, notebook: Notebook::default(), is_practice, is_open: true, par })
    }

    /// `None` if that game is no try at the Daily.
    pub fn restore(
        day: Day,
        game: Showdown,
        notebook: Notebook,
        is_practice: bool,
        is_open: bool,
    ) -> Option<Self> {
        let (referee, par) = (Referee::resume_daily(day, game)?, Puzzle::of(day).par());
        Some(Self { referee, notebook, is_practice, is_open, par })
    }

    /// Whose puzzle it is, however late it is finished.
    pub fn day(&self) -> Day {
        self.referee.occasion().day().expect("its referee is a Daily's")
    }

    pub const fn par(&self) -> u32 {
        self.par
    }

    pub fn game(&self) -> &Showdown {
        let Some(AnyGame::Showdown(game)) = self.referee.game() else {
            unreachable!("a Daily's referee always has its Showdown");
        };
        game
    }

    pub fn view(&self) -> &ShowdownView {
        self.game().view()
    }

    pub fn is_finished(&self) -> bool {
        self.notebook.solution(self.view()).is_some()
    }

    pub fn may_give_up(&self) -> bool {
        !self.is_finished() && (self.is_practice || daily::is_decided(self.view()))
    }

    /// The opponents who have been named.
    pub(super) fn unmasked(&self) -> Vec<Seat> {
        let named =
            self.notebook.cases().filter(|(_, case)| matches!(case.state, CaseState::Named(_)));
        named.map(|(seat, _)| seat).collect()
    }

    fn is_worth_keeping(&self) -> bool {
        !(self.is_finished() || self.is_practice || self.view().rounds_played() == 0)
    }

    fn name(&mut self, seat: Seat, habit: Habit, context: &mut Context) {
        let mut notebook = self.notebook.clone();
        if let Some(is_right) = notebook.name(&Puzzle::of(self.day()), self.view(), seat, habit) {
            self.notebook = notebook;
            context.play(if is_right { Cue::Point } else { Cue::Topple });
            context.finishes.extend(self.result().map(Finish::Daily));
        }
    }

    /// `None` until it is finished.
    pub fn result(&self) -> Option<DayResult> {
        let verdict =
            Verdict::Puzzle { solution: self.notebook.solution(self.view())?, par: self.par };
        Some(DayResult { day: self.day(), verdict, marks: daily::marks(self.view()) })
    }
}
