//! The Daily's line in format 3, which has one try and no names.

use game_logic::showdown::Showdown;
use referee::line;

use super::daily_2::{self, Case, State, Try, Verdict};

const PREFIX: &str = "los-daily1.";

/// The try's day, game, and whether it is practice and is open. Then each result's day, whether it
/// was won, and its marks.
type Stored = (Option<(u32, String, bool, bool)>, Vec<(u32, bool, Vec<u8>)>);

/// A try whose fight was over has been counted, so it has no last names to come.
pub fn upgrade(text: &str) -> Option<String> {
    let (only_try, results): Stored = line::read(PREFIX, text)?;
    let mut tries = Vec::new();
    if let Some((day, game, is_practice, is_open)) = only_try {
        let state = if daily::is_decided(Showdown::load(&game).ok()?.view()) {
            State::Missed
        } else {
            State::Open
        };
        let cases = [(); 3].map(|()| Case { crossed: Vec::new(), wrong: Vec::new(), state });
        tries.push(Try { day, game, is_practice, is_open, cases });
    }
    let results =
        results.into_iter().map(|(day, is_won, marks)| (day, Verdict::Fight { is_won }, marks));
    Some(line::write(daily_2::PREFIX, &daily_2::Stored { tries, results: results.collect() }))
}
