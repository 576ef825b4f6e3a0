//! Two games with the same public history cannot be told apart, whatever their hidden health.

use game_logic::*;

use crate::support::*;

/// B is on 29 and C on 1 in the first game, and the other way round in the second. It is A's turn.
fn games_with_swapped_health(rules: Rules, computer_seed: u64) -> [ScriptedGame; 2] {
    const TO_29: [u8; 5] = [11, 20, 20, 10, 10];
    const TO_1: [u8; 5] = [20, 20, 20, 20, 19];
    [(TO_29, TO_1), (TO_1, TO_29)].map(|(rolls_at_b, rolls_at_c)| {
        let seed = ComputerSeed::new(computer_seed);
        let mut game = ScriptedGame::with_computer_seed(4, rules, seed);
        game.attack(A, B, &rolls_at_b);
        game.attack(D, C, &rolls_at_c);
        game
    })
}

#[test]
fn the_two_games_differ_in_hidden_health() {
    let outcomes = games_with_swapped_health(Rules::STANDARD, 0)
        .map(|mut game| game.attack(A, B, &[10]).outcome);
    assert_eq!(outcomes, [Outcome::Hit, Outcome::Killed]);
}

#[test]
fn views_and_debug_output_are_the_same() {
    let [one, other] = games_with_swapped_health(BRAWL, 0);
    assert_eq!(one.view(), other.view());
    assert_eq!(format!("{:?}", one.inner), format!("{:?}", other.inner));
}

/// Asks the `Game`, which knows the health and could pass it on.
#[test]
fn a_computer_move_ignores_hidden_health() {
    for &personality in Personality::ALL {
        for (seed, rules) in (0..40).zip([Rules::STANDARD, BRAWL].into_iter().cycle()) {
            let [one, other] = games_with_swapped_health(rules, seed).map(|mut game| {
                game.act(Action::HandOver(A, personality)).unwrap();
                game.inner.computer_move().expect("it is the computer player's turn")
            });
            assert_eq!(one, other, "{personality}, seed {seed}");
        }
    }
}

#[test]
fn a_computer_move_ignores_the_dice_seed() {
    for &personality in Personality::ALL {
        let first_move = |dice| {
            let seeds = Seeds::new(DiceSeed::new([dice; 32]), ComputerSeed::new(9));
            Game::new(GameId::new(1), setup(&[Some(personality); 6], Rules::STANDARD), seeds)
                .computer_move()
        };
        assert!((1..10).all(|dice| first_move(dice) == first_move(0)), "{personality}");
    }
}

#[test]
fn debug_output_leaves_out_seeds_rolls_and_health() {
    let seed = DiceSeed::new([77; 32]);
    let mut player = Player::new(name("P"));
    player.inflict_damage(23).unwrap();
    let printed = format!(
        "{:?}",
        (Seeds::new(seed, ComputerSeed::new(77)), SeededDice::new(seed), Roll::new(7), player)
    );
    assert!(!printed.contains('7'), "{printed}");
}
