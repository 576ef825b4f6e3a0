use game_logic::{Outcome::*, Punch::*, *};

use crate::support::*;

/// What a punch at B deals, found from outside by counting the single points that B then has left.
fn damage(punch: Punch, roll: u8, is_wide_open: bool) -> Option<usize> {
    let mut game = ScriptedGame::new(2, BRAWL);
    if is_wide_open {
        game.punch(B, A, Haymaker, 0);
    }
    let is_hit = game.punch(A, B, punch, roll).outcome != Miss;
    let left = (1..).find(|_| game.punch(A, B, Jab, 1).outcome == Killed).unwrap();
    assert!(is_hit || left == 100, "a miss dealt damage");
    is_hit.then_some(100 - left)
}

#[test]
fn each_punch_deals_what_the_table_says_on_every_roll() {
    let jabs = [0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10];
    for (roll, jab) in (0..=20).zip(jabs) {
        let face = usize::from(roll);
        for (punch, lowest_hit, dealt) in
            [(Jab, 0, jab), (Swing, 10, face), (Haymaker, 14, 2 * face)]
        {
            let expected = (roll >= lowest_hit).then_some(dealt);
            assert_eq!(damage(punch, roll, false), expected, "{punch:?} on {roll}");
            assert_eq!(damage(punch, roll, true), Some(dealt), "{punch:?} on {roll}, wide open");
        }
    }
}

#[test]
fn a_jab_cannot_raise_a_zombie() {
    for (punch, roll, outcome) in [(Jab, 20, Killed), (Swing, 11, Killed), (Swing, 12, Turned)] {
        let mut game = ScriptedGame::new(2, BRAWL);
        game.attack(A, B, &[20, 20, 20, 20, 19]);
        assert_eq!(game.punch(A, B, punch, roll).outcome, outcome, "{punch:?} on {roll}");
    }
}

#[test]
fn only_a_missed_haymaker_leaves_one_wide_open_and_only_until_ones_next_turn() {
    let mut game = ScriptedGame::new(3, BRAWL);
    for (punch, roll) in [(Swing, 0), (Jab, 0), (Haymaker, 14)] {
        game.punch(A, B, punch, roll);
        assert!(!game.view()[A].is_wide_open(), "{punch:?} on {roll}");
    }
    game.punch(A, B, Haymaker, 13);
    assert_eq!(game.punch(B, A, Haymaker, 1).outcome, Hit);
    assert!(game.view()[A].is_wide_open() && !game.view()[B].is_wide_open());
    assert_eq!(game.punch(C, A, Swing, 1).outcome, Hit, "being hit does not end it");
    assert!(!game.view()[A].is_wide_open());
    assert_eq!(game.punch(B, A, Swing, 1).outcome, Miss);
}

#[test]
fn wide_open_ends_when_a_departure_starts_ones_turn() {
    let mut game = ScriptedGame::new(3, BRAWL);
    game.punch(A, B, Haymaker, 0);
    game.forfeit_until(C);
    game.act(Action::Leave(C)).unwrap();
    assert!(!game.view()[A].is_wide_open());
}

#[test]
fn a_zombie_bites_whatever_the_punch() {
    for &punch in Punch::ALL {
        let mut game = ScriptedGame::new(2, BRAWL);
        game.make_zombie(B, A);
        assert!(!game.view().has_punches(A));
        let bite = game.punch(A, B, punch, 11);
        assert_eq!((bite.punch, bite.outcome, bite.after), (None, Hit, Condition::Good));
    }
}

#[test]
fn a_plain_attack_is_a_swing_and_naming_oneself_forfeits() {
    let mut game = ScriptedGame::new(2, BRAWL);
    assert_eq!(game.attack(A, B, &[9]).punch, Some(Swing));
    let event = game.act(Action::Punch(B, Haymaker)).unwrap();
    assert_eq!(event.turn().map(|turn| (turn.outcome, turn.punch)), Some((Forfeit, None)));
    assert!(!game.view()[B].is_wide_open());
}

#[test]
fn classic_has_only_the_swing() {
    let mut game = ScriptedGame::new(2, Rules::STANDARD);
    for punch in [Jab, Haymaker] {
        assert_eq!(game.act(Action::Punch(B, punch)), Err(MoveError::NotABrawl));
    }
    let turn = game.punch(A, B, Swing, 10);
    assert_eq!((turn.punch, turn.after), (None, Condition::VeryGood));
}

#[test]
fn a_hit_that_any_roll_would_have_made_may_have_dealt_nothing() {
    let mut game = ScriptedGame::new(2, BRAWL);
    game.attack(A, B, &[20, 20, 20, 10]);
    assert!(game.punch(A, B, Jab, 2).may_have_dealt_nothing());
    assert!(!game.punch(A, B, Swing, 10).may_have_dealt_nothing());
    game.punch(B, A, Haymaker, 0);
    assert!(game.punch(A, B, Swing, 10).may_have_dealt_nothing());
}
