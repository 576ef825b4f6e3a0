//! Running a room from a guest's phone, while nobody plays on the host's device.

use room::Order;

use super::*;

fn runs_room(party: &Party) -> [bool; 2] {
    [ALEX, MO].map(|phone| party[phone].status().runs_room())
}

#[test]
fn the_first_guest_arranges_starts_and_plays_again_and_no_other_can() {
    let mut party = Party::gathered(&["", ""]);
    let brawl = Rules::STANDARD.with_brawl(true);
    for (phone, screen) in [(MO, "room"), (ALEX, "game")] {
        party.act(phone, Request::SetMode(brawl.into()));
        party.act(phone, Request::AddComputer);
        party.start(phone);
        assert_eq!(party[HOST].screen.name(), screen);
    }
    assert_eq!((party[MO].table().rules(), party[MO].seated().len()), (brawl, 3));
    party.let_win(1);
    party.start(ALEX);
    assert_eq!((party[HOST].screen.name(), party[HOST].table().game_number()), ("game", 2));
}

#[test]
fn the_captaincy_is_passed_on_covered_while_away_and_ended_by_a_host_who_sits_down() {
    let mut party = Party::gathered(&["", ""]);
    assert_eq!(runs_room(&party), [true, false]);
    party.act(ALEX, RoomAction::Order(Order::MakeCaptain(party[HOST].member("Mo"))));
    assert_eq!(runs_room(&party), [false, true]);
    party.cut_off(MO);
    assert!(party[ALEX].status().runs_room());
    party.reconnect(MO);
    assert_eq!(runs_room(&party), [false, true]);
    party.act(HOST, RoomAction::TakeSeat("Sam".to_owned()));
    assert_eq!(runs_room(&party), [false, false]);
}

#[test]
fn a_captain_is_told_why_a_game_cannot_start_until_it_can() {
    let mut party = Party::hosted_by(Tab::new());
    party.join(Tab::new(), "Alex");
    party.start(ALEX);
    assert_eq!([HOST, ALEX].map(|it| party[it].declined), [None, Some(Declined::TooFewPlayers)]);
    party.act(ALEX, Request::AddComputer);
    assert_eq!(party[ALEX].declined, None);
}
