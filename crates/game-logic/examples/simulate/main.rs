//! Plays computer players against each other on the real engine, on all cores.

mod contestant;
mod cup;
mod report;
mod run;
mod showdown;
mod tally;
mod turns;

use std::{
    fmt::Display,
    io::{self, Write},
    process::ExitCode,
    str::FromStr,
};

use clap::Parser;
use contestant::{Contestant, ShowdownContestant, find};
use game_logic::{
    Rules,
    showdown::{CupLength, Twist},
};
use indicatif::ProgressBar;
use report::{Extras, Played};
use run::Run;

/// Plays games of Last One Standing between computer players. Seat 1 starts every game.
///
/// The same seed gives the same result on any number of cores. Set RAYON_NUM_THREADS to use fewer.
#[derive(Parser)]
#[command(name = "simulate")]
struct Options {
    /// 2 to 300 of wildcard, bully, avenger and tactician, in seat order, separated by commas.
    /// In a Brawl, a seat such as wildcard:jab throws only that punch. In a Showdown, one such as
    /// wildcard:smash or wildcard:jab-smash-counter throws those moves in turn
    #[arg(long, required = true, value_delimiter = ',')]
    seats: Vec<String>,
    /// How many games to play, or Cups with --cup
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
    /// Play Showdown, in which everyone picks at once. It has no house rules
    #[arg(long, conflicts_with_all = ["quick", "literal_zombies", "brawl"])]
    showdown: bool,
    /// Give every Showdown this twist, with the standings in seat order: bounty, undead, hunt or
    /// partners
    #[arg(long, requires = "showdown", conflicts_with_all = ["quick", "literal_zombies", "brawl"], value_parser = twist)]
    twist: Option<Twist>,
    /// Play Cups of 3 or 5 Showdowns, which draw their own twists. A win is then a Cup taken or
    /// shared
    #[arg(long, requires = "showdown", conflicts_with_all = ["twist", "quick", "literal_zombies", "brawl"], value_parser = cup_length)]
    cup: Option<CupLength>,
    /// Also give the share of turns or rounds in which a player has a choice, and has it as a ghost
    #[arg(long)]
    choices: bool,
    /// Print one JSON object: games, mean_turns, zombie_wins and wins. A Showdown has mean_rounds
    /// for mean_turns, and also photo_finishes, risings and each seat's mean_points
    #[arg(long)]
    json: bool,
}

fn twist(text: &str) -> Result<Twist, String> {
    find(text, "twists", &Twist::ALL, Twist::word)
}

fn cup_length(text: &str) -> Result<CupLength, &'static str> {
    let length = CupLength::ALL.into_iter().find(|length| text.parse() == Ok(length.games()));
    length.ok_or("a Cup has 3 or 5 games")
}

impl Options {
    /// What a seat may say depends on the kind of game.
    fn seats<T: FromStr<Err = String>>(&self) -> Result<Vec<T>, String> {
        let read = |text: &String| {
            text.parse().map_err(|cause| format!("invalid value '{text}' for '--seats': {cause}"))
        };
        self.seats.iter().map(read).collect()
    }

    fn report(&self, run: &Run) -> Result<String, String> {
        let (played, tally, names) = if self.showdown {
            let seats: Vec<ShowdownContestant> = self.seats()?;
            match self.cup {
                Some(length) => (Played::Cups, cup::play(&seats, length, run), names(&seats)),
                None => (Played::Showdowns, showdown::play(&seats, self.twist, run), names(&seats)),
            }
        } else {
            let seats: Vec<Contestant> = self.seats()?;
            if !self.brawl && seats.iter().any(|seat| seat.only_punch.is_some()) {
                return Err("a punch in '--seats' needs '--brawl'".to_owned());
            }
            let rules = Rules::STANDARD
                .with_quick_game(self.quick)
                .with_literal_zombies(self.literal_zombies)
                .with_brawl(self.brawl);
            (Played::Turns, turns::play(&seats, rules, run), names(&seats))
        };
        let tally = tally.map_err(|error| format!("invalid value for '--seats': {error}"))?;
        let extras = Extras { played, choices: self.choices };
        Ok(if self.json {
            report::json(&tally, extras)
        } else {
            report::table(&tally, &names, extras)
        })
    }
}

fn names(seats: &[impl Display]) -> Vec<String> {
    seats.iter().map(ToString::to_string).collect()
}

fn main() -> ExitCode {
    let options = Options::parse();
    // The bar draws on standard error, and only if that is a terminal.
    let progress = ProgressBar::new(options.games);
    let run =
        Run { games: options.games, seed: options.seed, count_choices: options.choices, progress };
    let report = options.report(&run);
    run.progress.finish_and_clear();

    let text = match report {
        Ok(text) => text,
        Err(error) => {
            eprintln!("error: {error}");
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
        let report = parsed.map_err(|it| it.to_string()).and_then(|it| it.report(&Run::new(1, 1)));
        report.expect_err("these arguments are wrong")
    }

    #[test]
    fn seats_are_read_in_any_case_and_spacing() {
        let options = Options::parse_from(["simulate", "--seats", "Bully, tactician: JAB"]);
        let jabber =
            Contestant { personality: Personality::Tactician, only_punch: Some(Punch::Jab) };
        assert_eq!(options.seats(), Ok(vec![Personality::Bully.into(), jabber]));
    }

    #[test]
    fn refusals_name_the_cause() {
        assert!(refusal("--seats bully,ninja").contains("wildcard, bully, avenger, tactician"));
        assert!(refusal("--seats bully,bully --games 0").contains("--games"));
        assert!(refusal("--seats bully,bully:kick").contains("jab, swing, haymaker"));
        assert!(refusal("--seats bully,bully:jab").contains("--brawl"));
        assert!(refusal("--showdown --seats bully,bully:jab-").contains("jab, smash, counter"));
        assert!(refusal("--showdown --seats bully,bully --quick").contains("--quick"));
        assert!(refusal("--showdown --seats bully").contains("2 to 300"));
        assert!(refusal("--games 5").contains("--seats"));
    }

    #[test]
    fn refusals_of_twists_and_cups_name_the_cause() {
        for (flags, cause) in [
            ("--twist bounty", "--showdown"),
            ("--cup 3", "--showdown"),
            ("--cup 3 --brawl", "--brawl"),
            ("--twist bounty --quick", "--quick"),
            ("--showdown --cup 3 --twist bounty", "cannot be used with"),
            ("--showdown --cup 4", "3 or 5"),
            ("--showdown --twist fog", "bounty, undead, hunt, partners"),
            ("--showdown --twist hunt", "'hunt' takes at least 3 players"),
        ] {
            let refusal = refusal(&format!("--seats bully,bully {flags}"));
            assert!(refusal.contains(cause), "{flags}: {refusal}");
        }
    }
}
