use game_logic::*;

use crate::table::*;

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
        assert_eq!(Scripted::new(2, QUICK).attack(A, B, rolls).after, after, "{rolls:?}");
    }
    assert_eq!(QUICK.living_range(Condition::VeryGood), Some(45..=49));
    assert_eq!(Rules::STANDARD.living_range(Condition::Excellent), Some(100..=100));
    assert_eq!(QUICK.living_range(Condition::Zombie), None);
}

#[test]
fn a_literal_zombie_needs_a_kill_to_hurt() {
    let mut table = Scripted::new(4, LITERAL);
    table.kill(A, D);
    table.turn(C, A);
    table.turn(C, B);
    let harmless = table.attack(B, C, &[20]);
    assert_eq!(
        (harmless.outcome, harmless.multiplier, harmless.after),
        (Outcome::Hit, Some(0), Condition::Excellent)
    );
    assert_eq!(table.attack(A, C, &[20]).after, Condition::Good);
}

#[test]
fn leaving_only_harmless_zombies_lets_them_all_hurt() {
    let mut table = Scripted::new(4, LITERAL);
    table.turn(A, B);
    table.turn(A, C);
    table.act(Action::Leave(A)).unwrap();
    assert!(!table.view().stalemate_broken(), "a living player can still deal damage");

    table.act(Action::Leave(D)).unwrap();
    assert!(table.view().stalemate_broken());
    assert_eq!(table.view()[B].multiplier(), Some(1));
    assert_eq!(table.attack(B, C, &[20; 5]).outcome, Outcome::Destroyed);
}
