//! A move that is chosen in advance plays once, in its own game, and as its button says.

use super::*;

/// Each turn so far, as its attacker's seat and its target's.
fn turns(party: &Party) -> Vec<(usize, usize)> {
    party[HOST].table().turns().map(|turn| (turn.attacker.index(), turn.target.index())).collect()
}

/// Alex and Mo attack each other, and there is time for a lined-up move of the host's.
fn go_round(party: &mut Party) {
    party.attack(ALEX, 2);
    party.attack(MO, 1);
    party.pass(3_000);
}

#[test]
fn a_lined_up_move_outlasts_other_turns_and_a_reload_and_then_plays_once() {
    let mut party = Party::playing();
    party.line_up(MO, 1);
    party.line_up(MO, 0);
    party.attack(HOST, 1);
    party.reload(MO);
    assert_eq!(party[MO].pause(), None);
    party.attack(ALEX, 0);
    assert_eq!((turns(&party).len(), party[MO].pause()), (2, Some(1_100)));

    party.pass(1_000);
    assert_eq!(turns(&party), [(0, 1), (1, 0), (2, 0)]);
    party.reload(MO);
    assert_eq!(party[MO].stage().lined_up, None);
}

#[test]
fn a_lined_up_move_is_dropped_with_a_word_when_its_target_goes() {
    let mut party = Party::playing();
    party.line_up(MO, 1);
    party.act(ALEX, RoomAction::Depart);
    let stage = party[MO].stage();
    assert_eq!((stage.lined_up, stage.slip), (None, Some(Slip::LineUpDropped(Seat::new(1)))));
}

#[test]
fn a_lined_up_punch_is_kept_over_a_reload_and_reaches_every_phone() {
    let mut host = Tab::lobby(&["Sam", ""]);
    host.act(LobbyAction::Set(BRAWL));
    let mut party = Party::hosted_by(host);
    party.join(Tab::new(), "Alex");
    party.start(HOST);
    party.act(ALEX, PlayAction::LineUp(Punch::Haymaker));
    party.reload(ALEX);
    party.attack(HOST, 1);
    party.pass(1_000);
    assert_eq!(
        [HOST, ALEX].map(|phone| party[phone].table().last_turn().unwrap().punch),
        [Some(Punch::Haymaker); 2]
    );
}

#[test]
fn a_move_lined_up_in_an_abandoned_game_is_not_played_in_the_next() {
    for (is_target_removed, reloads) in [(true, false), (true, true), (false, false), (false, true)]
    {
        let mut party = Party::playing();
        party.line_up(ALEX, 2);
        party.cut_off(ALEX);
        party.end_game(HOST);
        if is_target_removed {
            party.act(HOST, Request::Remove(party[HOST].member("Mo")));
        }
        party.start(HOST);
        party.act(HOST, PlayAction::PlayForGuest(party[HOST].table().moment()));
        party.attack(HOST, 0);
        if !is_target_removed {
            party.attack(MO, 0);
        }
        party.attack(HOST, 1);
        let before = turns(&party);
        if reloads {
            party.reload(ALEX);
        }
        party.reconnect(ALEX);
        party.pass(3_000);
        assert_eq!(party[ALEX].table().moment(), party[HOST].table().moment());
        assert!(party[ALEX].table().can_act());
        assert_eq!((turns(&party), party[ALEX].stage().lined_up), (before, None));
    }
}

#[test]
fn a_hosts_lined_up_move_does_not_play_again_after_a_reload() {
    let mut party = Party::playing();
    party.attack(HOST, 1);
    party.line_up(HOST, 2);
    go_round(&mut party);
    assert_eq!(turns(&party)[3..], [(0, 2)]);
    party.reload(HOST);
    party.pass(3_000);
    party.attack(ALEX, 0);
    party.attack(MO, 0);
    party.pass(3_000);
    assert_eq!((turns(&party).len(), party[HOST].table().can_act()), (6, true));
}

#[test]
fn a_move_that_is_cancelled_or_aimed_elsewhere_stays_unplayed_after_a_reload() {
    let alex = Seat::new(1);
    for (change, target) in
        [(PlayAction::CancelLineUp, None), (PlayAction::AimAt(alex), Some(alex))]
    {
        let mut party = Party::playing();
        party.attack(HOST, 1);
        party.line_up(HOST, 2);
        party.act(HOST, change);
        assert_eq!((party[HOST].stage().lined_up, party[HOST].stage().target()), (None, target));
        party.reload(HOST);
        party.pass(3_000);
        go_round(&mut party);
        assert_eq!((turns(&party).len(), party[HOST].table().can_act()), (3, true));
    }
}

#[test]
fn a_hosts_lined_up_move_outlasts_their_playing_a_guests_turn() {
    let mut party = Party::playing();
    party.attack(HOST, 1);
    party.line_up(HOST, 2);
    party.act(HOST, PlayAction::PlayForGuest(party[HOST].table().moment()));
    party.attack(HOST, 0);
    party.attack(MO, 1);
    party.pass(3_000);
    assert_eq!(turns(&party), [(0, 1), (1, 0), (2, 1), (0, 2)]);
}
