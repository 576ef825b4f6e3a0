use game_logic::{
    PublicView, Seat,
    showdown::{Round, ShowdownView},
};

use crate::{PLAYER, habit::lands};

/// How a round went for the player. Any move can earn any of the first three, so a row of marks
/// can be shared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// They hit someone, and were not hurt.
    Won,
    /// They hit someone and were hurt, or neither.
    Even,
    /// They were hurt, and hit nobody.
    Lost,
    /// They were a ghost, whether or not they guessed.
    Ghost,
}

/// One for each round, oldest first.
pub fn marks(view: &ShowdownView) -> Vec<Mark> {
    view.rounds().map(mark).collect()
}

fn mark(round: &Round) -> Mark {
    match (lands(round, PLAYER), round.fate(PLAYER).is_some()) {
        _ if round.thrown(PLAYER).is_none() => Mark::Ghost,
        (true, false) => Mark::Won,
        (false, true) => Mark::Lost,
        _ => Mark::Even,
    }
}

/// Whether the fight is over: the game is, or the player is out and can no longer rise.
pub fn is_decided(view: &ShowdownView) -> bool {
    view.winner().is_some() || is_out_for_good(view, PLAYER)
}

pub(crate) fn can_throw_again(view: &ShowdownView, seat: Seat) -> bool {
    !is_decided(view) && !is_out_for_good(view, seat)
}

fn is_out_for_good(view: &ShowdownView, seat: Seat) -> bool {
    !view[seat].is_in_play() && view.guesses_to_rise(seat).is_none()
}
