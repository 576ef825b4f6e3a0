//! How long the lobby expects a game to take.

use game_logic::{Rules, showdown::CupLength};
use referee::{Mode, NextGame};

use super::Message;

/// What a table of people takes over a turn, passing the phone included. A guess.
const SECONDS_A_TURN: usize = 6;

/// Picking and the showing. A guess.
const SECONDS_A_ROUND: usize = 24;

pub fn estimate(players: usize, next_game: NextGame) -> Message {
    let minutes = minutes(players, next_game);
    match (next_game.mode(), next_game.cup_length()) {
        (Mode::Turns(rules), _) => {
            say!(game_length, turns = rough_turns(players, rules), minutes = minutes)
        }
        (Mode::Showdown, Some(length)) => {
            say!(cup_length, games = length.games(), minutes = minutes)
        }
        (Mode::Showdown, None) => {
            say!(showdown_length, rounds = rough_rounds(players), minutes = minutes)
        }
    }
}

pub fn minutes(players: usize, next_game: NextGame) -> usize {
    let seconds = match next_game.mode() {
        Mode::Turns(rules) => rough_turns(players, rules) * SECONDS_A_TURN,
        Mode::Showdown => {
            next_game.cup_length().map_or(1, CupLength::games)
                * rough_rounds(players)
                * SECONDS_A_ROUND
        }
    };
    seconds.div_ceil(60)
}

/// The simulator's means, rounded.
const fn rough_rounds(players: usize) -> usize {
    match players {
        ..=2 => 7,
        3 => 8,
        4..=5 => 9,
        6..=10 => 10,
        11..=20 => 11,
        21.. => 12,
    }
}

/// A straight line through the simulator's means, rounded so as not to look exact.
fn rough_turns(players: usize, rules: Rules) -> usize {
    let tenths = match (rules.quick_game(), rules.literal_zombies()) {
        (false, false) => players * 156 - 55,
        (false, true) => players * 176 - 55,
        (true, false) => players * 93 - 55,
        (true, true) if rules.brawl() => players * 123 - 60,
        (true, true) => players * 113 - 50,
    };
    if tenths < 200 { tenths / 10 } else { (tenths + 25) / 50 * 5 }
}

#[cfg(test)]
mod tests {
    use game_logic::{
        ComputerSeed, DiceSeed, Entrant, Game, GameId, Name, Personality, Seeds, Setup,
        UnicodeTables,
    };

    use super::*;

    /// To the nearest turn.
    fn mean_turns(players: usize, rules: Rules) -> usize {
        const GAMES: u8 = 250;
        let wildcard = Entrant::new(Name::new("W", &UnicodeTables).unwrap())
            .with_computer(Some(Personality::Wildcard));
        let setup = Setup::new(vec![wildcard; players], rules).unwrap();
        let turns = |seed: u8| {
            let seeds = Seeds::new(DiceSeed::new([seed; 32]), ComputerSeed::new(seed.into()));
            let mut game = Game::new(GameId::new(seed.into()), setup.clone(), seeds);
            while let Some(action) = game.computer_move() {
                game.play(game.view().moment(), action).unwrap();
            }
            game.view().turns_played() as usize
        };
        ((0..GAMES).map(turns).sum::<usize>() as f64 / f64::from(GAMES)).round() as usize
    }

    #[test]
    fn the_rough_length_is_within_a_sixth_of_real_games() {
        for flags in 0..8 {
            let [quick, literal, brawl] = [1, 2, 4].map(|flag| flags & flag != 0);
            let rules = Rules::STANDARD
                .with_quick_game(quick)
                .with_literal_zombies(literal)
                .with_brawl(brawl);
            for players in [2, 4, 12, 30] {
                let (rough, mean) = (rough_turns(players, rules), mean_turns(players, rules));
                assert!(
                    rough.abs_diff(mean) * 6 <= mean,
                    "{players}, {rules:?}: {rough} for {mean}"
                );
            }
        }
    }
}
