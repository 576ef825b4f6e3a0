//! Games for the unit tests, which unlike those in `tests/` can see health.

use crate::{
    ComputerSeed, DiceSeed, Entrant, Game, GameId, Name, Personality, Rules, Seeds, Setup,
};

pub(crate) fn game(seats: &[Option<Personality>], rules: Rules, seed: u64) -> Game {
    let entrant = |(number, &computer)| {
        Entrant::new(Name::from_stored(&format!("P{number}")).unwrap()).with_computer(computer)
    };
    let setup = Setup::new(seats.iter().enumerate().map(entrant).collect(), rules).unwrap();
    let mut dice = [0; 32];
    dice[..8].copy_from_slice(&seed.to_le_bytes());
    Game::new(GameId(1), setup, Seeds::new(DiceSeed(dice), ComputerSeed(seed)))
}

/// Plays one computer move. False once there is none.
pub(crate) fn step(game: &mut Game) -> bool {
    let action = game.computer_move();
    action.map(|action| game.play(game.view().moment(), action).unwrap()).is_some()
}

/// Every combination of house rules, the four Classic ones first.
pub(crate) const RULES: [Rules; 8] = {
    let mut all = [Rules::STANDARD; 8];
    let mut bits = 0;
    while bits < all.len() {
        all[bits] = Rules::STANDARD
            .with_quick_game(bits & 1 != 0)
            .with_literal_zombies(bits & 2 != 0)
            .with_brawl(bits & 4 != 0);
        bits += 1;
    }
    all
};
