use game_logic::{Outcome, Turn};

use super::*;

fn set_pace(tab: &mut Tab, pace: Pace) {
    tab.act(AppAction::ChangeSettings(Settings { pace, ..Settings::default() }));
}

#[test]
fn solo_leaves_the_roster_alone() {
    let mut tab = Tab::lobby(&["Sam", ""]);
    tab.act(AppAction::PlayRung(0));
    assert_eq!(tab.round_table().viewer(), Some(Seat::new(0)));
    assert!(tab.round_table().seats()[1..].iter().all(|seat| seat.computer().is_some()));
    assert_eq!(tab.names(), ["Sam", ""]);
}

#[test]
fn a_computer_turn_happens_once_and_only_in_its_turn() {
    let mut tab = Tab::playing(&["Bully", "Avenger", "Sam"]);
    let due = tab.end_of_pause();
    tab.act(due.clone());
    tab.act(due.clone());
    assert_eq!(tab.table().turns_played(), 1);

    tab.attack("Sam");
    assert_eq!(tab.table().turns_played(), 1, "a person cannot play a computer's turn");
    let second = tab.end_of_pause();
    tab.wait();
    assert_eq!(tab.pause(), None);
    [due, second].into_iter().for_each(|stale| _ = tab.act(stale));
    assert_eq!(tab.table().turns_played(), 2, "nor a computer a person's");
}

#[test]
fn nothing_moves_behind_a_dialog_or_in_a_hidden_tab() {
    for (hide, show) in [
        (InterfaceAction::Open(Dialog::HowToPlay), InterfaceAction::CloseDialog),
        (InterfaceAction::SetHidden(true), InterfaceAction::SetHidden(false)),
    ] {
        let mut tab = Tab::playing(&["Bully", "Sam"]);
        tab.act(hide);
        assert_eq!(tab.pause(), None);
        tab.act(show);
        assert_eq!(tab.pause(), Some(1_300));
    }
}

#[test]
fn skipping_stops_at_the_next_person_and_shows_only_the_last_turn() {
    let mut tab = Tab::playing(&["Bully", "Avenger", "Wildcard", "Sam"]);
    tab.act(PlayAction::Skip);
    assert_eq!(announced(&tab.wait()).len(), 1);
    assert_eq!(tab.table().turns_played(), 3);
    tab.attack("Bully");
    assert_eq!(tab.pause(), Some(1_300), "one press skips one round");
}

#[test]
fn skipping_stops_at_your_own_death() {
    for pace in Pace::ALL {
        let mut tab = Tab::playing(&["Sam", "Bully 1", "Bully 2", "Bully 3"]);
        set_pace(&mut tab, pace);
        let sam = Seat::new(0);
        while tab.table().finishing_order().last() != Some(&sam) || tab.table()[sam].is_in_play() {
            if tab.table().acting().is_none() {
                tab.play_again();
            }
            tab.act(PlayAction::Skip);
            tab.play_turn();
        }
        let table = tab.table();
        let last = table.turns().next_back().unwrap();
        assert_eq!((last.target, last.outcome.is_kill(), tab.pause()), (sam, true, Some(4_000)));
        assert_eq!(table.last_own_victim(), Some(sam));
    }
}

#[test]
fn skipping_stops_at_a_persons_turning() {
    let mut tab = Tab::playing(&["Sam", "Bully 1", "Bully 2", "Bully 3"]);
    let mut stops = 0;
    for _ in 0..12 {
        while tab.table().acting().is_some() {
            let seen = tab.table().turns_played() as usize;
            tab.act(PlayAction::Skip);
            tab.play_turn();
            let turns_sam =
                |turn: &Turn| turn.target.index() == 0 && turn.outcome == Outcome::Turned;
            if tab.table().turns().skip(seen).any(turns_sam) {
                assert!(tab.stage().animated_turn().is_some_and(|turn| turns_sam(&turn)));
                assert!(!tab.stage().is_skipping);
                stops += usize::from(tab.table().is_computers_turn());
            }
        }
        tab.play_again();
    }
    assert!(stops > 0, "Sam never turned with computers still to move");
}

#[test]
fn at_every_pace_your_own_attack_is_shown_for_long_enough_to_read() {
    for (pace, then) in [(Pace::Normal, Some(1_300)), (Pace::Fast, Some(450)), (Pace::Skip, None)] {
        let mut tab = Tab::playing(&["Sam", "Bully", "Avenger"]);
        set_pace(&mut tab, pace);
        assert_eq!(announced(&tab.attack("Bully")), [Announcement::Table(tab.table().clone())]);
        assert_eq!(tab.table().last_turn().map(|turn| turn.attacker), tab.table().viewer());
        assert_eq!(tab.pause(), Some(1_300));
        tab.wait();
        assert_eq!(tab.pause(), then);
    }
}

#[test]
fn skipping_thinks_for_one_tactician_between_renders() {
    let mut tab = Tab::playing(&["Bully", "Tactician 1", "Tactician 2", "Sam"]);
    tab.act(PlayAction::Skip);
    tab.wait();
    assert_eq!(tab.table().turns_played(), 2);
}

#[test]
fn the_skip_setting_does_not_skip_a_table_that_is_being_watched() {
    for (names, pause) in [(["Bully", "Sam"], 0), (["Bully", "Avenger"], 450)] {
        let mut tab = Tab::playing(&names);
        set_pace(&mut tab, Pace::Skip);
        assert_eq!(tab.pause(), Some(pause));
    }
}

#[test]
fn skipping_plays_the_game_that_would_have_been_watched() {
    let [mut watched, mut skipped] =
        [(); 2].map(|()| Tab::playing(&["Bully", "Tactician", "Wildcard"]));
    skipped.act(PlayAction::Skip);
    watched.play_to_the_end();
    skipped.play_to_the_end();
    assert_eq!(skipped.table().history(), watched.table().history());
}
