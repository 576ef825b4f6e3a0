//! What a ghost can hope for, and why nothing came of a guess.

use app::RoundTable;
use game_logic::{
    Seat, Status,
    showdown::{LAST_RISING_ROUND, Pick, RIGHT_GUESSES_TO_RISE, Round, ShowdownEvent},
};
use referee::{GHOST_SECONDS, Wait};

use super::{Message, Names};

pub fn prospects(table: &RoundTable, ghost: Seat) -> Message {
    match table.guesses_to_rise(ghost) {
        Some(guesses) if table.is_in_cup() => {
            say!(ghost_rising_cup, guesses = u16::from(guesses), round = LAST_RISING_ROUND)
        }
        Some(guesses) => {
            say!(ghost_rising, guesses = u16::from(guesses), round = LAST_RISING_ROUND)
        }
        None if table.is_in_cup() => say!(ghost_no_rising_cup),
        None => say!(ghost_no_rising),
    }
}

/// How long this ghost has, where that is not simply the round's clock.
pub fn time(table: &RoundTable, ghost: Seat) -> Option<Message> {
    match table.time_limit().map(|limit| limit.wait) {
        Some(Wait::Guesses { .. }) => Some(say!(ghost_hurry, seconds = GHOST_SECONDS)),
        _ if !table.is_in_room() || table.shares_a_device(ghost) => None,
        _ => Some(say!(ghost_time, seconds = GHOST_SECONDS)),
    }
}

/// `None` if they were no ghost in that round, or its other facts tell what their guess did.
pub fn fruitless_guess(table: &RoundTable, round: &Round, ghost: Seat) -> Option<Message> {
    let player = table.player(ghost);
    match round.picks[ghost.index()] {
        None if table[ghost].status() == Status::Left => None,
        None if has_picked(table, round, ghost) => Some(say!(guess_none, player = player)),
        None => Some(say!(guess_missed, player = player)),
        Some(Pick::Guess(seat, _)) if !is_right(round, ghost) => {
            Some(say!(guess_wrong, player = player, target = table.player(seat)))
        }
        Some(_) => {
            would_have_risen(table, round, ghost).then(|| say!(rising_too_late, player = player))
        }
    }
}

fn is_right(round: &Round, ghost: Seat) -> bool {
    matches!(round.picks[ghost.index()], Some(Pick::Guess(seat, guessed)) if round.thrown(seat) == Some(guessed))
}

/// Whether they pressed anything while that round was open.
fn has_picked(table: &RoundTable, round: &Round, ghost: Seat) -> bool {
    let mut by_round = table.history().split(|event| event.round().is_some());
    by_round
        .nth(round.number as usize - 1)
        .is_some_and(|events| events.contains(&ShowdownEvent::Picked(ghost)))
}

/// Whether this guess would have raised them, had the game not ended with it.
fn would_have_risen(table: &RoundTable, round: &Round, ghost: Seat) -> bool {
    let so_far = table.rounds().take(round.number as usize).filter(|it| is_right(it, ghost));
    is_right(round, ghost)
        && so_far.count() == usize::from(RIGHT_GUESSES_TO_RISE)
        && round.number <= LAST_RISING_ROUND
        && !round.risen.contains(&ghost)
}
