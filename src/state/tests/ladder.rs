use ::ladder::RUNGS;

use super::*;

/// Plays the next rung until it is won, and returns how many games that took.
fn climb(tab: &mut Tab) -> u32 {
    let rung = tab.ladder.next_rung();
    for games in 1..=u8::MAX {
        tab.act(AppAction::PlayRung(rung, deal(games)));
        tab.play_to_the_end();
        *tab = tab.reloaded();
        if tab.table().phase() == Phase::Won(Seat::new(0)) {
            return games.into();
        }
    }
    panic!("rung {rung} was never won");
}

#[test]
fn each_win_opens_the_next_rung_and_keeps_its_tries_through_reloads() {
    let mut tab = Tab::new();
    for (rung, table) in RUNGS.iter().enumerate().take(3) {
        assert_eq!((tab.ladder.next_rung(), tab.ladder.is_reached(rung + 1)), (rung, false));
        let tries = climb(&mut tab);
        assert_eq!(tab.ladder.0[rung], Progress { tries, is_won: true });
        assert_eq!(tab.table().rules(), table.rules);
    }
}

#[test]
fn a_rung_that_is_not_reached_cannot_be_played_and_a_replay_changes_nothing() {
    let mut tab = Tab::new();
    tab.act(AppAction::PlayRung(1, deal(1)));
    assert_eq!((tab.screen().name(), tab.ladder), ("lobby", Ladder::default()));
    climb(&mut tab);
    let climbed = tab.ladder;
    tab.act(AppAction::PlayRung(0, deal(1)));
    assert_eq!((tab.screen().name(), tab.ladder), ("game", climbed));
}

#[test]
fn a_lost_rung_can_be_tried_again_before_its_game_ends_and_counts_once() {
    let crowded = RUNGS.iter().position(|rung| rung.opponents.len() > 1).unwrap();
    let mut tab = Tab::new();
    tab.state.ladder.0[..crowded].fill(Progress { tries: 1, is_won: true });
    tab.act(AppAction::PlayRung(crowded, deal(1)));
    tab.leave(0);
    tab.act(AppAction::PlayRung(crowded, deal(2)));
    tab.act(AppAction::PlayRung(crowded, deal(3)));
    assert_eq!((tab.ladder.0[crowded].tries, tab.table().can_act()), (2, true));
    assert_eq!(tab.hall_of_fame.players()[0].played, 1);
}

#[test]
fn neither_a_stand_ins_win_nor_another_game_climbs_the_ladder() {
    let mut tab = Tab::lobby(&["Sam", "Alex"]);
    tab.act(AppAction::PlayRung(0, deal(1)));
    tab.hand_over(0);
    (1..=RUNGS[0].opponents.len() as u16).for_each(|seat| tab.leave(seat));
    tab.act(SessionAction::EndGame);
    tab.act(AppAction::Start(deal(2)));
    tab.leave(1);
    assert_eq!(tab.ladder.rungs_won(), 0);
}
