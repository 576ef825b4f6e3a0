//! A player who names at random. Waiting only adds to its score, so it names after the first round.

use daily::{Day, Habit, Notebook, PLAYER, Puzzle, Solution};
use game_logic::{
    ComputerSeed, Entrant, GameId, Name, Personality, PublicView, Seat, UnicodeTables,
};
use rand::{SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};

use crate::{TRIES, days};

pub fn percent_at_par(count: u32) -> f64 {
    let at_par = |day: Day| {
        let par = Puzzle::of(day).par();
        (0..TRIES).filter(|at| score(day, u64::from(day.0) * TRIES + at) <= par).count()
    };
    100.0 * days(count).map(at_par).sum::<usize>() as f64 / (f64::from(count) * TRIES as f64)
}

fn score(day: Day, seed: u64) -> u32 {
    let (puzzle, mut rng) = (Puzzle::of(day), ChaCha8Rng::seed_from_u64(seed));
    let entrant = Entrant::new(Name::new("Player", &UnicodeTables).expect("it is a valid name"));
    let mut game = puzzle.start(GameId::new(0), vec![entrant; 4]).expect("four can play");
    let (moment, pick) = (
        game.view().moment(),
        Personality::Wildcard.pick(game.view(), PLAYER, ComputerSeed::new(seed)),
    );
    puzzle.play_round(&mut game, moment, pick).expect("the player keeps to the rules");

    let (mut notebook, mut habits) = (Notebook::default(), Habit::ALL);
    for seat in (1..=3).map(Seat::new) {
        habits.shuffle(&mut rng);
        habits.iter().for_each(|&habit| _ = notebook.name(&puzzle, game.view(), seat, habit));
    }
    match notebook.solution(game.view()) {
        Some(Solution::Solved { score }) => score,
        _ => u32::MAX,
    }
}
