//! A host whose tab is hidden, so that its alarm rings only once a minute.

use game_logic::showdown::Pick;

use super::*;

/// Alex, and then three computers. Every test here is over before the host's alarm first rings.
fn hidden_host(setting: Setting) -> Party {
    let mut party = Party::hosted_by(Tab::new());
    party.join(Tab::new(), "Alex");
    (0..3).for_each(|_| party.add_computer(ALEX));
    party.act(ALEX, Request::Set(setting));
    party.start(ALEX);
    party.on(HOST, |tab| tab.set_hidden(true));
    party
}

#[test]
fn its_computers_take_their_turns() {
    let mut party = hidden_host(BRAWL);
    party.attack(ALEX, 1);
    party.pass(15_000);
    assert_eq!((party[ALEX].table().turns_played(), party[ALEX].table().can_act()), (4, true));
}

#[test]
fn its_showings_end_and_its_computers_play_the_next_round() {
    let mut party = hidden_host(SHOWDOWN);
    party.pick(ALEX, Pick::Counter);
    party.play(ALEX, Action::HandOver(SEATS[0], Personality::Bully));
    party.pass(30_000);
    assert!(party[ALEX].round_table().rounds_played() >= 3);
}

#[test]
fn with_no_input_a_hidden_tab_does_nothing_until_the_minute() {
    let mut tab = Tab::new();
    tab.set_hidden(true);
    tab.send(LobbyAction::Add(None));
    tab.pass(59_000);
    assert_eq!(tab.guard, Guard::Page);
    tab.pass(1_000);
    assert_eq!(tab.guard, Guard::Down);
}
