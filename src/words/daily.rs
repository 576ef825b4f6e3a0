//! The Daily, in words.

use app::{DayResult, Sheet, Verdict};
use daily::{Habit, Mark, Solution};

use super::Message;

pub const MARKS: [Mark; 4] = [Mark::Won, Mark::Even, Mark::Lost, Mark::Ghost];

pub fn habit(habit: Habit) -> [Message; 2] {
    [say!(habit_name, habit = habit.key()), say!(habit_tell, habit = habit.key())]
}

/// Which day a try is, and whether it counts.
pub fn standing(&Sheet { day, today, is_practice, .. }: &Sheet) -> Message {
    let number = day.number();
    match is_practice {
        true => say!(daily_practice, number = number),
        false if day == today => say!(daily_today, number = number),
        false => say!(daily_other_day, number = number),
    }
}

pub fn fight(is_won: bool, rounds: usize) -> Message {
    if is_won { say!(daily_won, rounds = rounds) } else { say!(daily_lost, rounds = rounds) }
}

pub fn verdict(verdict: Verdict, rounds: usize) -> Message {
    match verdict {
        Verdict::Puzzle { solution: Solution::Solved { score }, par } => {
            say!(daily_solved, score = score, par = par)
        }
        Verdict::Puzzle { solution: Solution::Unsolved { named }, par } => {
            say!(daily_unsolved, named = named, par = par)
        }
        Verdict::Fight { is_won } => fight(is_won, rounds),
    }
}

/// Each has a shape of its own, as well as a colour.
pub const fn symbol(mark: Mark) -> char {
    match mark {
        Mark::Won => '🟩',
        Mark::Even => '🟡',
        Mark::Lost => '🔻',
        Mark::Ghost => '👻',
    }
}

pub fn meaning(mark: Mark) -> Message {
    match mark {
        Mark::Won => say!(mark_won),
        Mark::Even => say!(mark_even),
        Mark::Lost => say!(mark_lost),
        Mark::Ghost => say!(mark_ghost),
    }
}

/// The lines to send to a friend. They name no habit and no move.
pub fn summary(result: &DayResult, link: Option<String>) -> String {
    let lines = [
        say!(daily_heading, number = result.day.number()).text(),
        verdict(result.verdict, result.marks.len()).text(),
        result.marks.iter().copied().map(symbol).collect(),
    ];
    lines.into_iter().chain(link).collect::<Vec<_>>().join("\n")
}
