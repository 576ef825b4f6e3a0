//! Choosing the next game and its table.

use game_logic::Rules;
use referee::{Request::*, *};

use crate::support::*;

#[test]
fn house_rules_are_kept_while_showdown_is_chosen_played_and_stored() {
    let mut party = Party::playing(ROOM);
    let rules = [Setting::QuickGame(true), Setting::LiteralZombies(true)];
    for setting in rules.into_iter().chain([Setting::Kind(GameKind::Showdown)]) {
        party.host(&Set(setting));
    }
    party.start_again();
    assert_eq!(party.referee.view().unwrap().mode(), Mode::Showdown);

    let line = stored::evening_2::Evening::from(party.referee.evening()).to_line();
    let evening = stored::evening_2::Evening::from_line(&line).unwrap().into();
    let game = party.referee.game().cloned();
    party.referee = Referee::restore(Occasion::Evening, evening, game).unwrap();
    for (kind, is_brawl) in [(GameKind::Classic, false), (GameKind::Brawl, true)] {
        party.host(&Set(Setting::Kind(kind)));
        party.start_again();
        let rules = Rules::STANDARD.with_quick_game(true).with_literal_zombies(true);
        assert_eq!(party.view().rules(), rules.with_brawl(is_brawl));
    }
}

#[test]
fn a_request_that_arrives_twice_does_its_work_once() {
    for request in [AddComputer { beside: 0 }, MoveUp { member: CY, past: BO }, Remove(BO)] {
        let mut party = Party::playing(ROOM);
        party.host(&request);
        assert_eq!(party.ask(Asker::Host, &request), Err(Declined::Late), "{request:?}");
    }
}
