use Personality::{Avenger, Bully, Tactician, Wildcard};

use super::*;
use crate::support::{A, B, C, D};

/// How often each move and each of four seats is in mind, in 3,000 tries.
pub fn aims(personality: Personality, table: &Table, seat: Seat) -> ([i32; 3], [i32; 4]) {
    let (mut moves, mut targets) = ([0; 3], [0; 4]);
    for seed in 0..3_000 {
        let (named, target) = personality.aim(table.view(), seat, ComputerSeed::new(seed));
        moves[named as usize] += 1;
        targets[target.index()] += 1;
    }
    (moves, targets)
}

#[test]
fn each_personality_has_its_habit_and_none_has_only_one_move() {
    let mut table = Table::new(4);
    table.round(&[Pick::Jab(D), Pick::Jab(A), Pick::Smash(D)], &[20, 1]);
    for (personality, moves, targets) in [
        (Wildcard, [1000; 3], [0, 1000, 1000, 1000]),
        (Bully, [375, 2250, 375], [0, 0, 0, 3000]),
        (Avenger, [2250, 375, 375], [0, 3000, 0, 0]),
    ] {
        let seen = aims(personality, &table, A);
        let mut pairs = seen.0.iter().chain(&seen.1).zip(moves.iter().chain(&targets));
        assert!(pairs.all(|(a, b)| (a - b).abs() < 100), "{personality}: {seen:?}");
    }
    assert!(aims(Tactician, &Table::new(2), B).0.iter().all(|count| (count - 1000).abs() < 100));
}

#[test]
fn a_tactician_ghost_guesses_a_habit() {
    let mut table = Table::new(4);
    table.round(&[Pick::Counter, Pick::Jab(A), Pick::Jab(A), Pick::Jab(A)], &[20, 20, 0]);
    table.game.leave(D).unwrap();
    table.skip_to(8);
    assert!(matches!(
        Tactician.pick(table.view(), A, ComputerSeed::new(0)),
        Pick::Guess(B | C, Move::Counter)
    ));
}

#[test]
fn the_tactician_expects_bullies_and_avengers_to_keep_to_their_characters() {
    for opponent in [Bully, Avenger] {
        let entrants = entrants(&[opponent, opponent, opponent, Tactician].map(Some));
        let wins =
            |&seed: &u64| play_out(seeded(entrants.clone(), seed)).view().winner() == Some(D);
        let wins = (0..1_000).filter(wins).count();
        assert!(wins >= 600, "{wins} against {opponent}");
    }
}

#[test]
fn the_tactician_beats_every_cycle_of_three_in_a_duel() {
    let entrants = entrants(&[None, Some(Tactician)]);
    for code in 0..27 {
        let cycle = [code % 3, code / 3 % 3, code / 9].map(|at| Move::ALL[at]);
        let wins = (0..400).filter(|&seed| {
            let mut game = seeded(entrants.clone(), seed);
            while game.view().winner().is_none() {
                let (moment, round) = (game.view().moment(), game.view().rounds_played());
                game.pick(moment, A, Pick::throwing(cycle[round as usize % 3], B)).unwrap();
                game.close(moment).unwrap();
            }
            game.view().winner() == Some(B)
        });
        assert!(wins.count() >= 340, "{cycle:?}");
    }
}

#[test]
fn the_tactician_wins_a_third_of_its_games_against_three_wildcards() {
    let entrants = entrants(&[Wildcard, Wildcard, Wildcard, Tactician].map(Some));
    let wins = |&seed: &u64| play_out(seeded(entrants.clone(), seed)).view().winner() == Some(D);
    let wins = (0..100_000).filter(wins).count();
    assert!(wins >= 33_000, "{wins}");
}
