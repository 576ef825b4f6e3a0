//! Two tabs of one browser. Storage is the truth, and one of them at a time has the room.

use super::*;

#[test]
fn a_tab_follows_the_other_without_writing_anything_back() {
    let mut first = Tab::playing(&["Sam", "Alex"]);
    let mut second = first.second_tab();
    first.attack("Alex");
    assert!(!second.saves(Tab::follow_storage));
    assert_eq!(second.table(), first.table());
}

#[test]
fn a_stale_tab_drops_its_tap_and_shows_what_the_other_did() {
    for tap in [Control::Attack(Punch::Swing), Control::Sound(false)] {
        let mut first = Tab::playing(&["Sam", "Alex"]);
        let mut stale = first.second_tab();
        first.leave(0);
        first.end_game();
        first.act(AppAction::Start);
        assert!(!stale.saves(|tab| tab.press(tap)));
        assert_eq!((stale.table(), stale.settings), (first.table(), first.settings));
    }
}

#[test]
fn a_stale_tabs_timer_neither_plays_a_computer_twice_nor_takes_a_turn_back() {
    let mut first = Tab::playing(&["Bully", "Sam", "Alex"]);
    let mut stale = first.second_tab();
    first.wait();
    first.attack("Alex");
    assert!(!stale.saves(|tab| tab.pass(5_000)));
    assert_eq!((stale.table(), stale.table().turns_played()), (first.table(), 2));
}

#[test]
fn a_tab_with_unsaved_play_asks_and_the_other_follows_its_answer() {
    let mut first = Tab::playing(&["Sam", "Alex"]);
    let mut second = first.second_tab();
    first.browser().set_full(true);
    first.attack("Alex");
    first.browser().set_full(false);
    second.leave(0);
    first.follow_storage();
    assert_eq!((first.screen.name(), first.reloaded().screen.name()), ("game", "finale"));
    first.press(Control::KeepThisTab);
    second.follow_storage();
    assert_eq!((second.table(), first.unsaved), (first.table(), None));
}

#[test]
fn a_second_tab_takes_the_room_over_and_can_give_it_back() {
    let mut party = Party::playing();
    let second = party.add(party[HOST].second_tab());
    party.pass(500);
    party.attack(second, 1);
    assert_eq!((party[HOST].screen.name(), party[MO].table().turns_played()), ("other-tab", 1));

    party.press(HOST, Control::TakeRoomBack);
    party.attack(ALEX, 0);
    party.pass(1_000);
    assert_eq!((party[second].screen.name(), party[HOST].table().turns_played()), ("other-tab", 2));
}

#[test]
fn a_guests_second_tab_has_its_seat_and_its_lined_up_move_which_plays_once() {
    let mut party = Party::playing();
    party.line_up(ALEX, 2);
    let second = party.add(party[ALEX].second_tab());
    party.pass(500);
    party.attack(HOST, 1);
    party.pass(3_000);
    assert_eq!(
        (party[ALEX].screen.name(), party[second].table().viewer()),
        ("other-tab", Some(SEATS[1]))
    );
    assert_eq!(party[HOST].table().turns().map(|it| it.target).collect::<Vec<_>>(), SEATS[1..]);

    party.act(second, RoomAction::Depart);
    assert_eq!(party[ALEX].screen.name(), "lobby");
}

#[test]
fn a_host_that_was_never_told_of_the_second_tab_does_not_write_over_its_game() {
    let mut party = Party::playing();
    let mut second = party[HOST].second_tab();
    second.attack("Alex");
    party.act(MO, Request::Act(party[MO].table().moment(), Action::Leave(SEATS[2])));
    assert_eq!(party[HOST].screen.name(), "other-tab");
    assert_eq!(party[HOST].reloaded().table().history(), second.table().history());
    assert!(
        party[ALEX].table().history().is_empty(),
        "no guest hears of a game that is not stored"
    );
}
