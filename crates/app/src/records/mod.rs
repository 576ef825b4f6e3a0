//! What this device remembers of finished games.

mod calendar;
mod hall_of_fame;
mod ladder;

use std::rc::Rc;

use game_logic::Unicode;
use referee::Ending;

pub use self::ladder::{Ladder, Progress};
pub use calendar::{Calendar, DayResult, Verdict};
pub use hall_of_fame::{HallOfFame, PlayerTotals};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Records {
    pub hall_of_fame: Rc<HallOfFame>,
    pub ladder: Ladder,
    pub calendar: Rc<Calendar>,
}

/// A game that this device's referee saw to its end.
pub(crate) enum Finish {
    Game(Ending),
    Rung(usize, Ending),
    Daily(DayResult),
}

impl Records {
    /// The count is stored with the game that it counts, so no reload counts it again.
    pub(crate) fn count(&mut self, finish: Finish, unicode: &dyn Unicode) {
        match finish {
            Finish::Game(ending) => Rc::make_mut(&mut self.hall_of_fame).add_game(&ending, unicode),
            Finish::Rung(rung, ending) => {
                self.ladder.count(rung, &ending);
                self.count(Finish::Game(ending), unicode);
            }
            Finish::Daily(result) => Rc::make_mut(&mut self.calendar).count(result),
        }
    }
}
