//! A room that outlives its host.

use game_logic::showdown::CupLength;
use referee::Standings;
use room::{Connection, Order, Refusal};

use super::*;

const BEA: usize = 3;

fn offered(party: &Party) -> Vec<usize> {
    (0..party.phones.len()).filter(|&it| party[it].is_offered(Control::CarryOn)).collect()
}

/// The host has been gone for long enough, and Alex has taken the room.
fn carry_on(party: &mut Party) {
    party.phones[HOST].is_cut_off = true;
    party.pass(32_000);
    party.press(ALEX, Control::CarryOn);
    party.pass(2_500);
}

#[track_caller]
fn assert_follows(party: &Party, guest: usize, host: usize) {
    let (own, hosted) = (party[guest].status(), party[host].status());
    assert_eq!(
        (hosted.is_host(), own.is_host(), own.connection),
        (true, false, Connection::Online)
    );
    assert_eq!((own.code, &own.listing), (hosted.code, &hosted.listing));
}

fn points(page: &Page) -> Vec<(String, u32)> {
    let Standings { rows, .. } = page.screen.table().unwrap().standings().unwrap();
    rows.iter().map(|it| (it.member.entrant.name.as_str().to_owned(), it.score.points)).collect()
}

#[test]
fn one_guest_is_offered_the_room_after_30_seconds_and_the_next_if_they_do_nothing() {
    let mut party = Party::playing();
    party.phones[HOST].is_cut_off = true;
    party.pass(27_000);
    party.act(ALEX, RoomAction::CarryOn);
    assert_eq!((offered(&party), party[ALEX].status().is_host()), (vec![], false));
    assert!(party[MO].is_offered(Control::Depart));
    party.pass(4_000);
    assert_eq!(offered(&party), [ALEX]);
    assert_eq!(party[MO].status().heirs[0].member, party[MO].member("Alex"));
    party.pass(15_000);
    assert_eq!(offered(&party), [ALEX, MO]);
    party.reconnect(HOST);
    assert!(offered(&party).is_empty());
}

#[test]
fn a_cup_goes_on_with_its_points_and_its_present_game_starts_again() {
    let mut party = Party::gathered(&["", ""]);
    party.join(Tab::new(), "Bea");
    party.act(HOST, Request::Set(SHOWDOWN));
    party.act(HOST, Request::Set(Setting::Cup(Some(CupLength::Three))));
    party.start(HOST);
    for seat in [0, 2] {
        party.play(HOST, Action::Leave(SEATS[seat]));
    }
    party.start(HOST);
    let (before, game) = (points(&party[MO]), party[MO].screen.table().unwrap().id());
    assert_eq!(before[0], ("Mo".to_owned(), 5));

    carry_on(&mut party);
    for guest in [MO, BEA] {
        assert_follows(&party, guest, ALEX);
        let table = party[guest].screen.table().unwrap();
        assert_ne!(table.id(), game);
        assert_eq!(
            (table.standings().unwrap().game_number(), points(&party[guest])),
            (2, before.clone())
        );
    }
}

/// A Cup in which Mo has won the first game, which Alex did not hear end before the host went.
fn cup_carried_on_by_a_phone_that_missed_an_ending() -> Party {
    let mut party = Party::gathered(&["", ""]);
    party.join(Tab::new(), "Bea");
    party.act(HOST, Request::Set(SHOWDOWN));
    party.act(HOST, Request::Set(Setting::Cup(Some(CupLength::Three))));
    party.start(HOST);
    party.phones[ALEX].side = 1;
    for seat in [0, 2] {
        party.play(HOST, Action::Leave(SEATS[seat]));
    }
    party.phones[HOST].is_cut_off = true;
    party.pass(32_000);
    party.press(ALEX, Control::CarryOn);
    party
}

#[test]
fn the_points_of_a_game_that_the_new_host_missed_count_in_the_cup_once() {
    let mut party = cup_carried_on_by_a_phone_that_missed_an_ending();
    party.phones[ALEX].side = 0;
    party.reconnect(HOST);
    party.pass(10_000);
    party.reload(ALEX);
    party.pass(5_000);
    for phone in [HOST, ALEX, MO, BEA] {
        assert_eq!(points(&party[phone])[..2], [("Mo".to_owned(), 5), ("Alex".to_owned(), 0)]);
        assert_eq!(party[phone].score(), [("Mo", 1)]);
    }
}

#[test]
fn a_game_that_is_heard_of_late_changes_neither_a_champion_nor_a_later_cup() {
    for games in [3, 4] {
        let mut party = cup_carried_on_by_a_phone_that_missed_an_ending();
        for game in 0..games {
            if game > 0 {
                party.start(ALEX);
            }
            let table = party[ALEX].screen.table().unwrap();
            let others = table.seats().iter().filter(|it| it.name().as_str() != "Alex");
            for seat in others.map(|it| it.seat()).collect::<Vec<_>>() {
                party.play(ALEX, Action::Leave(seat));
            }
        }
        let before = points(&party[ALEX]);
        party.phones[ALEX].side = 0;
        party.pass(10_000);
        assert_eq!((points(&party[ALEX]), party[ALEX].evening().games), (before, games + 1));
    }
}

