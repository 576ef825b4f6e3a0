//! Prints how often random play and the Tactician win each rung, from the person's seat.

use game_logic::{
    ComputerSeed, DiceSeed, Entrant, Game, GameId, Name, Personality, Phase, Seat, Seeds, Setup,
    UnicodeTables,
};
use ladder::{RUNGS, Rung};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use rayon::prelude::*;

const GAMES: u64 = 2_000;

fn main() {
    println!("{GAMES} games each: random play, the Tactician");
    for rung in RUNGS {
        let [random, careful] =
            [Personality::Wildcard, Personality::Tactician].map(|climber| share_won(rung, climber));
        println!("{:<18} {random:5.1}% {careful:5.1}%", rung.key);
    }
}

/// The climber is seated as a person, so that the opponents do not know its habits.
fn share_won(rung: &Rung, climber: Personality) -> f64 {
    let name = Name::new("Player", &UnicodeTables).expect("it is a valid name");
    let opponents = rung.opponents.iter().map(|opponent| Some(opponent.personality));
    let seats = [None].into_iter().chain(opponents);
    let entrants = seats.map(|computer| Entrant::new(name.clone()).with_computer(computer));
    let setup = Setup::new(entrants.collect(), rung.rules).expect("a rung has opponents");
    let is_won = |&seed: &u64| {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let seeds = Seeds::new(DiceSeed::new(rng.random()), ComputerSeed::new(rng.random()));
        let own_seed = ComputerSeed::new(rng.random());
        let mut game = Game::new(GameId::new(0), setup.clone(), seeds);
        while game.view()[Seat::new(0)].is_in_play()
            && let Some(action) =
                game.computer_move().or_else(|| climber.choose_action(game.view(), own_seed))
        {
            game.play(game.view().moment(), action).expect("computer players keep to the rules");
        }
        game.view().phase() == Phase::Won(Seat::new(0))
    };
    100.0 * (0..GAMES).into_par_iter().filter(is_won).count() as f64 / GAMES as f64
}
