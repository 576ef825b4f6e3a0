//! Who sits where in a room, and whose wins are whose.

use room::{Order, Pass};

use super::*;

#[test]
fn a_host_who_opened_the_room_first_can_sit_down_and_seat_others() {
    let mut party = Party::hosted_by(Tab::new());
    assert!(party[HOST].is_offered(Control::TakeSeat));
    party.act(HOST, RoomAction::TakeSeat("Sam".to_owned()));
    assert!(!party[HOST].is_offered(Control::TakeSeat));
    party.act(HOST, RoomAction::AddPerson("sam".to_owned()));
    assert_eq!(party[HOST].declined, Some(Declined::NameTaken));
    party.act(HOST, RoomAction::AddPerson("Bea".to_owned()));
    assert_eq!(party[HOST].declined, None);
    party.start(HOST);
    assert_eq!(party[HOST].seated(), [("Sam", None), ("Bea", None)]);
    assert!([0, 1].iter().all(|&seat| party[HOST].table().is_played_here(Seat::new(seat))));
}

#[test]
fn a_watcher_takes_a_seat_for_the_next_game() {
    let mut party = Party::playing();
    let watcher = party.watch();
    party.act(watcher, RoomAction::TakeSeat("Mo".to_owned()));
    assert_eq!(party[watcher].declined, Some(Declined::NameTaken));
    party.act(watcher, RoomAction::TakeSeat("Bea".to_owned()));
    assert_eq!((party[watcher].declined, party[watcher].table().viewer()), (None, None));
    party.let_win(0);
    party.start(HOST);
    assert_eq!(party[watcher].table().viewer(), Some(Seat::new(3)));
}

#[test]
fn whoever_is_listed_plays_the_next_game_themselves() {
    for goes_by_the_lobby in [false, true] {
        let mut party = Party::playing();
        party.play(HOST, Action::HandOver(Seat::new(0), Personality::Bully));
        party.play(ALEX, Action::Leave(Seat::new(1)));
        party.play(MO, Action::Leave(Seat::new(2)));
        assert_eq!(party[HOST].score(), [], "a stand-in won");
        assert!(party[HOST].records.hall_of_fame.players().iter().all(|player| player.won == 0));
        if goes_by_the_lobby {
            party.end_game(HOST);
        }
        party.start(HOST);
        assert_eq!(party[ALEX].seated(), [("Sam", None), ("Alex", None), ("Mo", None)]);
        assert!([HOST, ALEX, MO].iter().all(|&phone| party[phone].table().viewer().is_some()));
    }
}

#[test]
fn the_score_outlasts_those_who_go_and_the_room_itself() {
    let mut party = Party::playing();
    party.add_computer(HOST);
    for winner in [1, 1, 2] {
        party.let_win(winner);
        party.start(HOST);
    }
    party.act(ALEX, RoomAction::Depart);
    party.act(HOST, Request::Remove(party[HOST].member("Mo")));
    assert_eq!(party[HOST].score(), [("Alex", 2), ("Mo", 1)]);
    party.act(HOST, RoomAction::Depart);
    let mut alone = party[HOST].reloaded();
    alone.play_to_the_end();
    alone.play_again();
    assert_eq!((alone.table().game_number(), alone.seated().len()), (5, 2));
    assert!([("Alex", 2), ("Mo", 1)].iter().all(|wins| alone.score().contains(wins)));
}

#[test]
fn a_seat_that_went_to_a_computer_comes_back_with_its_phone_or_on_asking() {
    let (mut party, alex) = (Party::playing(), Seat::new(1));
    party.cut_off(ALEX);
    party.play(HOST, Action::HandOver(alex, Personality::Bully));
    party.reconnect(ALEX);
    assert_eq!(party[ALEX].table().viewer(), Some(alex));

    party.play(ALEX, Action::HandOver(alex, Personality::Bully));
    party.reload(ALEX);
    assert_eq!(party[ALEX].table().viewer(), None);
    party.press(ALEX, Control::TakeBack(alex));
    assert_eq!(party[ALEX].table().viewer(), Some(alex));
}

#[test]
fn a_new_phone_gets_a_seat_when_the_host_agrees_and_stops_asking_if_the_old_one_returns() {
    let mut party = Party::playing();
    let claimant = Pass::Claimant(party[HOST].member("Alex"));
    let claim = |party: &Party| {
        party[HOST].status().listing.phones.iter().find(|it| it.pass == claimant).map(|it| it.id)
    };
    party.cut_off(ALEX);
    let new = party.join(Tab::new(), "Alex");
    assert_eq!(party[new].status().role, Role::Guest(claimant));
    party.reconnect(ALEX);
    assert_eq!((claim(&party), &party[new].room), (None, &None));

    party.cut_off(ALEX);
    party.knock(new, &party.code(), "Alex");
    party.act(HOST, RoomAction::Order(Order::GrantClaim(claim(&party).unwrap())));
    assert_eq!(party[new].table().viewer(), Some(Seat::new(1)));
}

#[test]
fn giving_a_seat_calls_its_new_player_and_moves_neither_a_name_nor_earlier_wins() {
    let (mut party, seat) = (Party::playing(), Seat::new(1));
    party.let_win(1);
    party.start(HOST);
    party.cut_off(ALEX);
    let bea = party.join(Tab::new(), "Bea");
    let (game, to) = (party[HOST].table().id(), party[HOST].member("Bea"));
    party.act(HOST, InterfaceAction::Open(Dialog::GiveSeat { seat, to }));
    assert!(!party[bea].table().can_act());
    party.act(HOST, Request::GiveSeat { game, seat, to });
    assert_eq!((&party[HOST].dialog, party[bea].table().can_act()), (&None, true));
    assert!(party.take_effects(bea).contains(&Effect::Play(vec![Cue::YourTurn])));

    party.let_win(1);
    party.start(HOST);
    assert_eq!(party[bea].listed(), ["Sam", "Alex", "Mo", "Bea"]);
    assert_eq!(party[bea].score(), [("Alex", 1), ("Bea", 1)]);
    assert_eq!(party[bea].table().game_number(), 3);
}
