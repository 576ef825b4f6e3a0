//! The Daily results that count: the first finished try of each day.

use daily::{Day, Mark, Solution};

#[derive(Clone, Debug, PartialEq)]
pub struct DayResult {
    pub day: Day,
    pub verdict: Verdict,
    pub marks: Vec<Mark>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Puzzle {
        solution: Solution,
        par: u32,
    },
    /// Of a day that was played with no habits to name.
    Fight {
        is_won: bool,
    },
}

impl Verdict {
    pub const fn is_solved(self) -> bool {
        matches!(self, Self::Puzzle { solution: Solution::Solved { .. }, .. })
    }

    pub const fn has_made_par(self) -> bool {
        matches!(self, Self::Puzzle { solution: Solution::Solved { score }, par } if score <= par)
    }
}

/// It has at most one result for a day, whatever the clock does.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Calendar(Vec<DayResult>);

impl Calendar {
    pub fn results(&self) -> &[DayResult] {
        &self.0
    }

    pub fn result(&self, day: Day) -> Option<&DayResult> {
        self.0.iter().find(|result| result.day == day)
    }

    /// How many days have such a verdict.
    pub fn days_with(&self, is_it: fn(Verdict) -> bool) -> usize {
        self.0.iter().filter(|result| is_it(result.verdict)).count()
    }

    pub fn count(&mut self, result: DayResult) {
        if self.result(result.day).is_none() {
            self.0.push(result);
        }
    }

    /// The days in a row that were played. Today does not break it before it is over, and
    /// tomorrow is part of it for someone who has flown west since playing that.
    pub fn streak(&self, today: Day) -> usize {
        let is_played = |day: &u32| self.result(Day(*day)).is_some();
        let recent = today.0.saturating_sub(1)..=today.0.saturating_add(1);
        recent
            .rev()
            .find(is_played)
            .map_or(0, |last| (0..=last).rev().take_while(is_played).count())
    }
}
