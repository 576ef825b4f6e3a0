use game_logic::{Personality::*, *};

use crate::support::*;

/// How often each of four seats is chosen, over 3,000 seeds.
fn choices(personality: Personality, view: &View) -> [u32; 4] {
    let mut counts = [0; 4];
    for seed in 0..3_000 {
        counts[personality.choose(view, ComputerSeed::new(seed)).unwrap().index()] += 1;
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
    for (seed, rules) in [(1, Rules::STANDARD), (2, QUICK), (3, LITERAL)] {
        let mut game = seeded(setup(&seats, rules), seed);
        while let Some(action) = game.computer_move() {
            assert_eq!(Game::load(&game.save()).unwrap().computer_move(), Some(action));
            let event = act(&mut game, action).unwrap();
            assert_ne!(event.turn().unwrap().outcome, Outcome::Forfeit);
        }
        assert!(matches!(game.view().phase(), Phase::Won(_)));
    }
}

#[test]
fn a_seat_handed_over_is_played_by_the_computer() {
    let mut game = seeded(setup(&[None; 2], Rules::STANDARD), 1);
    assert_eq!(game.computer_move(), None);
    act(&mut game, Action::HandOver(A, Bully)).unwrap();
    assert_eq!(game.computer_move(), Some(Action::Attack(B)));
}
