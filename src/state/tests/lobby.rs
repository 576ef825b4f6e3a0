use game_logic::NameError;

use super::*;
use crate::cast::Character;

#[test]
fn starting_shows_every_problem_and_fixing_one_clears_it() {
    let mut tab = Tab::lobby(&["Sam", " ", "sam "]);
    assert_eq!(tab.problems, None, "nothing is objected to while it is being typed");
    tab.act(Action::Start(deal(1)));
    let names = |tab: &Tab| tab.problems.clone().unwrap().names;
    assert_eq!(names(&tab), [(RowId(1), NameError::Blank), (RowId(2), NameError::Duplicate(0))]);
    assert_eq!(tab.names(), ["Sam", " ", "sam "]);

    tab.edit(Edit::Rename(RowId(1), "Alex".to_owned()));
    assert_eq!(names(&tab), [(RowId(2), NameError::Duplicate(0))]);
}

#[test]
fn a_bad_count_is_refused_and_loses_no_name() {
    for typed in ["", "1", "-3", "2.5", "1e9", "31", "999"] {
        let mut tab = Tab::lobby(&["Sam", "Alex", "Mo"]);
        tab.edit(Edit::Count(typed.to_owned()));
        tab.act(Action::Start(deal(1)));
        assert_eq!(tab.problems, Some(Problems { count: true, names: vec![] }), "{typed:?}");
        assert_eq!(tab.names(), ["Sam", "Alex", "Mo"]);
    }
}

#[test]
fn a_smaller_count_only_hides_names_even_over_a_reload() {
    let mut tab = Tab::lobby(&["Sam", "Alex", "Mo"]);
    tab.edit(Edit::Count("2".to_owned()));
    let mut tab = tab.reloaded();
    assert_eq!(tab.names(), ["Sam", "Alex"]);
    tab.edit(Edit::Count("3".to_owned()));
    assert_eq!(tab.names(), ["Sam", "Alex", "Mo"]);
}

#[test]
fn rows_move_and_go_with_their_text() {
    let mut tab = Tab::lobby(&["Sam", "Alex", "Mo"]);
    tab.edit(Edit::Move(RowId(2)));
    assert_eq!(tab.names(), ["Sam", "Mo", "Alex"]);
    tab.edit(Edit::Move(RowId(0)));
    assert_eq!(tab.names(), ["Mo", "Sam", "Alex"]);
    tab.edit(Edit::Remove(RowId(0)));
    assert_eq!(tab.names(), ["Mo", "Alex"]);
    tab.edit(Edit::Remove(RowId(1)));
    assert_eq!(tab.names(), ["Mo", "Alex"], "a game needs two");
}

#[test]
fn a_shuffle_can_reach_every_order() {
    let shuffled = |seed| {
        let mut tab = Tab::lobby(&["A", "B", "C"]);
        tab.edit(Edit::Shuffle(seed));
        tab.names().concat()
    };
    let orders: std::collections::BTreeSet<_> = (0..60).map(shuffled).collect();
    assert_eq!(Vec::from_iter(orders), ["ABC", "ACB", "BAC", "BCA", "CAB", "CBA"]);
}

#[test]
fn thirty_seats_all_look_different_whatever_is_chosen() {
    let mut tab = Tab::lobby(&[""; 30]);
    tab.edit(Edit::Add(None));
    tab.edit(Edit::Character(RowId(0), Character(5)));
    let rows = tab.saved.roster.rows();
    assert_eq!([rows[0].character, rows[5].character], [Character(5), Character(0)]);
    let looks: std::collections::BTreeSet<_> =
        rows.iter().map(|row| row.character.name()).collect();
    assert_eq!((rows.len(), looks.len()), (30, 30));
}

#[test]
fn a_new_computer_player_needs_no_typing() {
    let mut tab = Tab::lobby(&["Sam", "Alex"]);
    tab.edit(Edit::Add(Some(Personality::Bully)));
    assert_eq!(tab.names(), ["Sam", "Alex", "Pirate"]);
}

#[test]
fn adding_a_seat_never_takes_over_a_hidden_name() {
    let mut tab = Tab::lobby(&["Sam", "Alex", "Mo"]);
    tab.edit(Edit::Count("2".to_owned()));
    tab.edit(Edit::Add(Some(Personality::Bully)));
    tab.edit(Edit::Count("4".to_owned()));
    assert_eq!(tab.names(), ["Sam", "Alex", "Cat", "Mo"]);
}
