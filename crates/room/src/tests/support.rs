//! Players, games and comparisons.

use game_logic::*;

use crate::{Request, random::derive};

pub const START: u64 = 1_800_000_000_000;
pub const TICK: u64 = 250;

pub fn person(name: &str) -> Entrant {
    Entrant::new(Name::new(name, &UnicodeTables).unwrap())
}

pub fn seed(number: u64) -> [u8; 32] {
    derive("test", &[&number.to_le_bytes()])
}

pub fn new_game(setup: Setup, number: u64) -> Game {
    let seeds = Seeds::new(DiceSeed::new(seed(number)), ComputerSeed::new(number));
    Game::new(GameId::new(number), setup, seeds)
}

pub fn acting(view: &View) -> Option<Seat> {
    match view.phase() {
        Phase::Turn(seat) => Some(seat),
        Phase::Won(_) => None,
    }
}

pub fn attack_next(view: &View) -> Action {
    Action::Attack(view.opponents().next().unwrap())
}

/// Plays what the host yields, which must be legal.
pub fn play(game: &mut Option<Game>, request: Request) {
    game.as_mut().unwrap().play(request.moment, request.action).unwrap();
}

/// Everything but the id, which differs between devices.
pub fn public(view: &View) -> (&[SeatView], &[Event], Phase, Rules, Seat) {
    (view.seats(), view.history(), view.phase(), view.rules(), view.first_seat())
}
