//! Two games with the same public history cannot be told apart, whatever their hidden health.

use game_logic::*;

use crate::table::*;

/// B is on 39 in one and on 30 in the other, and C is on 89 or 80.
fn twins() -> [Scripted; 2] {
    [11, 20].map(|first| {
        let mut table = Scripted::new(4, Rules::STANDARD);
        table.attack(A, B, &[first, 20, 20, 10]);
        table.attack(D, C, &[first]);
        table
    })
}

#[test]
fn views_and_debug_output_are_the_same() {
    let [one, other] = twins();
    assert_eq!(one.view(), other.view());
    assert_eq!(format!("{:?}", one.game), format!("{:?}", other.game));
}

#[test]
fn computer_players_choose_the_same() {
    let [one, other] = twins();
    for personality in Personality::ALL {
        for seed in (0..20).map(ComputerSeed::new) {
            assert_eq!(
                personality.choose(one.view(), seed),
                personality.choose(other.view(), seed)
            );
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
fn secrets_print_as_nothing() {
    let seed = DiceSeed::new([77; 32]);
    let mut player = Player::new(name("P"));
    player.inflict_damage(23).unwrap();
    let printed = format!(
        "{:?}",
        (Seeds::new(seed, ComputerSeed::new(77)), SeededDice::new(seed), Roll::new(7), player)
    );
    assert!(!printed.contains('7'), "{printed}");
}
