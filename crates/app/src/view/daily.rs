//! The Daily's result, and the button that leads to its puzzle.

use std::rc::Rc;

use daily::Day;

use super::Offering;
use crate::{Calendar, Control, DailyAction, DailyTry, Offers, RoundTable, parts::Parts};

#[derive(Clone, Debug, PartialEq)]
pub struct DailyModel {
    pub table: RoundTable,
    pub day: Day,
    pub is_practice: bool,
    pub today: Day,
    pub calendar: Rc<Calendar>,
    pub offers: Offers,
}

impl DailyModel {
    pub(super) fn new(table: RoundTable, daily_try: &DailyTry, parts: &Parts) -> Self {
        let (today, calendar) = (parts.interface.today(), parts.records.calendar.clone());
        let offering = &mut Offering::new(None, None);
        let is_played = calendar.result(today).is_some();
        let again = if is_played { Control::Practise } else { Control::Daily(today) };
        offering.add(again, DailyAction::TryAgain(today));
        offering.add(Control::CloseDaily, DailyAction::Close);
        let (day, is_practice) = (daily_try.day(), daily_try.is_practice);
        Self { table, day, is_practice, today, calendar, offers: offering.take() }
    }
}

/// Today's puzzle, or an earlier day's while a try at that is unfinished.
pub(super) fn offer_day(parts: &Parts, offering: &mut Offering) {
    let day = parts.source.offered_day(parts.interface.today());
    offering.add(Control::Daily(day), DailyAction::Open(day));
}
