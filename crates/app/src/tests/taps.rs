//! The double-tap guard.

use super::*;

#[test]
fn a_double_tap_takes_one_turn() {
    let mut tab = Tab::playing(&["Sam", "Alex"]);
    tab.send(PlayAction::Attack(tab.table().moment(), Punch::Swing));
    tab.pass(349);
    tab.send(PlayAction::Attack(tab.table().moment(), Punch::Swing));
    assert_eq!(tab.table().turns_played(), 1);
    tab.pass(1);
    tab.send(PlayAction::Attack(tab.table().moment(), Punch::Swing));
    assert_eq!(tab.table().turns_played(), 2);
}

#[test]
fn a_second_tap_on_the_last_attack_leaves_the_final_screen_standing() {
    let mut tab = Tab::playing(&["Sam", "Alex"]);
    while tab.table().acting().is_some() {
        tab.lower_guard();
        tab.send(PlayAction::Attack(tab.table().moment(), Punch::Swing));
    }
    assert_eq!(tab.guard, Guard::Page);
    tab.send(Request::Start { after: Some(tab.table().id()) });
    tab.send(AppAction::PlayRung(0));
    assert_eq!((tab.screen.name(), tab.score().len()), ("finale", 1));
}

#[test]
fn whatever_moves_the_lobby_guards_the_page() {
    let moving: [AppAction; 7] = [
        AppAction::Start,
        LobbyAction::Add(None).into(),
        LobbyAction::Add(Some(Personality::Bully)).into(),
        LobbyAction::Remove(RowId(0)).into(),
        LobbyAction::UndoRemove.into(),
        LobbyAction::Move(RowId(1)).into(),
        InterfaceAction::Open(Dialog::HowToPlay).into(),
    ];
    let mut tab = Tab::lobby(&["Sam", "sam", "Mo"]);
    for (step, action) in moving.into_iter().enumerate() {
        tab.send(action);
        assert_eq!(tab.guard, Guard::Page, "step {step}");
        tab.pass(350);
    }
}

#[test]
fn typing_and_counting_are_not_held_up() {
    let mut tab = Tab::lobby(&["Sam", "Alex"]);
    tab.send(LobbyAction::SetCount(3));
    tab.send(LobbyAction::TypeCount("4".to_owned()));
    tab.send(LobbyAction::Rename(RowId(0), "S".to_owned()));
    assert_eq!(tab.guard, Guard::Down);
}

#[test]
fn skipping_guards_the_turn_that_it_comes_to_but_watching_leaves_skip_ready() {
    let mut tab = Tab::playing(&["Bully", "Avenger", "Wildcard", "Sam"]);
    tab.send(tab.end_of_pause());
    assert_eq!(tab.guard, Guard::Down);
    tab.act(PlayAction::Skip);
    tab.send(tab.end_of_pause());
    assert_eq!((tab.table().can_act(), tab.guard), (true, Guard::Turn));
}

#[test]
fn an_overdue_timer_does_not_lower_a_guard_that_has_just_been_raised_again() {
    let mut tab = Tab::playing(&["Bully", "Sam"]);
    tab.set_now(1_200);
    tab.send(PlayAction::Skip);
    // A slow phone gets to the computer's move and the guard's end in one go.
    tab.set_now(2_000);
    tab.pass(0);
    assert_eq!((tab.table().can_act(), tab.guard), (true, Guard::Turn));
}
