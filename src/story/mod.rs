//! What can be told about a game from its public history.

mod awards;
#[cfg(test)]
pub mod tests;
mod timeline;

pub use awards::{Award, Feat, awards};
pub use timeline::{Spell, timeline};

use game_logic::{Event, Seat, View};

/// Where in the history the events since this seat's last turn begin.
pub fn since_last_turn(view: &View, seat: Seat) -> usize {
    let is_own = |event: &Event| event.turn().is_some_and(|turn| turn.attacker == seat);
    view.history().iter().rposition(is_own).map_or(0, |own| own + 1)
}
