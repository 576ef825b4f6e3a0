//! Where each seat's name came from, which decides whether it is translated.

use std::collections::BTreeSet;

use super::*;

fn namings(tab: &Tab) -> Vec<(&str, Naming)> {
    tab.evening().members.iter().map(|it| (it.entrant.name.as_str(), it.naming)).collect()
}

#[test]
fn a_typed_name_stays_typed_even_if_it_is_its_characters_in_the_game_and_the_hall_of_fame() {
    let expected = [("Viking", Naming::Typed), ("Witch", Naming::Character)];
    let mut tab = Tab::playing(&["Viking", ""]).reloaded();
    assert_eq!(namings(&tab), expected);
    tab.leave(1);
    let tab = tab.reloaded();
    let rows = tab.records.hall_of_fame.players().iter();
    assert_eq!(rows.map(|it| (it.name.as_str(), it.naming)).collect::<Vec<_>>(), expected);
}

#[test]
fn a_room_keeps_typed_names_and_gives_nobody_the_same_picture() {
    let mut party = Party::hosted_by(Tab::lobby(&["", "Witch"]));
    party.act(HOST, RoomAction::AddPerson("Viking".to_owned()));
    party.add_computer(HOST);
    party.join(Tab::new(), "Pirata");
    party.start(HOST);
    let (typed, lent) = (Naming::Typed, Naming::Character);
    assert_eq!(
        namings(&party[ALEX]),
        [("Witch", typed), ("Viking", typed), ("Pirate", lent), ("Pirata", typed)]
    );
    let pictures = party[ALEX].table().seats().iter().map(|it| it.entrant().character);
    assert_eq!(pictures.collect::<BTreeSet<_>>().len(), 4);
}
