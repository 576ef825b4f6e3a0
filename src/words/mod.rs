//! The sentences that players read, apart from the labels of controls. Each is a function of
//! names, settings and public history alone.

pub mod commentary;
pub mod ending;
pub mod house_rules;
pub mod how_to_play;
pub mod problems;
pub mod questions;
mod sentence;
#[cfg(test)]
mod tests;
pub mod turn;

use game_logic::SeatView;

pub use sentence::{Part, Sentence};

use crate::state::SOLO_NAME;

/// The person in a solo game takes other verbs.
fn is_you(seat: &SeatView) -> bool {
    seat.name().as_str() == SOLO_NAME
}

/// "1 kill", "2 kills".
pub fn count(number: u32, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}
