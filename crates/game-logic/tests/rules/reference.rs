//! Figures from an independent model of the rules, in which seat 1 starts and everyone picks
//! uniformly.
//!
//! The tolerance is four standard errors of the difference (a correct engine exceeds it once in
//! 16,000 tries), plus half the last digit that the reference gives.

use game_logic::*;

use crate::support::*;

const GAMES: u64 = 200_000;

#[derive(Default)]
pub struct Sample {
    count: f64,
    sum: f64,
    squares: f64,
}

impl Sample {
    pub fn add(&mut self, value: impl Into<f64>) {
        let value = value.into();
        self.count += 1.0;
        self.sum += value;
        self.squares += value * value;
    }

    /// `reference_games` is infinite for an exact figure.
    #[track_caller]
    pub fn agrees_with(&self, reference: f64, reference_games: f64, last_digit: f64) {
        let mean = self.sum / self.count;
        let variance = self.squares / self.count - mean * mean;
        let tolerance =
            4.0 * (variance / self.count + variance / reference_games).sqrt() + last_digit / 2.0;
        assert!((mean - reference).abs() <= tolerance, "{mean} is not {reference} ± {tolerance}");
    }
}

/// Turns, zombie wins and first-seat wins.
fn sample(players: usize, rules: Rules) -> [Sample; 3] {
    let setup = setup(&vec![Some(Personality::Wildcard); players], rules);
    let [mut turns, mut zombie_wins, mut first_wins] = <[Sample; 3]>::default();
    for seed in 0..GAMES {
        let mut game = seeded(setup.clone(), seed);
        let winner = play_out(&mut game);
        turns.add(game.view().turns_played());
        zombie_wins.add(game.view()[winner].status() == Status::Seated(Condition::Zombie));
        first_wins.add(winner == A);
    }
    [turns, zombie_wins, first_wins]
}

#[test]
fn two_players_match_the_exact_figures() {
    for (rules, turns, zombie, first) in
        [(Rules::STANDARD, 24.8652, 0.24651, 0.52291), (LITERAL, 28.6767, 0.0, 0.54017)]
    {
        let sampled = sample(2, rules);
        sampled[0].agrees_with(turns, f64::INFINITY, 1e-4);
        sampled[1].agrees_with(zombie, f64::INFINITY, 1e-5);
        sampled[2].agrees_with(first, f64::INFINITY, 1e-5);
    }
}

#[test]
fn four_players_match_a_million_games() {
    for (rules, turns, zombie, first) in
        [(Rules::STANDARD, 57.55, 0.553, 0.254), (QUICK, 32.88, 0.608, 0.253)]
    {
        let sampled = sample(4, rules);
        sampled[0].agrees_with(turns, 1e6, 1e-2);
        sampled[1].agrees_with(zombie, 1e6, 1e-3);
        sampled[2].agrees_with(first, 1e6, 1e-3);
    }
}

#[test]
fn brawls_match_a_million_games() {
    for (players, rules, turns, zombie, first) in [
        (2, BRAWL, 23.40, 0.359, 0.512),
        (4, BRAWL, 55.93, 0.662, 0.253),
        (4, BRAWL.with_quick_game(true), 33.25, 0.721, 0.252),
    ] {
        let sampled = sample(players, rules);
        sampled[0].agrees_with(turns, 1e6, 1e-2);
        sampled[1].agrees_with(zombie, 1e6, 1e-3);
        sampled[2].agrees_with(first, 1e6, 1e-3);
    }
}

#[test]
fn a_victim_of_the_living_turns_as_often_as_it_should() {
    let mut dice = SeededDice::new(DiceSeed::new([3; 32]));
    let fresh = Player::new(name("P"));
    let mut turned = Sample::default();
    for _ in 0..GAMES {
        let (mut attacker, mut victim) = (fresh.clone(), fresh.clone());
        while victim.is_alive() {
            attacker.attack(&mut victim, &mut dice).unwrap();
        }
        turned.add(victim.is_in_play());
    }
    turned.agrees_with(0.27351, f64::INFINITY, 1e-5);
}
