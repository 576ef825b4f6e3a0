//! A seat that is played by somebody other than its holder.

use game_logic::{Action, showdown::Pick};
use referee::*;

use crate::support::*;

/// Bo has one win, and it is his turn. Di has been given his seat, which a computer had.
fn with_a_given_seat() -> Party {
    let mut party = Party::playing(ROOM);
    party.win(B);
    party.start();
    party.admit("Di");
    party.act(Action::HandOver(B, BULLY));
    party.host(&party.give(B, DI));
    party
}

#[test]
fn giving_a_seat_moves_neither_a_name_nor_wins() {
    let mut party = with_a_given_seat();
    let attack = party.to(Action::Attack(A));
    assert_eq!(party.ask(Asker::Guest(BO), &attack), Err(Declined::NotAllowed));
    party.ask(Asker::Guest(DI), &attack).unwrap();
    assert_eq!(party.win(B), Some(DI));
    assert_eq!(party.seated(), ["Ada", "Bo", "Cy"]);
    assert_eq!(party.score(), [("Bo", 1), ("Di", 1)]);
    party.start();
    assert_eq!(party.seated(), ["Ada", "Bo", "Cy", "Di"]);
    assert_eq!(party.referee.evening().seat_played_by(BO), Some(B));
}

#[test]
fn a_seat_is_given_only_to_a_listed_person_who_has_none() {
    let mut party = with_a_given_seat();
    party.host(&party.add_computer());
    for to in [ADA, BO, DI, MemberId(5), MemberId(9)] {
        assert_eq!(party.ask(Asker::Host, &party.give(C, to)), Err(Declined::NotAllowed));
    }
}

#[test]
fn a_given_seat_stays_in_play_until_both_its_people_have_gone() {
    for [first, second] in [[BO, DI], [DI, BO]] {
        let mut party = with_a_given_seat();
        party.host(&Request::Remove(first));
        assert!(party.view()[B].is_in_play());
        assert_eq!(party.referee.evening().seat_played_by(second), Some(B));
        party.host(&Request::Remove(second));
        assert!(!party.view()[B].is_in_play());
    }
}

#[test]
fn its_holder_its_substitute_or_whoever_is_in_charge_gives_a_seat_back() {
    for asker in [Asker::Guest(BO), Asker::Guest(DI), Asker::Captain(ADA), Asker::Host] {
        let mut party = with_a_given_seat();
        let back = party.give(B, BO);
        assert_eq!(party.ask(Asker::Guest(ADA), &back), Err(Declined::NotAllowed));
        party.venue = room_without(BO);
        assert_eq!(party.ask(asker, &back), Err(Declined::Late));
        party.venue = ROOM;
        assert_eq!(party.referee.evening().substitute(B).map(|it| it.id), Some(DI));
        party.ask(asker, &back).unwrap();
        assert_eq!(party.referee.evening().substitute(B), None);
        assert_eq!(party.ask(Asker::Host, &back), Err(Declined::Late));

        let attack = party.to(Action::Attack(A));
        assert_eq!(party.ask(Asker::Guest(DI), &attack), Err(Declined::NotAllowed));
        party.ask(Asker::Guest(BO), &attack).unwrap();
        party.host(&party.give(C, DI));
        assert_eq!(party.referee.evening().seat_played_by(DI), Some(C));
    }
}

#[test]
fn a_substitute_who_returns_has_the_seat_back_from_a_computer_that_she_did_not_choose() {
    for (asker, computer) in [(Asker::Host, None), (Asker::Guest(DI), Some(BULLY))] {
        let mut party = with_a_given_seat();
        party.ask(asker, &party.to(Action::HandOver(B, BULLY))).unwrap();
        assert_eq!(party.referee.welcome_back(BO), []);
        party.referee.welcome_back(DI);
        assert_eq!(party.view()[B].computer(), computer);
        assert_eq!(party.referee.evening().seat_played_by(DI), Some(B));
    }
}

#[test]
fn a_computer_goes_on_into_the_next_game_for_a_substitute_who_is_still_away() {
    let mut party = with_a_given_seat();
    party.venue = room_without(DI);
    party.act(Action::HandOver(B, BULLY));
    party.win(A);
    party.start();
    let computers: Vec<_> = party.view().seats().iter().map(|seat| seat.computer()).collect();
    assert_eq!(computers, [None, None, None, Some(BULLY)]);
}

#[test]
fn a_pick_that_somebody_else_made_stands() {
    let mut party = Party::showdown();
    party.admit("Di");
    party.ask(Asker::Guest(BO), &party.to_pick(B, Pick::Jab(A))).unwrap();
    party.host(&party.give(B, DI));
    for asker in [Asker::Guest(BO), Asker::Guest(DI), Asker::Host] {
        assert_eq!(party.ask(asker, &party.to_pick(B, Pick::Counter)), Err(Declined::NotAllowed));
    }
    [A, C].into_iter().for_each(|seat| _ = party.pick(seat, Pick::Counter));
    assert_eq!(party.last_round().picks[1], Some(Pick::Jab(A)));
    for pick in [Pick::Counter, Pick::Smash(A)] {
        party.ask(Asker::Guest(DI), &party.to_pick(B, pick)).unwrap();
    }
}
