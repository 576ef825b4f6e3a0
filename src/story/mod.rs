//! What can be told about a game from its public history.

mod awards;
#[cfg(test)]
pub mod tests;
mod timeline;

pub use awards::{Award, Feat, awards};
pub use timeline::{Period, timeline};

use game_logic::{Event, Seat, Turn, View};

/// Where in the history this seat's last turn is, or 0 before its first.
pub fn last_turn_index(view: &View, seat: Seat) -> usize {
    let is_own = |event: &Event| event.turn().is_some_and(|turn| turn.attacker == seat);
    view.history().iter().rposition(is_own).unwrap_or(0)
}

/// The turn that killed or destroyed this seat.
pub fn fatal_turn(view: &View, seat: Seat) -> Option<&Turn> {
    view.turns().rev().find(|turn| turn.target == seat).filter(|turn| turn.outcome.is_kill())
}

/// Counted from 1. It is final once the seat is out.
pub fn place(view: &View, seat: Seat) -> usize {
    1 + view.finishing_order().iter().take_while(|&&other| other != seat).count()
}
