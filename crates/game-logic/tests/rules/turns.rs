//! Turn order, forfeits, kills, leaving and the ending.

use game_logic::*;

use crate::support::*;

fn standard_game(players: usize) -> ScriptedGame {
    ScriptedGame::new(players, Rules::STANDARD)
}

#[test]
fn turns_go_round_the_living_and_the_zombies() {
    let mut game = standard_game(4);
    game.kill(A, B);
    game.make_zombie(A, C);
    for seat in [C, D, A, C] {
        assert_eq!(game.view().phase(), Phase::Turn(seat));
        game.act(Action::Attack(seat)).unwrap();
    }
    assert_eq!(game.view().opponents().collect::<Vec<_>>(), [A, C]);
}

#[test]
fn killing_an_earlier_seat_skips_nobody() {
    let mut game = standard_game(4);
    game.kill(C, A);
    assert_eq!(game.view().phase(), Phase::Turn(D));
}

#[test]
fn naming_oneself_forfeits_and_rolls_no_die() {
    let mut game = standard_game(2);
    let event = game.act(Action::Attack(A)).unwrap();
    assert_eq!(event.turn().unwrap().outcome, Outcome::Forfeit);
    assert_eq!((game.view().turns_played(), game.view().phase()), (1, Phase::Turn(B)));
}

#[test]
fn a_refused_target_says_why() {
    let mut game = standard_game(4);
    game.kill(A, B);
    game.act(Action::Leave(D)).unwrap();
    for (typed, expected) in [
        (" p3 ", Ok(C)),
        ("\u{200B} ", Err(TargetError::Blank)),
        ("P", Err(TargetError::Unknown)),
        ("P2", Err(TargetError::OutOfPlay(B))),
        ("p4", Err(TargetError::OutOfPlay(D))),
    ] {
        assert_eq!(game.view().find_target(typed, &UnicodeTables), expected, "{typed:?}");
    }
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut game = standard_game(3);
    let earlier = game.view().moment();
    game.kill(A, B);
    game.act(Action::HandOver(C, Personality::Bully)).unwrap();
    let before = game.view().clone();

    assert_eq!(game.inner.play(earlier, Action::Attack(A)), Err(MoveError::Stale));
    for (action, error) in [
        (Action::Attack(B), MoveError::OutOfPlay(B)),
        (Action::Attack(D), MoveError::NoSuchSeat(D)),
        (Action::Leave(B), MoveError::OutOfPlay(B)),
        (Action::HandOver(B, Personality::Bully), MoveError::OutOfPlay(B)),
        (Action::HandOver(C, Personality::Avenger), MoveError::AlreadyComputer(C)),
    ] {
        assert_eq!(game.act(action), Err(error));
    }
    assert_eq!(*game.view(), before);
}

#[test]
fn an_action_from_another_game_is_stale() {
    let seeds = Seeds::new(DiceSeed::new([0; 32]), ComputerSeed::new(0));
    let [mut this, other] =
        [1, 2].map(|id| Game::new(GameId::new(id), setup(&[None; 2], Rules::STANDARD), seeds));
    assert_eq!(this.play(other.view().moment(), Action::Attack(B)), Err(MoveError::Stale));
}

#[test]
fn kills_count_from_before_turning_and_turning_is_no_kill() {
    let mut game = standard_game(4);
    game.kill(A, B);
    game.make_zombie(A, C);
    assert_eq!((game.view()[A].kills(), game.view()[A].multiplier()), (1, None));
    assert_eq!((game.view()[C].kills(), game.view()[C].multiplier()), (0, Some(1)));

    assert_eq!(game.attack(A, C, &[20; 5]).outcome, Outcome::Destroyed);
    game.make_zombie(D, A);
    assert_eq!((game.view()[A].kills(), game.view()[A].multiplier()), (2, Some(2)));
    assert_eq!(game.attack(A, D, &[20]).after, Condition::Poor);
}

#[test]
fn the_last_in_play_wins_living_or_zombie() {
    let mut game = standard_game(3);
    game.make_zombie(A, B);
    game.kill(B, C);
    assert!(matches!(game.view().phase(), Phase::Turn(_)), "one living player has not yet won");
    game.make_zombie(B, A);
    assert_eq!(game.attack(B, A, &[20; 5]).outcome, Outcome::Destroyed);

    assert_eq!(game.view().phase(), Phase::Won(B));
    assert_eq!(game.view().finishing_order(), [B, A, C]);
    assert_eq!(game.act(Action::Leave(B)), Err(MoveError::GameOver));
}

#[test]
fn leaving_is_no_turn_and_no_kill() {
    let mut game = standard_game(4);
    game.act(Action::Leave(C)).unwrap();
    assert_eq!(game.view().phase(), Phase::Turn(A));
    game.act(Action::Leave(A)).unwrap();
    assert_eq!(game.view().phase(), Phase::Turn(B));
    game.act(Action::Leave(B)).unwrap();

    assert_eq!((game.view().phase(), game.view().turns_played()), (Phase::Won(D), 0));
    assert_eq!(game.view()[A].status().word(), "left");
    assert!(game.view().seats().iter().all(|seat| seat.kills() == 0));
}

#[test]
fn hits_are_counted_until_the_word_changes() {
    let mut game = standard_game(2);
    for (rolls, hits) in
        [(&[20, 20, 20, 10][..], 0), (&[10], 1), (&[3], 1), (&[15], 2), (&[20], 0), (&[10], 1)]
    {
        game.attack(A, B, rolls);
        assert_eq!(game.view()[B].hits_in_condition(), hits);
    }
}

#[test]
fn a_view_keeps_the_setup_that_the_game_began_with() {
    let began_with = setup(&[None; 3], QUICK).starting_with(B).unwrap();
    let mut game = seeded(began_with.clone(), 0);
    act(&mut game, Action::HandOver(A, Personality::Bully)).unwrap();
    act(&mut game, Action::Leave(B)).unwrap();
    assert_eq!(game.view().setup(), began_with);
}

#[test]
fn any_seat_at_the_table_can_start() {
    let three = setup(&[None; 3], Rules::STANDARD);
    assert_eq!(seeded(three.clone(), 0).view().first_seat(), A);
    assert_eq!(three.clone().starting_with(D), Err(SetupError::NoSuchSeat(D)));

    let mut game = seeded(three.starting_with(C).unwrap(), 0);
    assert_eq!(game.view().phase(), Phase::Turn(C));
    act(&mut game, Action::Leave(C)).unwrap();
    let loaded = Game::load(&game.save()).unwrap();
    assert_eq!((loaded.view().first_seat(), loaded.view().phase()), (C, Phase::Turn(A)));
}

#[test]
fn a_table_takes_2_to_300() {
    for count in [0, 1, 301] {
        let entrants = vec![Entrant::new(name("P")); count];
        assert_eq!(Setup::new(entrants, Rules::STANDARD), Err(SetupError::PlayerCount(count)));
    }
    let seats: Vec<_> = Personality::ALL.iter().cycle().take(300).copied().map(Some).collect();
    let mut game = seeded(setup(&seats, Rules::STANDARD), 1);
    play_out(&mut game);
    assert_eq!(game.view().seats().iter().map(SeatView::kills).sum::<u16>(), 299);
    assert_eq!(Game::load(&game.save()).unwrap().view(), game.view());
}
