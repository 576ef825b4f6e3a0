use game_logic::{Event, Outcome};

use super::*;

/// Each name with its games and wins, best first.
fn fame(tab: &Tab) -> Vec<(&str, u32, u32)> {
    let players = tab.records.hall_of_fame.players().iter();
    players.map(|player| (player.name.as_str(), player.played, player.won)).collect()
}

#[test]
fn each_rematch_moves_the_first_turn_on() {
    let mut tab = Tab::playing(&["Sam", "Alex", "Mo"]);
    for first in ["Alex", "Mo", "Sam"] {
        tab.play_to_the_end();
        tab = tab.reloaded();
        tab.play_again();
        assert_eq!(tab.table()[tab.table().acting().unwrap()].name().as_str(), first);
    }
}

#[test]
fn nothing_starts_a_game_over_one_in_progress() {
    let mut tab = Tab::playing(&["Sam", "Alex"]);
    tab.attack("Alex");
    for start in [
        AppAction::Start,
        AppAction::PlayRung(0),
        AppAction::OpenRoom,
        Request::Start { after: Some(tab.table().id()) }.into(),
        Request::Start { after: None }.into(),
    ] {
        tab.act(start);
        assert_eq!(tab.table().turns_played(), 1);
    }
}

#[test]
fn a_finished_game_counts_once_and_an_abandoned_one_never() {
    let mut tab = Tab::playing(&["Sam", "Alex"]);
    tab.leave(0);
    let mut tab = tab.reloaded().reloaded();
    tab.end_game();
    tab.act(AppAction::Start);
    tab.attack("Sam");
    tab.end_game();
    assert_eq!(fame(&tab), [("Alex", 1, 1), ("Sam", 1, 0)]);

    tab.act(AppAction::ClearHallOfFame);
    assert_eq!(fame(&tab.reloaded()), []);
}

#[test]
fn a_person_is_known_by_their_name_as_the_lobby_compares_it() {
    let mut tab = Tab::playing(&["O'Neil", "Bully"]);
    tab.leave(1);
    tab.end_game();
    tab.act(LobbyAction::Rename(RowId(0), "o’neil".to_owned()));
    tab.act(AppAction::Start);
    tab.leave(0);
    assert_eq!(fame(&tab), [("o’neil", 2, 1)]);
}

#[test]
fn kills_and_turnings_add_up_over_games() {
    let mut tab = Tab::playing(&["Sam", "Alex", "Mo"]);
    let mut turnings = 0;
    for _ in 2..7 {
        tab.play_to_the_end();
        turnings += tab.table().turns().filter(|turn| turn.outcome == Outcome::Turned).count();
        tab.play_again();
    }
    let total = |figure: fn(&PlayerTotals) -> u32| {
        tab.records.hall_of_fame.players().iter().map(figure).sum::<u32>()
    };
    assert!(turnings > 0);
    assert_eq!(total(|player| player.turned) as usize, turnings);
    assert_eq!([total(|r| r.played), total(|r| r.won), total(|r| r.kills)], [15, 5, 10]);
}

#[test]
fn a_stand_ins_win_is_not_the_persons() {
    let mut tab = Tab::playing(&["Sam", "Alex"]);
    tab.attack("Alex");
    tab.hand_over(0);
    tab.attack("Sam");
    tab.wait();
    tab.leave(1);
    assert_eq!(fame(&tab), [("Sam", 1, 0), ("Alex", 1, 0)]);
    assert_eq!((tab.table().evening().games, tab.score()), (1, vec![]));
}

#[test]
fn a_rematch_waits_for_nobody_who_has_gone() {
    let mut tab = Tab::playing(&["Sam", "Alex", "Mo", "Bea"]);
    tab.leave(1);
    tab.hand_over(2);
    tab.play_to_the_end();
    tab.play_again();
    assert_eq!(tab.seated(), [("Sam", None), ("Mo", Some(Personality::Bully)), ("Bea", None)]);
    assert_eq!(tab.table().acting(), Some(Seat::new(1)));
    assert_eq!(tab.table().history(), [Event::HandedOver(Seat::new(1), Personality::Bully)]);
    tab.act(Request::Act(tab.table().moment(), Action::TakeBack(Seat::new(1))));
    assert!(tab.table().can_act(), "the seat is still Mo's");
}

#[test]
fn a_game_that_a_computer_played_from_the_start_is_not_one_of_the_persons() {
    let mut tab = Tab::playing(&["Sam", "Alex"]);
    tab.hand_over(0);
    tab.leave(0);
    assert_eq!(fame(&tab), [("Alex", 1, 1)]);
}

#[test]
fn a_rematch_with_nobody_to_play_stays_on_the_final_screen_and_says_why() {
    let mut tab = Tab::playing(&["Sam", "Alex"]);
    tab.leave(1);
    tab.play_again();
    assert_eq!((tab.screen.name(), tab.declined), ("finale", Some(Declined::TooFewPlayers)));
    tab.end_game();
    assert_eq!((tab.screen.name(), tab.declined), ("lobby", None));
}

#[test]
fn rematches_keep_the_score_through_a_reload_and_a_new_game_clears_it() {
    let mut tab = Tab::playing(&["Sam", "Alex", "Mo"]);
    let mut wins = [0; 3];
    for _ in 2..6 {
        tab.play_to_the_end();
        wins[tab.table().finishing_order()[0].index()] += 1;
        tab.play_again();
        tab = tab.reloaded();
    }
    let score = |tab: &Tab| [0, 1, 2].map(|seat| tab.table().wins(Seat::new(seat)));
    assert_eq!((tab.table().game_number(), score(&tab)), (5, wins));
    tab.end_game();
    tab.act(AppAction::Start);
    assert_eq!((tab.table().game_number(), score(&tab)), (1, [0; 3]));
}
