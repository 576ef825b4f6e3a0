//! A view that follows a game played elsewhere.

use game_logic::{Condition::*, Outcome::*, *};

use crate::support::*;

#[test]
fn a_view_that_follows_every_event_equals_the_games() {
    for seed in 0..3_000 {
        let rules = house_rules(seed);
        let wildcard = Some(Personality::Wildcard);
        let setup = setup(&[None, wildcard, wildcard, wildcard], rules);
        let mut game = seeded(setup.clone(), seed);
        act(&mut game, Action::Attack(A)).unwrap();
        act(&mut game, Action::HandOver(A, Personality::Bully)).unwrap();
        act(&mut game, Action::Leave(D)).unwrap();
        play_out(&mut game);
        let mut view = View::new(game.view().id(), setup);
        for event in game.view().history() {
            let result = event.turn().map(|turn| (turn.outcome, turn.after));
            assert_eq!(view.follow(event.action(), result), Ok(*event));
        }
        assert_eq!(&view, game.view());
        assert_eq!(view.follow(Action::Leave(A), None), Err(MoveError::GameOver.into()));
    }
}

#[test]
fn an_impossible_event_is_refused_and_changes_nothing() {
    let mut game = ScriptedGame::new(4, LITERAL);
    game.make_zombie(A, B);
    game.kill(A, D);
    game.attack(A, C, &[15]);
    let (zombies_turn, nowhere) = (game.view().clone(), Seat::new(4));
    game.forfeit_until(A);
    let living_turn = game.view();
    let impossible = FollowError::Result;
    let cases = [
        (
            living_turn,
            Action::Attack(nowhere),
            Some((Hit, Good)),
            MoveError::NoSuchSeat(nowhere).into(),
        ),
        (living_turn, Action::Leave(D), None, MoveError::OutOfPlay(D).into()),
        (living_turn, Action::Leave(C), Some((Hit, Good)), impossible),
        (living_turn, Action::Attack(C), None, impossible),
        (living_turn, Action::Attack(A), Some((Killed, Dead)), impossible),
        (living_turn, Action::Attack(C), Some((Forfeit, Good)), impossible),
        (living_turn, Action::Attack(C), Some((Miss, Poor)), impossible),
        (living_turn, Action::Attack(C), Some((Hit, Excellent)), impossible),
        (living_turn, Action::Attack(C), Some((Hit, Dead)), impossible),
        (living_turn, Action::Attack(C), Some((Killed, Poor)), impossible),
        (living_turn, Action::Attack(C), Some((Destroyed, Zombie)), impossible),
        (living_turn, Action::Attack(B), Some((Killed, Dead)), impossible),
        (living_turn, Action::Attack(B), Some((Turned, Zombie)), impossible),
        (&zombies_turn, Action::Attack(C), Some((Miss, Good)), impossible),
        (&zombies_turn, Action::Attack(C), Some((Hit, Poor)), impossible),
    ];
    for (before, action, result, error) in cases {
        let mut view = before.clone();
        assert_eq!(view.follow(action, result), Err(error), "{action:?} {result:?}");
        assert_eq!(&view, before);
    }
}
