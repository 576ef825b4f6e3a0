//! Who sits in the next game, and when a computer stands up.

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
    let mut party = Party::playing(room_without(BO));
    [A, B].into_iter().for_each(|seat| _ = party.act(Action::HandOver(seat, BULLY)));
    party.win(C);
    party.start();
    assert_eq!([A, B].map(|seat| party.view()[seat].computer()), [None, Some(BULLY)]);
    party.referee.welcome_back(BO);
    assert_eq!(party.view()[B].computer(), None);
}

#[test]
fn a_return_ends_an_imposed_hand_over_but_not_one_by_choice() {
    for (asker, computer) in [(Asker::Host, None), (Asker::Guest(BO), Some(BULLY))] {
        let mut party = Party::playing(ROOM);
        party.ask(asker, &party.to(Action::HandOver(B, BULLY))).unwrap();
        party.referee.welcome_back(BO);
        assert_eq!(party.view()[B].computer(), computer);
    }
}
