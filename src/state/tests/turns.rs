use super::*;

#[test]
fn the_target_clears_after_a_turn_unless_one_opponent_is_left() {
    let mut tab = Tab::playing(&["Sam", "Alex", "Mo"]);
    assert_eq!(tab.target, "");
    tab.attack(" ALEX");
    assert_eq!((tab.table().turns_played(), tab.target.as_str()), (1, ""));
    tab.leave(2);
    assert_eq!(tab.target, "Sam");
    assert_eq!(tab.reloaded().target, "Sam");
}

#[test]
fn a_slip_is_no_turn_and_keeps_what_was_typed() {
    let mut tab = Tab::playing(&["Sam", "Alex", "Mo", "Bea"]);
    tab.leave(2);
    let gone = TargetError::OutOfPlay(Seat::new(2));
    for (typed, cause) in [("", TargetError::Blank), ("Al", TargetError::Unknown), ("mo", gone)] {
        let refusals = tab.refusals;
        tab.attack(typed);
        assert_eq!((tab.slip, tab.target.as_str()), (Some(Slip::Target(cause)), typed));
        assert_eq!((tab.table().turns_played(), tab.refusals), (0, refusals + 1));
    }
}

#[test]
fn a_double_tap_takes_one_turn() {
    let mut tab = Tab::playing(&["Sam", "Alex"]);
    tab.send(Action::Attack(tab.table().moment()));
    tab.send(Action::Attack(tab.table().moment()));
    assert_eq!(tab.table().turns_played(), 1);
    tab.send(Action::LowerGuard);
    tab.send(Action::Attack(tab.table().moment()));
    assert_eq!(tab.table().turns_played(), 2);
}

#[test]
fn an_action_from_an_earlier_turn_or_game_changes_nothing() {
    let mut tab = Tab::playing(&["Sam", "Alex"]);
    let opening = tab.table().moment();
    tab.attack("Alex");
    tab.act(Action::Attack(opening));
    tab.act(Action::Leave(opening, Seat::new(0)));
    assert_eq!(tab.table().history().len(), 1);

    tab.play_to_the_end();
    tab.act(Action::Rematch(deal(2)));
    tab.act(Action::Attack(opening));
    assert_eq!(tab.table().history().len(), 0);
}

#[test]
fn only_this_tabs_own_changes_need_storing() {
    let mut tab = Tab::playing(&["Sam", "Alex"]);
    let changes = tab.changes;
    tab.act(Action::Aim("Sam".to_owned()));
    tab.act(Action::Open(Dialog::Log));
    tab.act(Action::Adopt(Ok(Tab::playing(&["Mo", "Bea"]).saved.clone())));
    assert_eq!(tab.changes, changes);
    tab.attack("Bea");
    assert_eq!(tab.changes, changes + 1);
}

#[test]
fn a_question_about_one_game_is_not_asked_of_another() {
    let mut tab = Tab::playing(&["Sam", "Alex"]);
    tab.act(Action::Open(Dialog::Abandon));
    tab.act(Action::Adopt(Ok(Tab::playing(&["Mo", "Bea"]).saved.clone())));
    assert!(tab.dialog.is_none());
}

#[test]
fn a_loaded_turn_gets_no_fanfare() {
    let mut tab = Tab::playing(&["Sam", "Alex"]);
    tab.attack("Alex");
    assert!(tab.fresh_turn().is_some());
    assert!(tab.reloaded().fresh_turn().is_none());
}
