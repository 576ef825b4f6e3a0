//! Plays computer players against each other on the real engine, on all cores.

mod contestant;
mod report;
mod tally;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::Parser;
use contestant::Contestant;
use game_logic::Rules;
use indicatif::ProgressBar;

/// Plays games of Last One Standing between computer players. Seat 1 starts every game.
///
/// The same seed gives the same result on any number of cores. Set RAYON_NUM_THREADS to use fewer.
#[derive(Parser)]
#[command(name = "simulate")]
struct Options {
    /// 2 to 300 of wildcard, bully, avenger and tactician, in seat order, separated by commas.
    /// In a Brawl, a seat such as wildcard:jab throws only that punch
    #[arg(long, required = true, value_delimiter = ',')]
    seats: Vec<Contestant>,
    /// How many games to play
    #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// The number that all dice and choices follow from
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// House rule: everyone starts at 50 health
    #[arg(long)]
    quick: bool,
    /// House rule: zombies need a kill before they can hurt
    #[arg(long)]
    literal_zombies: bool,
    /// House rule: the living choose a Jab, a Swing or a Haymaker
    #[arg(long)]
    brawl: bool,
    /// Print one JSON object: games, mean_turns, zombie_wins and wins
    #[arg(long)]
    json: bool,
}

fn main() -> ExitCode {
    let options = Options::parse();
    let rules = Rules::STANDARD
        .with_quick_game(options.quick)
        .with_literal_zombies(options.literal_zombies)
        .with_brawl(options.brawl);
    if !options.brawl && options.seats.iter().any(|seat| seat.only_punch.is_some()) {
        eprintln!("error: a punch in '--seats' needs '--brawl'");
        return ExitCode::from(2);
    }
    // The bar draws on standard error, and only if that is a terminal.
    let progress = ProgressBar::new(options.games);
    let played = tally::play(&options.seats, rules, options.games, options.seed, &progress);
    progress.finish_and_clear();

    let text = match played {
        Ok(tally) if options.json => report::json(&tally),
        Ok(tally) => report::table(&tally, &options.seats),
        Err(error) => {
            eprintln!("error: invalid value for '--seats': {error}");
            return ExitCode::from(2);
        }
    };
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("error: cannot write the result: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

#[cfg(test)]
mod tests {
    use game_logic::{Personality, Punch};

    use super::*;

    fn refusal(arguments: &str) -> String {
        let parsed = Options::try_parse_from(["simulate"].into_iter().chain(arguments.split(' ')));
        parsed.err().expect("these arguments are wrong").to_string()
    }

    #[test]
    fn seats_are_read_in_any_case_and_spacing() {
        let options = Options::parse_from(["simulate", "--seats", "Bully, tactician: JAB"]);
        let jabber =
            Contestant { personality: Personality::Tactician, only_punch: Some(Punch::Jab) };
        assert_eq!(options.seats, [Personality::Bully.into(), jabber]);
    }

    #[test]
    fn refusals_name_the_cause() {
        assert!(refusal("--seats bully,ninja").contains("wildcard, bully, avenger, tactician"));
        assert!(refusal("--seats bully,bully --games 0").contains("--games"));
        assert!(refusal("--seats bully,bully:kick").contains("jab, swing, haymaker"));
        assert!(refusal("--games 5").contains("--seats"));
    }
}
