//! Picks, and the round's clock.

use game_logic::{showdown::*, *};
use referee::*;

use crate::support::*;

#[test]
fn a_pick_can_be_changed_until_the_last_one_closes_the_round() {
    let mut party = Party::showdown();
    let picked = Change::Played(Step::Showdown(ShowdownStep::Picked(A)));
    assert_eq!(party.pick(A, Pick::Jab(B)), [picked]);
    party.pick(B, Pick::Counter);
    let change = party.to_pick(A, Pick::Smash(C));
    assert_eq!(party.ask(Asker::Guest(ADA), &change), Ok(vec![Change::Repicked]));
    let late = Request::Pick(party.rounds().moment(), A, Pick::Counter);
    party.pick(C, Pick::Jab(A));
    assert_eq!(party.last_round().picks, [Pick::Smash(C), Pick::Counter, Pick::Jab(A)].map(Some));
    assert_eq!(party.ask(Asker::Guest(ADA), &late), Err(Declined::Late));
}

#[test]
fn a_guest_picks_for_its_own_seat_alone_and_nobody_closes_a_round_early() {
    let mut party = Party::showdown();
    let now = party.rounds().moment();
    let for_ada = Request::Pick(now, A, Pick::Counter);
    for asker in [Asker::Guest(BO), Asker::Captain(BO)] {
        assert_eq!(party.ask(asker, &for_ada), Err(Declined::NotAllowed));
    }
    for request in [
        Request::Pick(now, A, Pick::Jab(A)),
        Request::Pick(now, A, Pick::Jab(Seat::new(3))),
        Request::Pick(now, A, Pick::Guess(B, Move::Jab)),
        Request::Act(now, Action::Attack(B)),
        Request::ComputerMove(now),
    ] {
        assert!(party.ask(Asker::Host, &request).is_err(), "{request:?}");
    }
    party.ask(Asker::Guest(ADA), &for_ada).unwrap();
}

#[test]
fn the_clock_is_twenty_seconds_after_the_lesson_or_the_showing() {
    let mut party = Party::showdown();
    let times = |party: &Party| {
        (party.referee.situation(&ROOM).lead_in(), party.limit().map(|limit| limit.seconds))
    };
    assert_eq!(times(&party), (LESSON_MILLISECONDS, Some(20)));
    party.play_round([Pick::Counter; 3]);
    let showing = Script::of(party.rounds()).unwrap().milliseconds();
    assert_eq!(times(&party), (showing, Some(20)));
    party.start_again();
    assert_eq!(times(&party), (0, Some(20)), "only the first has a lesson");
    party.host(&Request::SetClock(MoveClock::Off));
    assert_eq!(party.limit(), None);
}

#[test]
fn when_time_is_up_a_wildcard_picks_for_whoever_has_not() {
    let mut party = Party::showdown();
    party.pick(B, Pick::Smash(A));
    party.time_up();
    let round = party.last_round();
    assert_eq!((round.picks[1], &round.dozed[..]), (Some(Pick::Smash(A)), &[A, C][..]));
    assert_eq!(party.rounds().rounds_played(), 1);
}

#[test]
fn a_pick_that_is_handed_back_gets_a_new_clock() {
    let mut party = Party::showdown();
    let first = party.limit().unwrap();
    party.pick(A, Pick::Jab(C));
    party.act(Action::Leave(C));
    assert_eq!(party.rounds().awaited().collect::<Vec<_>>(), [A, B]);
    let second = party.limit().unwrap();
    assert!(second.wait != first.wait && second.seconds == 20);
}

#[test]
fn a_win_counts_once_in_the_evenings_score() {
    let mut party = Party::showdown();
    let mut changes = Vec::new();
    while party.limit().is_some() {
        changes.extend(party.time_up());
    }
    let winner = party.rounds()[party.rounds().winner().unwrap()].name().as_str();
    assert_eq!((party.score(), party.referee.evening().games), (vec![(winner, 1)], 1));
    assert_eq!(changes.iter().filter(|it| matches!(it, Change::Finished(_))).count(), 1);
}
