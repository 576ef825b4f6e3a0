//! The Daily's tries and calendar, as one line. A habit is stored as its place in [`Habit::ALL`],
//! which the days depend on too.

use daily::{CaseState, Day, Habit, Mark, Notebook, Solution};
use game_logic::showdown::Showdown;
use referee::line;
use serde::{Deserialize, Serialize};

use crate::{Calendar, DailyTries, DailyTry, DayResult};

pub const PREFIX: &str = "los-daily2.";

/// A mark is stored as its place here.
const MARKS: [Mark; 4] = [Mark::Won, Mark::Even, Mark::Lost, Mark::Ghost];

#[derive(Serialize, Deserialize)]
pub struct Stored {
    pub tries: Vec<Try>,
    /// Each with its day and its marks.
    pub results: Vec<(u32, Verdict, Vec<u8>)>,
}

#[derive(Serialize, Deserialize)]
pub struct Try {
    pub day: u32,
    pub game: String,
    pub is_practice: bool,
    pub is_open: bool,
    pub cases: [Case; 3],
}

#[derive(Serialize, Deserialize)]
pub struct Case {
    pub crossed: Vec<u8>,
    pub wrong: Vec<u8>,
    pub state: State,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum State {
    Open,
    Named(u8),
    Missed,
}

#[derive(Serialize, Deserialize)]
pub enum Verdict {
    Fight { is_won: bool },
    Solved { score: u32, par: u32 },
    Unsolved { named: u32, par: u32 },
}

/// `None` if the Daily has never been opened.
pub fn write(tries: &DailyTries, calendar: &Calendar) -> Option<String> {
    let stored_try = |it: &DailyTry| Try {
        day: it.day().0,
        game: it.game().save(),
        is_practice: it.is_practice,
        is_open: it.is_open,
        cases: it.notebook.0.each_ref().map(Case::of),
    };
    let result = |it: &DayResult| (it.day.0, it.verdict.into(), places(&it.marks, &MARKS));
    let stored = Stored {
        tries: tries.0.iter().map(stored_try).collect(),
        results: calendar.results().iter().map(result).collect(),
    };
    (!stored.tries.is_empty() || !stored.results.is_empty()).then(|| line::write(PREFIX, &stored))
}

pub fn read(text: &str) -> Option<(DailyTries, Calendar)> {
    let Stored { tries, results } = line::read(PREFIX, text)?;
    let mut calendar = Calendar::default();
    for (day, verdict, marks) in results {
        calendar.count(DayResult {
            day: Day(day),
            verdict: verdict.into(),
            marks: at_places(&marks, &MARKS)?,
        });
    }
    let open = |Try { day, game, is_practice, is_open, cases: [a, b, c] }| {
        let notebook = Notebook([a.open()?, b.open()?, c.open()?]);
        DailyTry::restore(Day(day), Showdown::load(&game).ok()?, notebook, is_practice, is_open)
    };
    Some((DailyTries(tries.into_iter().map(open).collect::<Option<_>>()?), calendar))
}

fn place<T: PartialEq>(value: &T, list: &[T]) -> u8 {
    list.iter().take_while(|&other| other != value).count() as u8
}

fn places<T: PartialEq>(values: &[T], list: &[T]) -> Vec<u8> {
    values.iter().map(|value| place(value, list)).collect()
}

fn at_places<T: Copy>(places: &[u8], list: &[T]) -> Option<Vec<T>> {
    places.iter().map(|&place| list.get(usize::from(place)).copied()).collect()
}

impl Case {
    fn of(case: &daily::Case) -> Self {
        let state = match case.state {
            CaseState::Open => State::Open,
            CaseState::Named(habit) => State::Named(place(&habit, &Habit::ALL)),
            CaseState::Missed => State::Missed,
        };
        Self {
            crossed: places(&case.crossed, &Habit::ALL),
            wrong: places(&case.wrong, &Habit::ALL),
            state,
        }
    }

    fn open(self) -> Option<daily::Case> {
        let state = match self.state {
            State::Open => CaseState::Open,
            State::Named(place) => CaseState::Named(*Habit::ALL.get(usize::from(place))?),
            State::Missed => CaseState::Missed,
        };
        Some(daily::Case {
            crossed: at_places(&self.crossed, &Habit::ALL)?,
            wrong: at_places(&self.wrong, &Habit::ALL)?,
            state,
        })
    }
}

impl From<crate::Verdict> for Verdict {
    fn from(verdict: crate::Verdict) -> Self {
        match verdict {
            crate::Verdict::Fight { is_won } => Self::Fight { is_won },
            crate::Verdict::Puzzle { solution: Solution::Solved { score }, par } => {
                Self::Solved { score, par }
            }
            crate::Verdict::Puzzle { solution: Solution::Unsolved { named }, par } => {
                Self::Unsolved { named, par }
            }
        }
    }
}

impl From<Verdict> for crate::Verdict {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Fight { is_won } => Self::Fight { is_won },
            Verdict::Solved { score, par } => {
                Self::Puzzle { solution: Solution::Solved { score }, par }
            }
            Verdict::Unsolved { named, par } => {
                Self::Puzzle { solution: Solution::Unsolved { named }, par }
            }
        }
    }
}
