use ::ladder::RUNGS;
use game_logic::showdown::Move;
use referee::Mode;

use super::*;

/// The lowest rung that is a game of turns.
pub const FIRST_BLOOD: usize = 6;

fn play_out(tab: &mut Tab) {
    match tab.screen.table().unwrap().mode() {
        Mode::Showdown => {
            while tab.screen.is_game() {
                let (table, seed) = (tab.round_table(), game_logic::ComputerSeed::new(1));
                tab.pick(game_logic::Personality::Tactician.pick(table, SEATS[0], seed));
                tab.act(RoundAction::SkipShow);
            }
        }
        Mode::Turns(_) => tab.play_to_the_end(),
    }
}

fn with_rungs_won(rungs: std::ops::Range<usize>) -> Tab {
    let mut snapshot = Snapshot::default();
    snapshot.records.ladder.0[rungs].fill(Progress { tries: 1, is_won: true });
    Tab::open(&stored::write(&snapshot).unwrap())
}

/// Plays the next rung until it is won, and returns how many games that took.
fn climb(tab: &mut Tab) -> u32 {
    let rung = tab.records.ladder.next_rung();
    for games in 1..=u8::MAX {
        tab.act(AppAction::PlayRung(rung));
        play_out(tab);
        *tab = tab.reloaded();
        if tab.screen.table().unwrap().winner() == Some(Seat::new(0)) {
            return games.into();
        }
    }
    panic!("rung {rung} was never won");
}

/// A try at the first Brawl with several opponents, and its number.
fn on_a_crowded_rung() -> (Tab, usize) {
    let crowded =
        RUNGS.iter().position(|rung| rung.rules.is_some() && rung.opponents.len() > 1).unwrap();
    let mut tab = with_rungs_won(0..crowded);
    tab.act(AppAction::PlayRung(crowded));
    (tab, crowded)
}

#[test]
fn each_win_opens_the_next_rung_and_keeps_its_tries_through_reloads() {
    let mut tab = Tab::new();
    for (rung, table) in RUNGS.iter().enumerate().take(FIRST_BLOOD + 2) {
        assert_eq!(
            (tab.records.ladder.next_rung(), tab.records.ladder.is_reached(rung + 1)),
            (rung, false)
        );
        let tries = climb(&mut tab);
        assert_eq!(tab.records.ladder.0[rung], Progress { tries, is_won: true });
        assert_eq!(tab.screen.table().unwrap().mode(), Mode::from(table));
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
        tab.act(Request::Act(
            tab.round_table().moment(),
            Action::HandOver(SEATS[0], game_logic::Personality::Wildcard),
        ));
        while tab.screen.is_game() {
            tab.wait();
        }
    }
    tab.press(Control::NewGame);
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

#[test]
fn a_newcomer_who_reads_the_first_rungs_habit_wins_it_quickly_with_all_three_moves() {
    for seed in 0..20 {
        let mut tab = Tab::new().seeded(seed);
        tab.press(Control::PlaySolo);
        for thrown in [Move::Smash, Move::Counter, Move::Jab].repeat(3) {
            if tab.screen.is_game() {
                tab.throw(thrown);
            }
        }
        assert!(tab.records.ladder.0[0].is_won && tab.screen.table().unwrap().played() >= 3);
    }
}

#[test]
fn whoever_has_climbed_the_brawls_goes_on_where_they_were_and_can_go_down_to_the_showdowns() {
    let ladder = with_rungs_won(FIRST_BLOOD..FIRST_BLOOD + 3).records.ladder;
    let reached: Vec<_> = (0..RUNGS.len()).filter(|&rung| ladder.is_reached(rung)).collect();
    assert_eq!((ladder.next_rung(), reached), (9, vec![0, 6, 7, 8, 9]));
    assert_eq!(
        with_rungs_won(FIRST_BLOOD..RUNGS.len()).records.ladder.after(RUNGS.len() - 1),
        Some(0)
    );
}
