//! Title:       Last One Standing
//! Author:      the project's contributors
//! Created:     25 December 2026
//! Description: The text version of the game. Players share a keyboard and attack each other in
//!              turn until one is left. The rules are in the `game-logic` crate; this file asks
//!              the questions and prints the answers.

use std::{
    io::{self, BufRead, Write},
    process::ExitCode,
};

use clap::Parser;
use game_logic::{
    Action, ComputerSeed, Condition, DiceSeed, Entrant, Event, Game, GameId, Name, Outcome, Phase,
    Punch, Rules, Seat, Seeds, Setup, TargetError, Turn, UnicodeTables, View,
};

const DIVIDER: &str = "------------------------------------------------------------";

const PUNCHES: &str = "your
punch decides what that takes.

  Jab        never misses; half the roll, rounded up
  Swing      misses on 0 to 9; the roll
  Haymaker   misses on 0 to 13; twice the roll

A missed Haymaker leaves you wide open: no attack on you
misses until your next turn.";

/// Last One Standing: take turns to attack each other until one player is left.
#[derive(Parser)]
#[command(name = "terminal")]
struct Options {
    /// House rule: everyone starts at 50 health
    #[arg(long)]
    quick: bool,
    /// House rule: zombies need a kill before they can hurt
    #[arg(long)]
    literal_zombies: bool,
    /// House rule: the living choose a Jab, a Swing or a Haymaker
    #[arg(long)]
    brawl: bool,
}

