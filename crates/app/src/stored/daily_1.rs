//! The Daily's try and calendar, as one line.

use daily::{Day, Mark};
use game_logic::showdown::Showdown;
use referee::line;

use crate::{Calendar, DailyTry, DayResult};

const PREFIX: &str = "los-daily1.";
/// A mark is stored as its place here.
const MARKS: [Mark; 4] = [Mark::Won, Mark::Even, Mark::Lost, Mark::Ghost];

/// The try's day, game, and whether it is practice and is open. Then each result's day, whether it
/// was won, and its marks.
type Stored = (Option<(u32, String, bool, bool)>, Vec<(u32, bool, Vec<u8>)>);

/// `None` if the Daily has never been opened.
pub fn write(daily_try: Option<&DailyTry>, calendar: &Calendar) -> Option<String> {
    let place = |mark: &Mark| MARKS.iter().take_while(|&other| other != mark).count() as u8;
    let result = |it: &DayResult| (it.day.0, it.is_won, it.marks.iter().map(place).collect());
    let stored: Stored = (
        daily_try.map(|it| (it.day().0, it.game().save(), it.is_practice, it.is_open)),
        calendar.results().iter().map(result).collect(),
    );
    (stored.0.is_some() || !stored.1.is_empty()).then(|| line::write(PREFIX, &stored))
}

pub fn read(text: &str) -> Option<(Option<DailyTry>, Calendar)> {
    let (daily_try, results): Stored = line::read(PREFIX, text)?;
    let mut calendar = Calendar::default();
    for (day, is_won, marks) in results {
        let marks = marks.into_iter().map(|place| MARKS.get(usize::from(place)).copied());
        calendar.count(DayResult { day: Day(day), is_won, marks: marks.collect::<Option<_>>()? });
    }
    let Some((day, game, is_practice, is_open)) = daily_try else { return Some((None, calendar)) };
    let daily_try = DailyTry::restore(Day(day), Showdown::load(&game).ok()?, is_practice, is_open)?;
    Some((Some(daily_try), calendar))
}
