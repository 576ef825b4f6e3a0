//! Whose win it is, and that it is never lost.

use game_logic::Action;
use referee::*;

use crate::support::*;

#[test]
fn each_win_counts_once_and_an_abandoned_game_not_at_all() {
    let mut party = Party::playing(ROOM);
    for (seat, member) in [(A, ADA), (B, BO), (B, BO)] {
        assert_eq!(party.win(seat), Some(member));
        party.start();
    }
    assert_eq!(party.host(&Request::EndGame(party.view().id())), [Change::Ended]);
    assert_eq!((party.score(), party.referee.evening().games), (vec![("Bo", 2), ("Ada", 1)], 3));
}

#[test]
fn a_stand_ins_win_counts_for_nobody() {
    for asker in [Asker::Host, Asker::Guest(ADA)] {
        let mut party = Party::playing(ROOM);
        party.ask(asker, &party.to(Action::HandOver(A, BULLY))).unwrap();
        assert_eq!(party.win(A), None);
        assert_eq!((party.score(), party.referee.evening().games), (vec![], 1));
    }
}

#[test]
fn a_win_after_taking_the_seat_back_counts_and_so_does_a_computer_players_own() {
    let mut party = Party::playing(ROOM);
    party.act(Action::HandOver(A, BULLY));
    party.referee.welcome_back(ADA);
    party.win(A);
    party.host(&party.add_computer());
    party.start();
    party.win(party.view().seats()[3].seat());
    assert_eq!(party.score(), [("Ada", 1), ("Witch", 1)]);
}

#[test]
fn the_wins_of_someone_who_goes_stay_in_the_score_and_return_with_them() {
    let mut party = Party::playing(ROOM);
    party.win(B);
    party.host(&Request::Remove(BO));
    party.start();
    assert_eq!((party.seated(), party.score()), (vec!["Ada", "Cy"], vec![("Bo", 1)]));
    party.win(A);
    assert_eq!(party.admit("BO"), BO);
    party.start();
    party.win(B);
    assert_eq!(party.score(), [("BO", 2), ("Ada", 1)]);
}

#[test]
fn a_person_gets_their_own_wins_back_and_not_a_computers_of_that_name() {
    let mut party = Party::playing(ROOM);
    party.win(A);
    party.host(&party.add_computer());
    party.start();
    let fourth = party.view().seats()[3].seat();
    party.win(fourth);
    party.host(&Request::Remove(DI));
    let person = party.admit("Witch");
    assert_ne!(person, DI);
    party.start();
    party.win(fourth);
    party.host(&Request::Remove(person));
    assert_eq!(party.admit("Witch"), person);
}

#[test]
fn removing_the_last_opponent_wins_the_game() {
    let mut party = Party::playing(ROOM);
    [ADA, CY].into_iter().for_each(|id| _ = party.host(&Request::Remove(id)));
    assert_eq!(party.score(), [("Bo", 1)]);
}