#[test]
fn a_phone_that_was_away_a_newcomer_and_the_old_host_all_find_the_room() {
    let mut party = Party::playing();
    party.let_win(0);
    party.phones[MO].is_cut_off = true;
    carry_on(&mut party);
    assert!(party[ALEX].status().listing.is_away(party[ALEX].member("Sam")));

    let bea = party.join(Tab::new(), "Bea");
    party.reload(ALEX);
    [MO, HOST].into_iter().for_each(|phone| party.reconnect(phone));
    party.pass(5_000);
    [HOST, MO, bea].into_iter().for_each(|guest| assert_follows(&party, guest, ALEX));
    assert!(party[HOST].status().is_me(party[ALEX].member("Sam")));
    assert_eq!(party[HOST].score()[0], ("Sam", 1));
    party.reload(HOST);
    assert_follows(&party, HOST, ALEX);
}

#[test]
fn a_television_comes_back_to_watch_even_in_a_locked_room() {
    let mut party = Party::gathered(&["", ""]);
    party.act(ALEX, RoomAction::Order(Order::Lock(true)));
    carry_on(&mut party);
    party.reconnect(HOST);
    assert_follows(&party, HOST, ALEX);
    assert!(party[HOST].status().is_seatless() && party[HOST].status().listing.is_locked);
}

#[test]
fn a_host_hands_over_from_the_question_about_closing() {
    let mut party = Party::gathered(&["Sam", ""]);
    party.press(HOST, Control::Depart);
    party.press(HOST, Control::HandRoomOver(party[HOST].member("Alex")));
    party.pass(2_000);
    assert_follows(&party, MO, ALEX);
    assert_eq!((party[MO].listed(), party[HOST].room.is_none()), (vec!["Alex", "Mo"], true));
}

#[test]
fn somebody_who_was_removed_while_away_cannot_take_the_room() {
    let mut party = Party::gathered(&["Sam", ""]);
    party.cut_off(ALEX);
    party.act(HOST, Request::Remove(party[HOST].member("Alex")));
    party.pass(25_000);
    // Alex hears the relay again, and nobody else.
    (party.phones[ALEX].side, party.phones[ALEX].is_cut_off) = (1, false);
    party.pass(45_000);
    party.press(ALEX, Control::CarryOn);
    party.phones[ALEX].side = 0;
    party.pass(15_000);
    assert_follows(&party, MO, HOST);
    assert_eq!(party[MO].listed(), ["Sam", "Mo"]);
    assert!(party[ALEX].room.is_none());
}

#[test]
fn somebody_who_was_removed_while_away_does_not_come_back_with_a_new_host() {
    let mut party = Party::gathered(&["Sam", ""]);
    party.cut_off(MO);
    party.act(HOST, Request::Remove(party[HOST].member("Mo")));
    carry_on(&mut party);
    party.reconnect(MO);
    party.pass(10_000);
    assert_eq!((party[ALEX].listed(), party[MO].room.is_none()), (vec!["Sam", "Alex"], true));
}

#[test]
fn somebody_who_joined_the_host_that_stands_down_is_let_in_by_the_other() {
    for (losing, winning) in [(HOST, ALEX), (MO, ALEX)] {
        let mut party = Party::gathered(&["Sam", ""]);
        (party.phones[ALEX].side, party.phones[MO].side) = (1, 2);
        party.pass(48_000);
        party.press(winning, Control::CarryOn);
        if losing != HOST {
            party.press(losing, Control::CarryOn);
        }
        let bea = party.add(Tab::new());
        party.phones[bea].side = party.phones[losing].side;
        party.knock(bea, &party.code(), "Bea");
        party.pass(3_000);
        assert_follows(&party, bea, losing);

        party.phones.iter_mut().for_each(|phone| phone.side = 0);
        party.pass(15_000);
        assert_follows(&party, bea, winning);
        assert!(party[bea].status().is_me(party[winning].member("Bea")));
    }
}

#[test]
fn the_game_that_a_phone_had_before_it_came_to_host_is_there_after_the_room() {
    let mut party = Party::hosted_by(Tab::lobby(&["Sam", ""]));
    party.join(Tab::playing(&["Ida", "Max"]), "Alex");
    party.start(HOST);
    carry_on(&mut party);
    party.reload(ALEX);
    party.act(ALEX, RoomAction::Depart);
    // The room's own game comes first.
    party.end_game(ALEX);
    assert_eq!(party[ALEX].seated(), [("Ida", None), ("Max", None)]);
}

#[test]
fn a_room_on_the_screen_lets_people_in_after_an_idle_hour() {
    let mut party = Party::hosted_by(Tab::new());
    party.pass(3_700_000);
    party.join(Tab::new(), "Alex");
    assert_follows(&party, ALEX, HOST);
}

#[test]
fn a_new_phone_is_asked_whether_it_is_them_and_sees_nothing_of_a_locked_room_until_it_is_let_in() {
    let mut party = Party::gathered(&["Sam", ""]);
    party.press(HOST, Control::Lock(true));
    let phone = party.join(Tab::new(), "mo");
    assert_eq!(party[phone].join_form().problem, Some(RoomProblem::Refused(Refusal::Namesake)));
    party.press(phone, Control::Insist);
    party.pass(20_000);
    assert_eq!(party[phone].join_form().progress, Some(JoinProgress::KeptWaiting));

    let claim = party[HOST].status().listing.phones.last().unwrap().id;
    party.press(HOST, Control::GrantClaim(claim));
    assert!(party[phone].status().is_me(party[HOST].member("Mo")));
}
