//! The Daily's screens and its notebook, and the buttons that lead to its puzzles.

use std::rc::Rc;

use daily::{CaseState, Day, Habit, Notebook};
use game_logic::Seat;

use super::Offering;
use crate::{
    Calendar, Control, DailyAction, DailyTry, Dialog, Offers, RoundTable, Verdict, parts::Parts,
};

/// What is shown of the try that has the screen, beside its game.
#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    pub day: Day,
    pub today: Day,
    pub is_practice: bool,
    pub par: u32,
    pub notebook: Notebook,
}

/// The fight is over, and some masks are still on.
#[derive(Clone, Debug, PartialEq)]
pub struct LastNamesModel {
    pub table: RoundTable,
    pub sheet: Sheet,
    pub offers: Offers,
}

/// A finished try.
#[derive(Clone, Debug, PartialEq)]
pub struct DailyModel {
    pub table: RoundTable,
    pub sheet: Sheet,
    pub verdict: Verdict,
    pub calendar: Rc<Calendar>,
    pub offers: Offers,
}

impl Sheet {
    pub(super) fn of(daily_try: &DailyTry, parts: &Parts) -> Self {
        Self {
            day: daily_try.day(),
            today: parts.interface.today(),
            is_practice: daily_try.is_practice,
            par: daily_try.par(),
            notebook: daily_try.notebook.clone(),
        }
    }
}

impl LastNamesModel {
    pub(super) fn new(table: RoundTable, daily_try: &DailyTry, parts: &Parts) -> Self {
        let offering = &mut Offering::new(None, None);
        offer_beside_try(daily_try, parts, offering);
        Self { table, sheet: Sheet::of(daily_try, parts), offers: offering.take() }
    }
}

impl DailyModel {
    /// `verdict` is the try's own, which the calendar's replaces for the try that counted.
    pub(super) fn new(
        table: RoundTable,
        daily_try: &DailyTry,
        verdict: Verdict,
        parts: &Parts,
    ) -> Self {
        let (sheet, calendar) = (Sheet::of(daily_try, parts), parts.records.calendar.clone());
        let offering = &mut Offering::new(None, None);
        if sheet.day == sheet.today {
            offering.add(Control::Practise, DailyAction::TryAgain(sheet.day));
        }
        offer_days(parts, offering);
        offering.add(Control::CloseDaily, DailyAction::Close);
        let counted =
            calendar.result(sheet.day).filter(|_| !sheet.is_practice).map(|it| it.verdict);
        Self {
            table,
            verdict: counted.unwrap_or(verdict),
            sheet,
            calendar,
            offers: offering.take(),
        }
    }
}

/// Today's puzzle, unless that is on the screen.
pub(super) fn offer_today(parts: &Parts, offering: &mut Offering) {
    let today = parts.interface.today();
    if parts.source.open_try().is_none_or(|it| it.day() != today) {
        offering.add(Control::Daily(today), DailyAction::Open(today));
    }
}

/// The same, and an earlier day's while a try at that is unfinished.
pub(super) fn offer_days(parts: &Parts, offering: &mut Offering) {
    offer_today(parts, offering);
    if let Some(day) = parts.source.daily_tries.unfinished_day(parts.interface.today()) {
        offering.add(Control::FinishDaily(day), DailyAction::Open(day));
    }
}

/// Each opponent's notes, and the ways out of a try that is under way.
pub(super) fn offer_beside_try(daily_try: &DailyTry, parts: &Parts, offering: &mut Offering) {
    for (seat, _) in daily_try.notebook.cases() {
        offering.open(Control::Case(seat), Dialog::Case(seat));
    }
    if daily_try.may_give_up() {
        offering.add(Control::GiveUp, DailyAction::GiveUp);
    }
    offer_today(parts, offering);
}

/// `None` once the try is finished.
pub(super) fn offer_case(daily_try: &DailyTry, seat: Seat, offering: &mut Offering) -> Option<()> {
    let case = daily_try.notebook.case(seat).filter(|_| !daily_try.is_finished())?;
    for habit in Habit::ALL
        .into_iter()
        .filter(|it| case.state == CaseState::Open && !case.wrong.contains(it))
    {
        offering.add(
            Control::Cross(habit),
            DailyAction::Cross(seat, habit, !case.crossed.contains(&habit)),
        );
        if daily_try.notebook.may_name(daily_try.view(), seat, habit) {
            offering.add(Control::Name(habit), DailyAction::Name(seat, habit));
        }
    }
    Some(())
}
