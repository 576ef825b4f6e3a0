//! A slow network, and one that dies without a word.

use game_logic::Event;
use referee::MoveClock;
use room::Connection;

use super::*;

/// Alex is the captain, and a round trip takes 0.8 seconds.
fn slow_lobby() -> Party {
    let mut party = Party::gathered(&["", ""]);
    party.lag = 400;
    party
}

#[test]
fn two_settings_in_quick_succession_both_hold_and_both_show_at_once() {
    let mut party = slow_lobby();
    for setting in [BRAWL, Setting::QuickGame(true)] {
        party.tap(ALEX, party[ALEX].action(Control::Set(setting)));
        party.pass(100);
    }
    let both = Mode::from(Rules::STANDARD.with_brawl(true).with_quick_game(true));
    let shown = |party: &Party| [HOST, ALEX].map(|phone| party[phone].status().next_game().mode());
    assert_eq!(shown(&party), [Mode::default(), both]);
    party.pass(3_000);
    assert_eq!((shown(&party), party[ALEX].status().pending.len()), ([both; 2], 0));
}

#[test]
fn a_setting_that_is_changed_back_and_forth_ends_as_it_was_last_set() {
    let mut party = slow_lobby();
    for is_on in [true, false, true] {
        party.tap(ALEX, party[ALEX].action(Control::Set(Setting::QuickGame(is_on))));
        party.pass(100);
    }
    party.pass(5_000);
    assert!(party[HOST].evening().next_game.quick_game);
}

#[test]
fn a_double_tap_adds_one_computer_and_shows_as_pending() {
    for gap in [0, 300, 600] {
        let mut party = slow_lobby();
        let add = party[ALEX].action(Control::AddComputer);
        party.tap(ALEX, add.clone());
        party.pass(gap);
        assert_eq!(party[ALEX].availability(Control::AddComputer), Some(Availability::Pending));
        party.tap(ALEX, add);
        party.pass(3_000);
        assert_eq!(party[HOST].evening().computers(), 1);
        assert_eq!(party[ALEX].availability(Control::AddComputer), Some(Availability::Ready));
    }
}

#[test]
fn nothing_can_be_asked_while_the_host_is_away() {
    let [mut playing, mut picking, mut finished] = [(); 3].map(|()| Party::gathered(&["", ""]));
    picking.act(HOST, Request::Set(SHOWDOWN));
    [&mut playing, &mut picking, &mut finished].into_iter().for_each(|party| party.start(HOST));
    finished.let_win(0);
    for mut party in [Party::gathered(&["", ""]), playing, picking, finished] {
        let can_ask = |party: &mut Party| {
            let asks = |offer: &&Offer| match offer.action {
                AppAction::Room(RoomAction::Depart | RoomAction::React(_)) => false,
                AppAction::Ask(_) | AppAction::Room(_) | AppAction::Play(_) => true,
                AppAction::Round(action) => action != RoundAction::SkipLesson,
                _ => false,
            };
            [Dialog::Room, Dialog::Leave, Dialog::Abandon].map(Some).into_iter().chain([None]).any(
                |dialog| {
                    party.tap(
                        ALEX,
                        dialog.map_or(InterfaceAction::CloseDialog, InterfaceAction::Open),
                    );
                    party[ALEX].offers().into_iter().filter(asks).any(|offer| offer.is_ready())
                },
            )
        };
        assert!(can_ask(&mut party));
        party.cut_off(HOST);
        assert_eq!(party[ALEX].status().connection, Connection::HostAway);
        assert!(!can_ask(&mut party), "{}", party[ALEX].screen.name());
    }
}

#[test]
fn a_move_chosen_in_time_is_played_though_the_hosts_network_died_silently() {
    for seconds_left in [1, 3, 6, 15] {
        let mut party = Party::playing();
        party.act(HOST, Request::SetClock(MoveClock::Short));
        party.attack(HOST, 2);
        while party[ALEX].time_left.unwrap().seconds > seconds_left {
            party.pass(50);
        }
        party.phones[HOST].is_cut_off = true;
        party.attack(ALEX, 0);
        party.pass(60_000);
        party.reconnect(HOST);
        let history = party[HOST].table().history();
        assert!(matches!(history, [_, Event::Turn(it)] if it.target == SEATS[0]), "{history:?}");
    }
}
