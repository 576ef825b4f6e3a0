//! Prints how often random play and the Tactician win each rung, from the person's seat.

use game_logic::{
    ComputerSeed, DiceSeed, Entrant, Game, GameId, Name, Personality, PublicView, Seat, Seeds,
    Setup, UnicodeTables, showdown::Showdown,
};
use ladder::{RUNGS, Rung};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use rayon::prelude::*;

const GAMES: u64 = 2_000;
const CLIMBER: Seat = Seat::new(0);

fn main() {
    println!("{GAMES} games each: random play, the Tactician");
    for rung in RUNGS {
        let [random, careful] = [Personality::Wildcard, Personality::Tactician].map(|climber| {
            let wins = (0..GAMES).into_par_iter().filter(|&seed| is_won(rung, climber, seed));
            100.0 * wins.count() as f64 / GAMES as f64
        });
        println!("{:<18} {random:5.1}% {careful:5.1}%", rung.key);
    }
}

/// The climber is seated as a person, so that the opponents do not know its habits.
fn is_won(rung: &Rung, climber: Personality, seed: u64) -> bool {
    let name = Name::new("Player", &UnicodeTables).expect("it is a valid name");
    let opponents = rung.opponents.iter().map(|opponent| Some(opponent.play.personality()));
    let seats = [None].into_iter().chain(opponents);
    let entrants =
        seats.map(|computer| Entrant::new(name.clone()).with_computer(computer)).collect();
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let seeds = Seeds::new(DiceSeed::new(rng.random()), ComputerSeed::new(rng.random()));
    let own_seed = ComputerSeed::new(rng.random());

    let Some(rules) = rung.rules else {
        let mut game =
            Showdown::new(GameId::new(0), entrants, seeds).expect("a rung has opponents");
        while game.view().winner().is_none() {
            let (moment, pick) =
                (game.view().moment(), climber.pick(game.view(), CLIMBER, own_seed));
            game.pick(moment, CLIMBER, pick).expect("computer players keep to the rules");
            game.close_or(moment, |view, seat| rung.habitual_pick(view, seat))
                .expect("so do habits");
        }
        return game.view().winner() == Some(CLIMBER);
    };
    let mut game = Game::new(
        GameId::new(0),
        Setup::new(entrants, rules).expect("a rung has opponents"),
        seeds,
    );
    while game.view()[CLIMBER].is_in_play()
        && let Some(action) =
            game.computer_move().or_else(|| climber.choose_action(game.view(), own_seed))
    {
        game.play(game.view().moment(), action).expect("computer players keep to the rules");
    }
    game.view().winner() == Some(CLIMBER)
}
