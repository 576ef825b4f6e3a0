//! Prints how often each way of playing wins the Daily. An argument gives the number of days.

mod naming;
mod routine;

use std::{env, process::ExitCode};

use daily::{Day, Detective, PLAYER, Puzzle, is_decided};
use game_logic::{
    ComputerSeed, Entrant, GameId, Name, Personality, PublicView, UnicodeTables,
    showdown::{Pick, ShowdownView},
};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use routine::Routine;

const YEAR: u32 = 365;
/// How often each day is played by the players whose choices vary.
const TRIES: u64 = 20;

/// One try at a day.
struct Try {
    is_won: bool,
    rounds: u32,
}

fn play(day: Day, mut player: impl FnMut(&ShowdownView) -> Pick) -> Try {
    let puzzle = Puzzle::of(day);
    let entrant = Entrant::new(Name::new("Player", &UnicodeTables).expect("it is a valid name"));
    let mut game = puzzle.start(GameId::new(0), vec![entrant; 4]).expect("four can play");
    while !is_decided(game.view()) {
        let (moment, pick) = (game.view().moment(), player(game.view()));
        puzzle.play_round(&mut game, moment, pick).expect("the player keeps to the rules");
    }
    Try { is_won: game.view().winner() == Some(PLAYER), rounds: game.view().rounds_played() }
}

fn days(count: u32) -> impl Iterator<Item = Day> {
    (Day::FIRST.0..).map(Day).take(count as usize)
}

/// Each day's tries, with a seed for each.
fn tries(count: u32, play: impl Fn(Day, u64) -> Try) -> Vec<Vec<Try>> {
    let seeds = |day: Day| (0..TRIES).map(move |at| u64::from(day.0) * TRIES + at);
    days(count).map(|day| seeds(day).map(|seed| play(day, seed)).collect()).collect()
}

/// A first try.
fn inferring(day: Day, seed: u64) -> Try {
    let (mut detective, mut rng) = (Detective::new(), ChaCha8Rng::seed_from_u64(seed));
    play(day, |view| {
        detective.observe(view);
        detective.pick(view, || rng.random())
    })
}

fn random(day: Day, seed: u64) -> Try {
    play(day, |view| Personality::Wildcard.pick(view, PLAYER, ComputerSeed::new(seed)))
}

fn percent_won<'a>(tries: impl IntoIterator<Item = &'a Try>) -> f64 {
    let (won, all) =
        tries.into_iter().fold((0, 0), |it, one| (it.0 + u32::from(one.is_won), it.1 + 1));
    100.0 * f64::from(won) / f64::from(all)
}

/// The routine of that many moves that wins most.
fn best_routine(count: u32, length: u32) -> (f64, Routine) {
    let scored = Routine::all(length).map(|routine| {
        let tries: Vec<_> = days(count).map(|day| play(day, |view| routine.pick(view))).collect();
        (percent_won(&tries), routine)
    });
    scored.max_by(|a, b| a.0.total_cmp(&b.0)).expect("every length has a routine")
}

/// The most tries that any day takes to win after a lost first one, or `None` if one is never won.
fn most_tries(count: u32) -> Option<usize> {
    let days = tries(count, |day, seed| {
        let mut detective = Detective::after_losing(Puzzle::of(day).habits());
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        play(day, |view| {
            detective.observe(view);
            detective.pick(view, || rng.random())
        })
    });
    days.iter().try_fold(2, |most, day| Some(most.max(day.iter().position(|it| it.is_won)? + 2)))
}

/// The number of rounds at the 5th, 50th and 95th percentiles.
fn lengths(days: &[Vec<Try>]) -> [u32; 3] {
    let mut rounds: Vec<_> = days.iter().flatten().map(|it| it.rounds).collect();
    rounds.sort_unstable();
    [5, 50, 95].map(|percentile| rounds[rounds.len() * percentile / 100])
}

fn main() -> ExitCode {
    let Ok(count @ 1..) = env::args().nth(1).map_or(Ok(YEAR), |days| days.parse()) else {
        eprintln!("error: the argument is a number of days, from 1");
        return ExitCode::from(2);
    };
    println!("{count} days from the first");
    let (inferred, random) = (tries(count, inferring), tries(count, random));
    for (name, days, goal) in
        [("Inferring", &inferred, "75% or more"), ("Random", &random, "30% or less")]
    {
        let (won, [short, median, long]) = (percent_won(days.iter().flatten()), lengths(days));
        println!("{name}: {won:.1}% (goal: {goal}), in {median} rounds, 90% in {short} to {long}");
    }
    for length in 1..=Routine::LONGEST {
        let (won, routine) = best_routine(count, length);
        println!("The best cycle of {length}: {won:.1}% (goal: 45% or less), {routine}");
    }
    match most_tries(count) {
        Some(most) => {
            println!("After losing the first try, inferring wins every day by try {most}");
        }
        None => println!("Inferring loses all {TRIES} tries at some day"),
    }
    let mut pars: Vec<_> = days(count).map(|day| Puzzle::of(day).par()).collect();
    pars.sort_unstable();
    println!("Par: {} to {}, median {}", pars[0], pars[pars.len() - 1], pars[pars.len() / 2]);
    println!(
        "Naming at random makes par on {:.2}% of days (goal: under 2%)",
        naming::percent_at_par(count)
    );
    ExitCode::SUCCESS
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn inferring_wins_most_days_at_once_and_every_day_in_a_few_tries() {
        let days = tries(YEAR, inferring);
        assert!(percent_won(days.iter().flatten()) >= 75.0);
        assert!(most_tries(YEAR).is_some_and(|most| most <= 5));
        assert!((8..=12).contains(&lengths(&days)[1]));
    }

    #[test]
    fn naming_at_random_seldom_makes_par() {
        let percent = naming::percent_at_par(YEAR);
        assert!(percent > 0.0 && percent < 2.0, "{percent}%");
    }

    #[test]
    fn random_play_seldom_wins() {
        assert!(percent_won(tries(YEAR, random).iter().flatten()) <= 30.0);
    }

    #[test]
    fn no_move_or_cycle_of_three_wins_often() {
        let (won, routine) = best_routine(YEAR, 3);
        assert!(won <= 45.0, "{routine} wins {won}%");
    }
}