/// Reads the flags and plays one game.
fn main() -> ExitCode {
    let options = Options::parse();
    let rules = Rules::STANDARD
        .with_quick_game(options.quick)
        .with_literal_zombies(options.literal_zombies)
        .with_brawl(options.brawl);
    let mut console = Console { input: io::stdin().lock(), output: io::stdout().lock() };
    match fresh_seeds().and_then(|seeds| console.run(rules, seeds)) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("The game had to stop: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Draws a new game's secrets from the operating system.
fn fresh_seeds() -> io::Result<Seeds> {
    let no_randomness =
        |error: getrandom::Error| io::Error::other(format!("no random numbers: {error}"));
    let mut dice = [0; 32];
    getrandom::fill(&mut dice).map_err(no_randomness)?;
    let computers = getrandom::u64().map_err(no_randomness)?;
    Ok(Seeds::new(DiceSeed::new(dice), ComputerSeed::new(computers)))
}

/// The keyboard and the screen, or a test's stand-ins for them.
struct Console<I, O> {
    input: I,
    output: O,
}

impl<I: BufRead, O: Write> Console<I, O> {
    /// Plays one game. The end of the input ends it early, and is no error.
    fn run(&mut self, rules: Rules, seeds: Seeds) -> io::Result<()> {
        match self.play(rules, seeds) {
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
                writeln!(self.output, "\n\nThe input ended before the game did. Goodbye!")
            }
            finished => finished,
        }
    }

    /// Prints the instructions, seats the players, and takes turns until one of them has won.
    fn play(&mut self, rules: Rules, seeds: Seeds) -> io::Result<()> {
        writeln!(self.output, "{}", instructions(rules))?;
        let setup = Setup::new(self.ask_players()?, rules).map_err(io::Error::other)?;
        let mut game = Game::new(GameId::new(0), setup, seeds);
        loop {
            match game.view().phase() {
                Phase::Turn(seat) => self.take_turn(&mut game, seat)?,
                Phase::Won(seat) => {
                    let winner = game.view()[seat].name();
                    return writeln!(
                        self.output,
                        "\n{DIVIDER}\n{winner} wins: the last one standing!\n{DIVIDER}"
                    );
                }
            }
        }
    }

    /// Asks how many are playing, and then for each name.
    fn ask_players(&mut self) -> io::Result<Vec<Entrant>> {
        let range = format!("{} to {}", Setup::PLAYERS.start(), Setup::PLAYERS.end());
        let count = self.ask(&format!("How many players ({range})? "), |typed| {
            let count = typed.trim().parse().ok().filter(|count| Setup::PLAYERS.contains(count));
            count.ok_or_else(|| format!("Type a whole number from {range}."))
        })?;
        let mut entrants: Vec<Entrant> = Vec::new();
        for index in 0..count {
            let name = self.ask(&format!("Name of player {}: ", index + 1), |typed| {
                let names: Vec<_> =
                    entrants.iter().map(|entrant| entrant.name.as_str()).chain([typed]).collect();
                Name::check_all(&names, &UnicodeTables)
                    .swap_remove(index)
                    .map_err(|error| error.to_string())
            })?;
            entrants.push(Entrant::new(name));
        }
        Ok(entrants)
    }

    /// Asks the player in `seat` for a move, plays it, and prints its outcome and the conditions.
    fn take_turn(&mut self, game: &mut Game, seat: Seat) -> io::Result<()> {
        let view = game.view();
        let name = view[seat].name();
        writeln!(self.output, "\n{DIVIDER}\nTurn {}: {name}\n{DIVIDER}", view.turns_played() + 1)?;
        let targets: Vec<_> = view.opponents().map(|seat| view[seat].name().as_str()).collect();
        let question =
            format!("You can attack: {}.\n{name}, who do you attack? ", targets.join(", "));
        let target = self.ask(&question, |typed| {
            view.find_target(typed, &UnicodeTables)
                .map_err(|error| explain_target_error(view, error))
        })?;
        let action = if view.has_punches(seat) && target != seat {
            Action::Punch(target, self.ask("Jab, Swing or Haymaker (j, s or h)? ", find_punch)?)
        } else {
            Action::Attack(target)
        };
        let event = game.play(view.moment(), action).map_err(io::Error::other)?;
        if let Event::Turn(turn) = event {
            writeln!(
                self.output,
                "\n{}\n\n{}",
                describe(game.view(), &turn),
                conditions(game.view())
            )?;
        }
        Ok(())
    }

    /// Asks until `check` accepts the answer, and prints each problem that it finds.
    fn ask<T>(
        &mut self,
        question: &str,
        check: impl Fn(&str) -> Result<T, String>,
    ) -> io::Result<T> {
        loop {
            write!(self.output, "{question}")?;
            self.output.flush()?;
            let mut line = Vec::new();
            if self.input.read_until(b'\n', &mut line)? == 0 {
                return Err(io::ErrorKind::UnexpectedEof.into());
            }
            let answer = match str::from_utf8(&line) {
                // A file of answers from Windows may open with a byte-order mark.
                Ok(text) => {
                    check(text.trim_start_matches('\u{FEFF}').trim_end_matches(['\r', '\n']))
                }
                Err(_) => Err("That is not UTF-8 text. Try again.".to_owned()),
            };
            match answer {
                Ok(answer) => return Ok(answer),
                Err(problem) => writeln!(self.output, "  {problem}")?,
            }
        }
    }
}

/// The punch that a typed name, or its first letters, stands for.
fn find_punch(typed: &str) -> Result<Punch, String> {
    let typed = typed.trim().to_lowercase();
    let is_meant =
        |punch: &Punch| !typed.is_empty() && punch.name().to_lowercase().starts_with(&typed);
    Punch::ALL.iter().copied().find(is_meant).ok_or_else(|| "That is not a punch.".to_owned())
}

/// How to play, under these house rules.
fn instructions(rules: Rules) -> String {
    let table: String = Condition::LIVING
        .into_iter()
        .filter_map(|condition| Some((condition, rules.living_range(condition)?.into_inner())))
        .map(|(condition, range)| match range {
            (low, high) if low == high => format!("  {condition:<10} {high}\n"),
            (low, high) => format!("  {condition:<10} {low} to {high}\n"),
        })
        .collect();
    let weakest_zombie = if rules.literal_zombies() {
        "so it needs a kill before it can hurt"
    } else {
        "at least x1"
    };
    let die = if rules.brawl() {
        PUNCHES
    } else {
        "0 to\n9 misses, and 10 to 20 takes that much health."
    };
    format!(
        "{DIVIDER}\nLAST ONE STANDING\n{DIVIDER}
Take turns to attack each other. The last one standing wins.

On your turn, type the name of the player to attack. Naming
yourself forfeits the turn. A hidden die gives 0 to 20: {die}

Health is secret. You only ever see a condition:

{table}  dead       0 to -10, or below -100
  zombie     -11 to -100

A zombie plays on, and never misses. It deals the roll
times its kills, {weakest_zombie}.\n"
    )
}

/// Why a typed name is no target.
fn explain_target_error(view: &View, error: TargetError) -> String {
    match error {
        TargetError::Blank => "Type a name.".to_owned(),
        TargetError::Unknown => "Nobody here has that name.".to_owned(),
        TargetError::OutOfPlay(seat) => format!("{} is out of the game.", view[seat].name()),
    }
}

/// A turn in words: the punch, if there was one, and what came of it.
fn describe(view: &View, turn: &Turn) -> String {
    let outcome = describe_outcome(view, turn);
    match (turn.punch, turn.outcome) {
        (None, _) => outcome,
        (Some(Punch::Haymaker), Outcome::Miss) => {
            format!("A Haymaker! {outcome} {} is wide open.", view[turn.attacker].name())
        }
        (Some(punch @ (Punch::Jab | Punch::Swing | Punch::Haymaker)), _) => {
            format!("A {}! {outcome}", punch.name())
        }
    }
}

/// Who hit or missed whom, and the condition that it left.
fn describe_outcome(view: &View, turn: &Turn) -> String {
    let (attacker, target, after) =
        (view[turn.attacker].name(), view[turn.target].name(), turn.after);
    match turn.outcome {
        Outcome::Forfeit => format!("{attacker} named themselves and forfeits the turn."),
        Outcome::Miss => format!("{attacker} attacks {target} and misses."),
        Outcome::Hit if turn.multiplier == Some(0) => {
            format!("{attacker} hits {target}, but needs a kill to do any harm.")
        }
        Outcome::Hit if after == Condition::Zombie => {
            format!("{attacker} hits {target}, who is still a zombie.")
        }
        Outcome::Hit if after == turn.before && turn.may_have_dealt_nothing() => {
            format!("{attacker} hits {target}, who is still {after}.")
        }
        Outcome::Hit if after == turn.before => {
            format!("{attacker} hits {target}, who is hurt, but still {after}.")
        }
        Outcome::Hit => format!("{attacker} hits {target}, who is now {after}."),
        Outcome::Killed => format!("{attacker} kills {target}, who is dead and out of the game."),
        Outcome::Turned => format!("{attacker} hits {target} so hard that they rise as a zombie!"),
        Outcome::Destroyed => {
            format!("{attacker} destroys {target}, who is dead and out of the game.")
        }
    }
}

/// A line for each player in play. The condition comes first, so that the names line up whatever their width.
fn conditions(view: &View) -> String {
    let lines: Vec<_> = view
        .seats()
        .iter()
        .filter(|seat| seat.is_in_play())
        .map(|seat| {
            let notes = match (seat.kills(), seat.multiplier()) {
                (0, None) => String::new(),
                (kills, None) => format!(" (kills: {kills})"),
                (kills, Some(multiplier)) => format!(" (kills: {kills}, damage x{multiplier})"),
            };
            let open = if seat.is_wide_open() { " (wide open)" } else { "" };
            format!("  {:<10} {}{notes}{open}", seat.status().word(), seat.name())
        })
        .collect();
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn transcript(rules: Rules, input: &[u8]) -> String {
        let mut console = Console { input, output: Vec::new() };
        let seeds = Seeds::new(DiceSeed::new([7; 32]), ComputerSeed::new(0));
        console.run(rules, seeds).unwrap();
        String::from_utf8(console.output).unwrap()
    }

    #[test]
    fn a_game_from_a_windows_file_reaches_a_winner() {
        let input = format!("\u{FEFF}2\r\nAda\r\nBo\r\n{}", "bo\r\nADA\r\n".repeat(100));
        let text = transcript(Rules::STANDARD, input.as_bytes());
        assert!(text.contains("Turn 2: Bo\n"), "{text}");
        assert!(text.contains(" wins: the last one standing!"), "{text}");
        assert!(!text.contains('\r') && !text.contains("Goodbye"), "{text}");
    }

    #[test]
    fn bad_input_is_explained_and_asked_for_again() {
        let text =
            transcript(Rules::STANDARD, b"\n1\n2.5\n999\n2\n \nAda\nada \n\xFF\nBo\n\nCy\nAda\n");
        assert_eq!(text.matches("Type a whole number from 2 to 300.").count(), 4);
        for expected in [
            "this one is blank",
            "Player 1 already has the same name",
            "not UTF-8",
            "Turn 1: Ada\n------------------------------------------------------------\nYou can attack: Bo.",
            "Type a name.\nYou can attack: Bo.",
            "Nobody here has that name.",
            "Ada named themselves and forfeits the turn.\n\n  excellent  Ada\n  excellent  Bo\n",
        ] {
            assert!(text.contains(expected), "no {expected:?} in {text}");
        }
    }

    #[test]
    fn a_brawl_asks_for_a_punch_and_shows_who_is_wide_open() {
        let input = format!("2\nAda\nBo\nBo\n\nkick\nJAB\n{}", "Ada\nh\nBo\nh\n".repeat(6));
        let text = transcript(Rules::STANDARD.with_brawl(true), input.as_bytes());
        assert_eq!(text.matches("That is not a punch.").count(), 2, "{text}");
        for expected in ["twice the roll", "A Jab! Ada hits Bo", "is wide open.", " (wide open)\n"]
        {
            assert!(text.contains(expected), "no {expected:?} in {text}");
        }
    }

    #[test]
    fn the_end_of_input_is_a_clean_exit_at_every_question() {
        for input in ["", "2\n", "2\nAda\nBo", "2\nAda\nBo\nBo\n"] {
            assert!(transcript(Rules::STANDARD, input.as_bytes()).ends_with("Goodbye!\n"));
        }
    }

    #[test]
    fn only_a_hit_that_must_have_done_damage_is_said_to_hurt() {
        let entrants =
            ["Ada", "Bo"].map(|name| Entrant::new(Name::new(name, &UnicodeTables).unwrap()));
        let setup = Setup::new(entrants.to_vec(), Rules::STANDARD).unwrap();
        // Ada takes Bo to 5 and then -13. Bo hits once while alive, and rolls 0 as a zombie.
        let mut rolls = [20, 10, 20, 0, 20, 0, 20, 0, 15, 0, 18, 0].into_iter();
        let dice = || game_logic::Roll::new(rolls.next().unwrap()).unwrap();
        let mut game = Game::with_dice(GameId::new(0), setup, dice, ComputerSeed::new(0));
        for target in [1, 0].repeat(6) {
            game.play(game.view().moment(), Action::Attack(Seat::new(target))).unwrap();
        }
        let lines: Vec<_> = game.view().turns().map(|turn| describe(game.view(), turn)).collect();
        assert_eq!(lines[8], "Ada hits Bo, who is hurt, but still critical.");
        assert_eq!(lines[11], "Bo hits Ada, who is still very good.");
    }

    #[test]
    fn the_instructions_follow_the_house_rules() {
        let standard = instructions(Rules::STANDARD);
        assert!(
            standard.contains("excellent  100\n")
                && standard.contains("times its kills, at least x1")
        );
        let house = instructions(Rules::STANDARD.with_quick_game(true).with_literal_zombies(true));
        assert!(house.contains("critical   1 to 19\n") && house.contains("needs a kill"));
    }
}
