//! Running a room from a guest's phone, while nobody plays on the host's device.

use game_logic::showdown::Pick;
use room::Order;

use super::*;

fn runs_room(party: &Party) -> [bool; 2] {
    [ALEX, MO].map(|phone| party[phone].is_offered(Control::Start))
}

#[test]
fn the_first_guest_arranges_starts_and_plays_again_and_no_other_can() {
    let mut party = Party::gathered(&["", ""]);
    let brawl = Rules::STANDARD.with_brawl(true);
    for (phone, screen) in [(MO, "room"), (ALEX, "game")] {
        party.act(phone, Request::Set(BRAWL));
        party.add_computer(phone);
        party.start(phone);
        assert_eq!(party[HOST].screen.name(), screen);
    }
    assert_eq!((party[MO].table().rules(), party[MO].seated().len()), (brawl, 3));
    party.let_win(1);
    party.start(ALEX);
    assert_eq!((party[HOST].screen.name(), party[HOST].table().game_number()), ("game", 2));
}

#[test]
fn the_captaincy_is_passed_on_lent_while_away_and_ended_by_a_host_who_sits_down() {
    let mut party = Party::gathered(&["", ""]);
    assert_eq!(runs_room(&party), [true, false]);
    party.act(ALEX, RoomAction::Order(Order::MakeCaptain(party[HOST].member("Mo"))));
    assert_eq!(runs_room(&party), [false, true]);
    party.cut_off(MO);
    assert!(party[ALEX].is_offered(Control::Start));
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
    party.add_computer(ALEX);
    assert_eq!(party[ALEX].declined, None);
}

/// Alex has made Mo captain.
fn captained_by_mo() -> Party {
    let mut party = Party::gathered(&["", ""]);
    party.press(ALEX, Control::MakeCaptain(party[HOST].member("Mo")));
    party
}

#[test]
fn a_captain_who_leaves_is_followed_by_whoever_was_there_and_not_by_a_newcomer() {
    let mut party = captained_by_mo();
    party.press(MO, Control::Depart);
    let bea = party.join(Tab::new(), "Bea");
    assert_eq!([ALEX, bea].map(|phone| party[phone].is_offered(Control::Start)), [true, false]);
}

#[test]
fn after_a_hosts_reload_nobody_else_is_captain_or_away_for_even_one_page() {
    for (lag, delay) in [(0, 0), (0, 3_000), (400, 0), (400, 3_000)] {
        let mut party = captained_by_mo();
        party.lag = lag;
        party.drawn.clear();
        // Alex is the first to call.
        party.phones[MO].is_cut_off = true;
        party.reload(HOST);
        party.pass(delay);
        party.reconnect(MO);
        party.pass(10_000);
        let mo = party[HOST].member("Mo");
        for (phone, page) in &party.drawn {
            let listing = &page.room.as_ref().unwrap().listing;
            assert_eq!((listing.captain, listing.is_away(mo)), (Some(mo), false));
            let is_captains = |it: &&Offer| matches!(it.control, Control::Start | Control::Set(_));
            assert_eq!(page.offers().iter().any(is_captains), *phone != ALEX);
        }
        assert_eq!(runs_room(&party), [false, true]);
    }
}

#[test]
fn the_captaincy_passes_at_once_even_while_a_round_is_being_shown() {
    let mut party = Party::gathered(&["", ""]);
    party.press(ALEX, Control::Set(SHOWDOWN));
    party.press(ALEX, Control::Start);
    [ALEX, MO].into_iter().for_each(|phone| party.pick(phone, Pick::Counter));
    party.act(HOST, RoomAction::Order(Order::MakeCaptain(party[HOST].member("Mo"))));
    [ALEX, MO].into_iter().for_each(|phone| party.tap(phone, InterfaceAction::Open(Dialog::Menu)));
    assert!(party[ALEX].round().shown().is_some());
    assert_eq!([ALEX, MO].map(|phone| party[phone].is_offered(Control::NewGame)), [false, true]);
}
