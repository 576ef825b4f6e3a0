use super::*;

#[test]
fn solo_leaves_the_roster_alone() {
    let mut tab = Tab::lobby(&["Sam", ""]);
    tab.act(Action::PlaySolo(deal(1)));
    let is_computer: Vec<_> =
        tab.table().seats().iter().map(|seat| seat.computer().is_some()).collect();
    assert_eq!(is_computer, [false, true, true, true]);
    assert_eq!(tab.names(), ["Sam", ""]);
}

#[test]
fn a_computer_turn_happens_once_and_only_in_its_turn() {
    let mut tab = Tab::playing(&["Bully", "Avenger", "Sam"]);
    let due = Action::ComputerTurn(tab.table().moment());
    tab.act(due.clone());
    tab.act(due);
    assert_eq!(tab.table().turns_played(), 1);

    tab.attack("Sam");
    assert_eq!(tab.table().turns_played(), 1, "a person cannot play a computer's turn");
    tab.let_computer_play();
    tab.let_computer_play();
    assert_eq!(tab.table().turns_played(), 2, "nor a computer a person's");
}

#[test]
fn nothing_moves_behind_a_dialog() {
    let mut tab = Tab::playing(&["Bully", "Sam"]);
    tab.act(Action::Open(Dialog::HowToPlay));
    tab.let_computer_play();
    assert_eq!(tab.table().turns_played(), 0);
}

#[test]
fn skipping_stops_at_the_next_person() {
    let mut tab = Tab::playing(&["Bully", "Avenger", "Wildcard", "Sam"]);
    tab.act(Action::Skip);
    tab.let_computer_play();
    assert_eq!(tab.table().turns_played(), 3);
    tab.attack("Bully");
    assert!(!tab.is_rushing(), "one press skips one round");
}

#[test]
fn a_rush_thinks_for_one_tactician_between_renders() {
    let mut tab = Tab::playing(&["Bully", "Tactician 1", "Tactician 2", "Sam"]);
    tab.act(Action::Skip);
    tab.let_computer_play();
    assert_eq!(tab.table().turns_played(), 2);
}

#[test]
fn the_skip_setting_does_not_skip_a_table_that_is_being_watched() {
    let skip = Action::ChangeSettings(Settings { pace: Pace::Skip, muted: false });
    for (names, is_rushing) in [(["Bully", "Sam"], true), (["Bully", "Avenger"], false)] {
        let mut tab = Tab::playing(&names);
        tab.act(skip.clone());
        assert_eq!(tab.is_rushing(), is_rushing);
    }
}

#[test]
fn skipping_plays_the_game_that_would_have_been_watched() {
    let [mut watched, mut skipped] =
        [(); 2].map(|()| Tab::playing(&["Bully", "Tactician", "Wildcard"]));
    skipped.act(Action::Skip);
    watched.play_to_the_end();
    skipped.play_to_the_end();
    assert_eq!(skipped.table().history(), watched.table().history());
}
