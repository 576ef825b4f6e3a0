//! The Daily, in words.

use daily::{Habit, Mark};

use super::Message;
use app::DayResult;

pub fn habit(habit: Habit) -> [Message; 2] {
    [say!(habit_name, habit = habit.key()), say!(habit_tell, habit = habit.key())]
}

pub fn verdict(is_won: bool, rounds: usize) -> Message {
    if is_won { say!(daily_won, rounds = rounds) } else { say!(daily_lost, rounds = rounds) }
}

/// The lines to send to a friend. They name no habit and no move.
pub fn summary(result: &DayResult, link: Option<String>) -> String {
    let symbol = |mark: &Mark| match mark {
        Mark::Won => '🟩',
        Mark::Even => '🟨',
        Mark::Lost => '🟥',
        Mark::Ghost => '👻',
    };
    let lines = [
        say!(daily_heading, number = result.day.number()).text(),
        verdict(result.is_won, result.marks.len()).text(),
        result.marks.iter().map(symbol).collect(),
    ];
    lines.into_iter().chain(link).collect::<Vec<_>>().join("\n")
}
