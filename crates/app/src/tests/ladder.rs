use ::ladder::RUNGS;
use game_logic::Phase;

use super::*;

/// Plays the next rung until it is won, and returns how many games that took.
fn climb(tab: &mut Tab) -> u32 {
    let rung = tab.records.ladder.next_rung();
    for games in 1..=u8::MAX {
        tab.act(AppAction::PlayRung(rung));
        tab.play_to_the_end();
        *tab = tab.reloaded();
        if tab.table().phase() == Phase::Won(Seat::new(0)) {
            return games.into();
        }
    }
    panic!("rung {rung} was never won");
}

/// A try at the first rung with several opponents, and its number.
fn on_a_crowded_rung() -> (Tab, usize) {
    let crowded = RUNGS.iter().position(|rung| rung.opponents.len() > 1).unwrap();
    let mut snapshot = Snapshot::default();
    snapshot.records.ladder.0[..crowded].fill(Progress { tries: 1, is_won: true });
    let mut tab = Tab::open(&stored::write(&snapshot).unwrap());
    tab.act(AppAction::PlayRung(crowded));
    (tab, crowded)
}

#[test]
fn each_win_opens_the_next_rung_and_keeps_its_tries_through_reloads() {
    let mut tab = Tab::new();
    for (rung, table) in RUNGS.iter().enumerate().take(3) {
        assert_eq!(
            (tab.records.ladder.next_rung(), tab.records.ladder.is_reached(rung + 1)),
            (rung, false)
        );
        let tries = climb(&mut tab);
        assert_eq!(tab.records.ladder.0[rung], Progress { tries, is_won: true });
        assert_eq!(tab.table().rules(), table.rules);
    }
}

#[test]
fn a_rung_that_is_not_reached_cannot_be_played_and_a_replay_changes_nothing() {
    let mut tab = Tab::new();
    tab.act(AppAction::PlayRung(1));
    assert_eq!((tab.screen.name(), tab.records.ladder), ("lobby", Ladder::default()));
    climb(&mut tab);
    let climbed = tab.records.ladder;
    tab.act(AppAction::PlayRung(0));
    assert_eq!((tab.screen.name(), tab.records.ladder), ("game", climbed));
}

#[test]
fn a_lost_rung_can_be_tried_again_before_its_game_ends_and_counts_once() {
    let (mut tab, crowded) = on_a_crowded_rung();
    tab.leave(0);
    tab.act(AppAction::PlayRung(crowded));
    tab.act(AppAction::PlayRung(crowded));
    assert_eq!((tab.records.ladder.0[crowded].tries, tab.table().can_act()), (2, true));
    assert_eq!(tab.records.hall_of_fame.players()[0].played, 1);
}

#[test]
fn neither_a_stand_ins_win_nor_another_game_climbs_the_ladder() {
    let mut tab = Tab::lobby(&["Sam", "Alex"]);
    while tab.screen.table().is_none_or(|table| table.winner() != Some(Seat::new(0))) {
        tab.act(AppAction::PlayRung(0));
        tab.hand_over(0);
        tab.play_to_the_end();
    }
    tab.end_game();
    tab.act(AppAction::Start);
    tab.leave(1);
    assert_eq!((tab.screen.name(), tab.records.ladder.rungs_won()), ("finale", 0));
}

#[test]
fn a_rungs_opponents_cannot_be_made_to_leave() {
    let (mut tab, crowded) = on_a_crowded_rung();
    let evening = tab.table().evening().clone();
    for member in &evening.members[1..] {
        let seat = member.seat.unwrap();
        tab.act(InterfaceAction::Open(Dialog::Leave));
        assert!(
            tab.is_offered(Control::LeaveGame(SEATS[0]))
                && !tab.is_offered(Control::LeaveGame(seat))
        );
        tab.leave(seat.index() as u16);
        tab.act(Request::Remove(member.id));
    }
    assert_eq!((tab.table().history().len(), tab.records.ladder.rungs_won()), (0, crowded));
}

#[test]
fn a_tap_meant_for_skip_does_not_start_a_new_try() {
    let (mut tab, crowded) = on_a_crowded_rung();
    while !(tab.screen.is_game() && tab.is_offered(Control::TryAgain)) {
        tab.lower_guard();
        if tab.table().acting().is_none() {
            tab.act(AppAction::PlayRung(crowded));
        } else if tab.table().can_act() {
            tab.attack("You");
        } else {
            tab.send(tab.end_of_pause());
        }
    }
    let (lost, ladder) = (tab.table().id(), tab.records.ladder);
    tab.send(AppAction::PlayRung(crowded));
    assert_eq!((tab.table().id(), tab.records.ladder), (lost, ladder));
    tab.act(AppAction::PlayRung(crowded));
    assert_ne!(tab.table().id(), lost);
}
