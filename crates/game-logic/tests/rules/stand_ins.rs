//! Taking a seat back from a computer player, and dozing off.

use game_logic::{Action::*, Personality::*, *};

use crate::support::*;

#[test]
fn taking_a_seat_back_is_no_turn_and_only_for_a_person_who_handed_it_over() {
    let mut game = seeded(setup(&[None, None, Some(Bully), None], Rules::STANDARD), 1);
    for action in [HandOver(A, Bully), HandOver(D, Bully), Leave(D)] {
        act(&mut game, action).unwrap();
    }
    assert_eq!(act(&mut game, TakeBack(A)), Ok(Event::TookBack(A)));
    assert_eq!((game.view().phase(), game.view().turns_played()), (Phase::Turn(A), 0));
    assert_eq!(game.computer_move(), None);
    for seat in [A, B, C] {
        assert_eq!(act(&mut game, TakeBack(seat)), Err(MoveError::NotHandedOver(seat)));
    }
    assert_eq!(act(&mut game, TakeBack(D)), Err(MoveError::OutOfPlay(D)));
    assert_eq!(act(&mut game, HandOver(A, Avenger)), Ok(Event::HandedOver(A, Avenger)));
}

#[test]
fn only_the_person_to_move_dozes_off_and_only_once() {
    let mut game = seeded(setup(&[None, Some(Bully)], Rules::STANDARD), 1);
    assert_eq!(act(&mut game, DozeOff(A)), Ok(Event::DozedOff(A)));
    assert_eq!(act(&mut game, DozeOff(A)), Err(MoveError::NotAwaited(A)));
    assert_eq!((game.view().phase(), game.move_of(Wildcard)), (Phase::Turn(A), Some(Attack(B))));
    act(&mut game, Attack(B)).unwrap();
    for seat in [A, B] {
        assert_eq!(act(&mut game, DozeOff(seat)), Err(MoveError::NotAwaited(seat)));
    }
}

#[test]
fn neither_changes_a_roll_and_both_are_followed_and_saved() {
    for seed in 0..64 {
        let setup = setup(&[None; 3], house_rules(seed));
        let [mut game, mut plain] = [(); 2].map(|()| seeded(setup.clone(), seed));
        while let Phase::Turn(seat) = game.view().phase() {
            let wild = game.move_of(Wildcard).unwrap();
            for action in [HandOver(seat, Bully), TakeBack(seat), DozeOff(seat)] {
                act(&mut game, action).unwrap();
            }
            assert_eq!(act(&mut game, wild), act(&mut plain, wild));
            assert_eq!(game.view().seats(), plain.view().seats());
        }
        assert_eq!(Game::load(&game.save()).unwrap().view(), game.view());

        let mut view = View::new(game.view().id(), setup);
        for event in game.view().history() {
            let result = event.turn().map(|turn| (turn.outcome, turn.after));
            if result.is_none() {
                let with_a_blow = Some((Outcome::Hit, Condition::Good));
                assert_eq!(view.follow(event.action(), with_a_blow), Err(FollowError::Result));
            }
            assert_eq!(view.follow(event.action(), result), Ok(*event));
        }
        assert_eq!(&view, game.view());
    }
}
