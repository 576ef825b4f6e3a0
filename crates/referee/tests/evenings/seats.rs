//! Who sits in the next game, and who plays a seat in this one.

use game_logic::Action;
use referee::*;

use crate::support::*;

#[test]
fn in_a_room_whoever_is_listed_plays() {
    let mut party = Party::playing(ROOM);
    party.admit("Di");
    party.win(A);
    party.start();
    assert_eq!(party.seated(), ["Ada", "Bo", "Cy", "Di"]);
}

#[test]
fn on_one_phone_whoever_left_has_gone_home() {
    let mut party = Party::playing(Venue::OnePhone);
    party.act(Action::Leave(B));
    while let game_logic::Phase::Turn(_) = party.view().phase() {
        let target = party.view().opponents().next().unwrap();
        party.act(Action::Attack(target));
    }
    party.start();
    assert_eq!(party.seated(), ["Ada", "Cy"]);
}

#[test]
fn the_first_turn_moves_on_each_game_even_if_its_player_goes() {
    let mut party = Party::playing(ROOM);
    for first in [B, C, A, B] {
        party.win(A);
        party.start();
        assert_eq!(party.view().first_seat(), first);
    }
    party.win(A);
    party.host(&Request::Remove(BO));
    party.start();
    assert_eq!(party.view()[party.view().first_seat()].name().as_str(), "Cy");
}

#[test]
fn a_handed_over_seat_comes_back_in_the_next_game_unless_its_player_is_away() {
    let mut party = Party::playing(Venue::Room { away: &[BO] });
    [A, B].into_iter().for_each(|seat| _ = party.act(Action::HandOver(seat, BULLY)));
    party.win(C);
    party.start();
    assert_eq!([A, B].map(|seat| party.view()[seat].computer()), [None, Some(BULLY)]);
    party.referee.welcome_back(BO);
    assert_eq!(party.view()[B].computer(), None);
}

#[test]
fn a_return_ends_a_cover_but_not_a_hand_over_by_choice() {
    for (asker, computer) in [(Asker::Host, None), (Asker::Guest(BO), Some(BULLY))] {
        let mut party = Party::playing(ROOM);
        party.ask(asker, &party.to(Action::HandOver(B, BULLY))).unwrap();
        party.referee.welcome_back(BO);
        assert_eq!(party.view()[B].computer(), computer);
    }
}

/// Bo has one win, and it is his turn. Di has been given his seat, which a computer had.
fn with_a_given_seat() -> Party {
    let mut party = Party::playing(ROOM);
    party.win(B);
    party.start();
    party.admit("Di");
    party.act(Action::HandOver(B, BULLY));
    party.host(&Request::GiveSeat { game: party.view().id(), seat: B, to: DI });
    party
}

#[test]
fn giving_a_seat_moves_neither_a_name_nor_wins() {
    let mut party = with_a_given_seat();
    let attack = party.to(Action::Attack(A));
    assert_eq!(party.ask(Asker::Guest(BO), &attack), Err(Declined::NotAllowed));
    party.ask(Asker::Guest(DI), &attack).unwrap();
    assert_eq!(party.win(B), None);
    assert_eq!((party.seated(), party.score()), (vec!["Ada", "Bo", "Cy"], vec![("Bo", 1)]));
    party.start();
    assert_eq!(party.seated(), ["Ada", "Bo", "Cy", "Di"]);
    assert_eq!(party.referee.evening().seat_played_by(BO), Some(B));
}

#[test]
fn a_seat_is_given_only_to_a_listed_person_who_has_none() {
    let mut party = with_a_given_seat();
    party.host(&Request::AddComputer);
    for to in [ADA, BO, DI, MemberId(5), MemberId(9)] {
        let request = Request::GiveSeat { game: party.view().id(), seat: C, to };
        assert_eq!(party.ask(Asker::Host, &request), Err(Declined::NotAllowed));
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
