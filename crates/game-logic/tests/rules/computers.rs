use game_logic::{Personality::*, *};

use crate::support::*;

/// How often each of four seats is chosen, over 3,000 seeds.
fn choices(personality: Personality, view: &View) -> [u32; 4] {
    let mut counts = [0; 4];
    for seed in 0..3_000 {
        let action = personality.choose_action(view, ComputerSeed::new(seed));
        let Some(Action::Attack(target)) = action else { panic!("{action:?} is no plain attack") };
        counts[target.index()] += 1;
    }
    counts
}

/// Within four standard errors, which are at most 28 for 3,000 choices.
#[track_caller]
fn assert_about(counts: [u32; 4], expected: [u32; 4]) {
    let is_near = |(count, expected): (u32, u32)| {
        count.abs_diff(expected) <= if expected % 3_000 == 0 { 0 } else { 112 }
    };
    assert!(counts.into_iter().zip(expected).all(is_near), "{counts:?} is not {expected:?}");
}

#[test]
fn the_wildcard_picks_uniformly_among_the_others_in_play() {
    let mut game = ScriptedGame::new(4, Rules::STANDARD);
    assert_about(choices(Wildcard, game.view()), [0, 1_000, 1_000, 1_000]);
    game.kill(A, C);
    assert_about(choices(Wildcard, game.view()), [1_500, 0, 0, 1_500]);
}

#[test]
fn the_bully_picks_the_worst_off_of_the_living_and_zombies_last() {
    let mut game = ScriptedGame::new(4, Rules::STANDARD);
    game.make_zombie(D, B);
    assert_about(choices(Bully, game.view()), [0, 0, 1_500, 1_500]);
    game.attack(D, C, &[10]);
    assert_about(choices(Bully, game.view()), [0, 0, 3_000, 0]);
    game.act(Action::Leave(C)).unwrap();
    game.make_zombie(A, D);
    game.forfeit_until(A);
    assert_about(choices(Bully, game.view()), [0, 1_500, 0, 1_500]);
}

#[test]
fn the_avenger_picks_its_last_attacker_while_they_are_in_play() {
    let mut game = ScriptedGame::new(4, Rules::STANDARD);
    game.attack(B, A, &[20]);
    game.attack(C, A, &[0]);
    // A forfeit is not an attack on oneself.
    game.forfeit_until(B);
    game.forfeit_until(A);
    assert_about(choices(Avenger, game.view()), [0, 0, 3_000, 0]);
    game.act(Action::Leave(C)).unwrap();
    assert_about(choices(Avenger, game.view()), [0, 1_500, 0, 1_500]);
}

#[test]
fn no_computer_forfeits_or_changes_its_mind_on_a_reload() {
    let seats = [Tactician, Wildcard, Bully, Avenger, Tactician].map(Some);
    for (seed, rules) in (0..8).map(|seed| (seed, house_rules(seed))) {
        let mut game = seeded(setup(&seats, rules), seed);
        while let Some(action) = game.computer_move() {
            assert_eq!(Game::load(&game.save()).unwrap().computer_move(), Some(action));
            let event = act(&mut game, action).unwrap();
            assert_ne!(event.turn().unwrap().outcome, Outcome::Forfeit);
        }
        assert!(matches!(game.view().phase(), Phase::Won(_)));
        assert_eq!(Bully.choose_action(game.view(), ComputerSeed::new(seed)), None);
    }
}

#[test]
fn a_seat_handed_over_is_played_by_the_computer() {
    let mut game = seeded(setup(&[None; 2], Rules::STANDARD), 1);
    assert_eq!(game.computer_move(), None);
    act(&mut game, Action::HandOver(A, Bully)).unwrap();
    assert_eq!(game.computer_move(), Some(Action::Attack(B)));
}

/// How often each punch is thrown, over 3,000 seeds.
fn punches(personality: Personality, view: &View) -> [u32; 4] {
    let mut counts = [0; 4];
    for seed in 0..3_000 {
        let action = personality.choose_action(view, ComputerSeed::new(seed));
        let Some(Action::Punch(_, punch)) = action else { panic!("{action:?} is no punch") };
        counts[Punch::ALL.iter().position(|&other| other == punch).unwrap()] += 1;
    }
    counts
}

#[test]
fn the_simple_personalities_punch_in_character() {
    let mut game = ScriptedGame::new(4, BRAWL);
    assert_about(punches(Wildcard, game.view()), [1_000, 1_000, 1_000, 0]);
    assert_about(punches(Bully, game.view()), [0, 0, 3_000, 0]);
    assert_about(punches(Avenger, game.view()), [0, 3_000, 0, 0]);
    game.punch(D, A, Punch::Jab, 1);
    assert_about(punches(Avenger, game.view()), [3_000, 0, 0, 0]);
}

#[test]
fn the_tactician_punishes_an_opening_and_finishes_with_care() {
    let mut game = ScriptedGame::new(2, BRAWL);
    game.punch(B, A, Punch::Haymaker, 0);
    assert_about(punches(Tactician, game.view()), [0, 0, 3_000, 0]);
    // Seven hits from 100 leave 3, and few other healths fit what has been seen.
    game.attack(A, B, &[20, 20, 10, 10, 10, 10, 10]);
    game.punch(A, B, Punch::Jab, 14);
    game.forfeit_until(A);
    assert_about(punches(Tactician, game.view()), [3_000, 0, 0, 0]);
}
