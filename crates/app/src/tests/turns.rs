use game_logic::{Outcome, TargetError};

use super::*;

#[test]
fn the_target_clears_after_a_turn_unless_one_opponent_is_left() {
    let mut tab = Tab::playing(&["Sam", "Alex", "Mo"]);
    assert_eq!(tab.typed_target(), "");
    tab.attack(" ALEX");
    assert_eq!((tab.table().turns_played(), tab.typed_target()), (1, ""));
    tab.leave(2);
    assert_eq!(tab.stage().target(), Some(Seat::new(0)));
    assert_eq!(tab.reloaded().stage().target(), Some(Seat::new(0)));
}

#[test]
fn a_tapped_card_is_its_seat_even_if_another_has_the_same_name() {
    let sam = game_logic::Entrant::new(game_logic::Name::new("Sam", &UnicodeTables).unwrap());
    let table = vec![sam.into(); 3];
    let referee = referee::Referee::starting_with(&table, Default::default(), &mut random(1));
    let mut tab = opened_with(referee.unwrap());
    tab.act(PlayAction::AimAt(Seat::new(2)));
    tab.act(PlayAction::Attack(tab.table().moment(), Punch::Swing));
    assert_eq!(tab.table().turns().next().unwrap().target, Seat::new(2));
}

#[test]
fn a_slip_is_no_turn_and_keeps_what_was_typed() {
    let mut tab = Tab::playing(&["Sam", "Alex", "Mo", "Bea"]);
    tab.leave(2);
    let gone = TargetError::OutOfPlay(Seat::new(2));
    for (typed, cause) in [("", TargetError::Blank), ("Al", TargetError::Unknown), ("mo", gone)] {
        assert_eq!(tab.attack(typed), [Effect::ScrollTo(Place::Problem)]);
        assert_eq!((tab.stage().slip, tab.typed_target()), (Some(Slip::Target(cause)), typed));
    }
    let again = tab.act(PlayAction::Attack(tab.table().moment(), Punch::Swing));
    assert_eq!(announced(&again), [Announcement::Slip(tab.table().any(), Slip::Target(gone))]);
    assert_eq!(tab.table().turns_played(), 0);
}

#[test]
fn an_action_from_an_earlier_turn_or_game_changes_nothing() {
    let mut tab = Tab::playing(&["Sam", "Alex"]);
    let opening = tab.table().moment();
    tab.attack("Alex");
    tab.act(PlayAction::Attack(opening, Punch::Swing));
    assert_eq!(tab.table().history().len(), 1);

    tab.play_to_the_end();
    tab.play_again();
    tab.act(PlayAction::Attack(opening, Punch::Swing));
    tab.act(Request::Act(opening, Action::Leave(Seat::new(0))));
    assert_eq!(tab.table().history().len(), 0);
}

#[test]
fn a_turn_is_saved_heard_and_announced_but_a_loaded_one_is_not() {
    let mut tab = Tab::playing(&["Sam", "Alex"]);
    let effects = tab.attack("Sam");
    assert_eq!(tab.reloaded().table().turns_played(), 1);
    assert_eq!(effects[0], Effect::Play(vec![Cue::Turn(None, Outcome::Forfeit)]));
    assert_eq!(announced(&effects), [Announcement::Table(tab.table().clone())]);

    let mut other = Tab::new();
    other.browser().set("save", &tab.export());
    let effects = other.follow_storage();
    assert!(!effects.iter().any(|effect| matches!(effect, Effect::Play(_) | Effect::Announce(_))));
    assert_eq!(other.stage().animated, None);
}

#[test]
fn a_muted_turn_makes_no_sound() {
    let mut tab = Tab::playing(&["Sam", "Alex"]);
    tab.act(AppAction::ChangeSettings(Settings { muted: true, ..Settings::default() }));
    assert!(!tab.attack("Alex").iter().any(|effect| matches!(effect, Effect::Play(_))));
}

#[test]
fn tapping_ones_own_card_aims_at_nobody_and_a_departed_one_says_so_at_once() {
    let mut tab = Tab::playing(&["Sam", "Alex", "Mo", "Bea"]);
    tab.act(PlayAction::AimAt(Seat::new(0)));
    assert_eq!((tab.stage().slip, tab.stage().target()), (Some(Slip::OwnCard), None));
    tab.leave(2);
    tab.act(PlayAction::AimAt(Seat::new(2)));
    assert_eq!(tab.stage().slip, Some(Slip::Target(TargetError::OutOfPlay(Seat::new(2)))));
}
