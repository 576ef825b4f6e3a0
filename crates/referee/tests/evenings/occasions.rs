//! The games for one: a rung of the ladder, and the Daily.

use daily::{Day, Puzzle};
use game_logic::{Action, PublicView, showdown::Pick};
use referee::*;

use crate::support::*;

#[test]
fn the_daily_is_the_days_puzzle_ends_once_and_is_in_no_score() {
    for day in (Day::FIRST.0..).map(Day).take(20) {
        let referee = Referee::for_daily(day, &mut random(1)).unwrap();
        let mut direct = referee.game().cloned().unwrap().showdown().unwrap();
        let (mut party, mut changes) = (Party::around(referee, Venue::OnePhone), Vec::new());
        while !daily::is_decided(party.rounds()) {
            let (view, is_ghost) = (party.rounds(), party.rounds().is_ghost(SOLO_SEAT));
            let pick = if is_ghost { Pick::NoGuess } else { Pick::Counter };
            Puzzle::of(day).play_round(&mut direct, view.moment(), pick).unwrap();
            changes.extend(party.pick(SOLO_SEAT, pick));
            assert_eq!(party.rounds(), direct.view());
        }
        assert_eq!(changes.iter().filter(|it| matches!(it, Change::Finished(_))).count(), 1);
        assert_eq!((party.referee.evening().games, party.score()), (0, vec![]));
        for pick in [Pick::NoGuess, Pick::Counter] {
            assert!(party.ask(Asker::Host, &party.to_pick(SOLO_SEAT, pick)).is_err());
        }
    }
}

#[test]
fn a_game_for_one_keeps_its_table() {
    let (daily, rung) =
        (Referee::for_daily(Day::FIRST, &mut random(1)), Referee::for_rung(0, &mut random(1)));
    for referee in [daily, rung] {
        let mut party = Party::around(referee.unwrap(), Venue::OnePhone);
        for request in [party.to(Action::Leave(B)), Request::Remove(BO), party.add_computer()] {
            assert_eq!(party.ask(Asker::Host, &request), Err(Declined::NotAllowed));
        }
    }
}
