use game_logic::*;

use crate::support::*;

#[test]
fn no_house_rule_is_on_by_default() {
    let rules = Rules::default();
    assert_eq!(rules, Rules::STANDARD);
    assert!(!rules.quick_game() && !rules.literal_zombies() && !rules.brawl());
}

#[test]
fn a_quick_game_starts_at_50_and_reads_conditions_at_double() {
    for (rolls, after) in [
        (&[0][..], Condition::Excellent),
        (&[10], Condition::Good),
        (&[11], Condition::Average),
        (&[20, 10], Condition::Terrible),
        (&[20, 11], Condition::Critical),
        (&[20, 19, 10], Condition::Critical),
        (&[20, 20, 10], Condition::Dead),
        (&[20, 20, 20], Condition::Dead),
        (&[20, 11, 10, 20], Condition::Zombie),
        (&[20, 11, 10, 20, 20, 20, 20, 19, 10], Condition::Zombie),
        (&[20, 11, 10, 20, 20, 20, 20, 20, 10], Condition::Dead),
    ] {
        assert_eq!(ScriptedGame::new(2, QUICK).attack(A, B, rolls).after, after, "{rolls:?}");
    }
}

#[test]
fn the_living_conditions_are_in_order_and_state_their_ranges() {
    assert!([&Condition::LIVING[..], &[Condition::Zombie, Condition::Dead]].concat().is_sorted());
    let ranges = |rules: Rules| Condition::LIVING.map(|word| rules.living_range(word).unwrap());
    assert_eq!(
        ranges(Rules::STANDARD),
        [100..=100, 90..=99, 80..=89, 70..=79, 60..=69, 50..=59, 40..=49, 1..=39]
    );
    assert_eq!(
        ranges(QUICK),
        [50..=50, 45..=49, 40..=44, 35..=39, 30..=34, 25..=29, 20..=24, 1..=19]
    );
    assert_eq!(QUICK.living_range(Condition::Zombie), None);
}

#[test]
fn a_literal_zombie_needs_a_kill_to_hurt() {
    let mut game = ScriptedGame::new(4, LITERAL);
    game.kill(A, D);
    game.make_zombie(C, A);
    game.make_zombie(C, B);
    let harmless = game.attack(B, C, &[20]);
    assert_eq!(
        (harmless.outcome, harmless.multiplier, harmless.after),
        (Outcome::Hit, Some(0), Condition::Excellent)
    );
    assert_eq!(game.attack(A, C, &[20]).after, Condition::Good);
}

#[test]
fn leaving_only_harmless_zombies_lets_them_all_hurt() {
    let mut game = ScriptedGame::new(4, LITERAL);
    game.make_zombie(A, B);
    game.make_zombie(A, C);
    game.act(Action::Leave(A)).unwrap();
    assert!(!game.view().stalemate_broken(), "a living player can still deal damage");

    game.act(Action::Leave(D)).unwrap();
    assert!(game.view().stalemate_broken());
    assert_eq!(game.view()[B].multiplier(), Some(1));
    assert_eq!(game.attack(B, C, &[20; 5]).outcome, Outcome::Destroyed);
}
