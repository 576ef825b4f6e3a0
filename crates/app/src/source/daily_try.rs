//! A try at the Daily. It lies beside whatever else this device has, and so costs no other game.

use daily::{Day, PLAYER};
use game_logic::{
    PublicView,
    showdown::{Showdown, ShowdownView},
};
use rand::Rng;
use referee::{AnyGame, Referee};

use crate::DayResult;

#[derive(Clone, Debug, PartialEq)]
pub struct DailyTry {
    pub(super) referee: Referee,
    /// Whether the day had its result before this try began.
    pub is_practice: bool,
    /// Whether it has the screen, and is not put away for later.
    pub is_open: bool,
}

/// Each names the day that its button showed, which may no longer be today.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DailyAction {
    /// Goes back to the try at this day's puzzle, or else starts one.
    Open(Day),
    /// Follows a finished try with a new one at this day's puzzle.
    TryAgain(Day),
    /// Puts the try away as it stands.
    Close,
}

impl DailyTry {
    pub(super) fn new(day: Day, is_practice: bool, random: &mut dyn Rng) -> Option<Self> {
        Some(Self { referee: Referee::for_daily(day, random)?, is_practice, is_open: true })
    }

    /// `None` if that game is no try at the Daily.
    pub fn restore(day: Day, game: Showdown, is_practice: bool, is_open: bool) -> Option<Self> {
        Some(Self { referee: Referee::resume_daily(day, game)?, is_practice, is_open })
    }

    /// Whose puzzle it is, however late it is finished.
    pub fn day(&self) -> Day {
        self.referee.occasion().day().expect("its referee is a Daily's")
    }

    pub fn game(&self) -> &Showdown {
        let Some(AnyGame::Showdown(game)) = self.referee.game() else {
            unreachable!("a Daily's referee always has its Showdown");
        };
        game
    }

    pub fn view(&self) -> &ShowdownView {
        self.game().view()
    }

    pub fn is_finished(&self) -> bool {
        daily::is_decided(self.view())
    }

    /// Another day's is only worth finishing if it has begun and will count.
    pub(super) fn is_worth_resuming(&self, today: Day) -> bool {
        self.day() == today
            || !(self.is_finished() || self.is_practice || self.view().rounds_played() == 0)
    }

    pub(super) fn result(&self) -> DayResult {
        let (is_won, marks) = (self.view().winner() == Some(PLAYER), daily::marks(self.view()));
        DayResult { day: self.day(), is_won, marks }
    }
}
