//! Getting into a room, and what is kept meanwhile.

use room::{Connection, Order, Refusal};

use super::*;

const NOBODYS_CODE: &str = "NKZH-466G-Q3MA";

#[test]
fn a_guest_waits_for_a_host_who_is_away_and_gets_in_even_after_a_reload() {
    let mut party = Party::hosted_by(Tab::lobby(&["Sam", ""]));
    party.cut_off(HOST);
    party.join(Tab::new(), "Alex");
    assert_eq!(party[ALEX].join_form().progress, Some(JoinProgress::Looking));
    party.pass(60_000);
    party.reload(ALEX);
    party.pass(4_000);
    let form = party[ALEX].join_form();
    assert_eq!((form.progress, form.problem), (Some(JoinProgress::NoAnswer), None));
    assert_eq!((form.is_code_from_link, form.name.as_str()), (true, "Alex"));
    party.reconnect(HOST);
    assert_eq!(party[ALEX].listed(), ["Sam", "Alex"]);
}

#[test]
fn a_code_is_taken_as_typed_or_pasted_and_a_bad_one_is_named() {
    let mut party = Party::hosted_by(Tab::new());
    let code = party.code();
    let link = format!("Join us! https://example.org/game/#{code}");
    for typed in [code.to_lowercase().replace('-', " "), link, code[..9].to_owned()] {
        let phone = party.add(Tab::new());
        party.act(phone, JoinAction::Open);
        party.act(phone, JoinAction::TypeCode(typed));
        party.act(phone, JoinAction::Submit { wants_seat: false });
    }
    assert_eq!(party[HOST].status().listing.watchers(), 2);
    assert!(matches!(party[3].join_form().problem, Some(RoomProblem::Code(_))));
}

#[test]
fn a_refusal_is_shown_on_the_form_which_keeps_what_was_typed() {
    let mut party = Party::hosted_by(Tab::lobby(&["Sam", ""]));
    party.join(Tab::new(), "SAM");
    let form = party[1].join_form();
    assert_eq!(
        (form.problem, form.name.as_str()),
        (Some(RoomProblem::Refused(Refusal::Namesake)), "SAM")
    );

    party.act(HOST, RoomAction::Order(Order::Lock(true)));
    party.act(1, JoinAction::TypeName("Alex".to_owned()));
    assert_eq!(party[1].join_form().problem, None);
    party.act(1, JoinAction::Submit { wants_seat: true });
    assert_eq!(party[1].join_form().problem, Some(RoomProblem::Refused(Refusal::Locked)));
}

#[test]
fn joining_leaves_the_phones_own_game_alone() {
    let mut own = Tab::playing(&["Ida", "Max"]);
    own.attack("Max");
    let before = own.export();
    let mut party = Party::hosted_by(Tab::lobby(&["Sam", "Bea"]));
    party.join(own, "Alex");
    party.start(HOST);
    party.reload(ALEX);
    party.play_to_the_end();
    party.act(HOST, RoomAction::Depart);
    assert_eq!(party[ALEX].notice, Some(Notice::OutOfRoom(Refusal::Closed)));
    assert_eq!(
        (party[ALEX].browser().get("save"), party[ALEX].seated()[0].0),
        (Some(before), "Ida")
    );
}

#[test]
fn joining_by_a_dead_link_costs_neither_a_host_nor_a_guest_their_game() {
    let mut party = Party::playing();
    for phone in [HOST, ALEX] {
        party.knock(phone, NOBODYS_CODE, "Ida");
        party.pass(20_000);
        assert_eq!(party[phone].join_form().progress, Some(JoinProgress::NoAnswer));
        assert_eq!(party[MO].status().connection, Connection::Online);
        party.act(phone, JoinAction::Close);
        party.attack(phone, 2);
    }
    assert_eq!((party[MO].table().turns_played(), party[MO].table().history().len()), (2, 2));
}

#[test]
fn a_room_that_answers_is_entered_only_once_the_player_agrees_to_leave_theirs() {
    let mut party = Party::playing();
    let other = party.add(Tab::new());
    party.act(other, AppAction::OpenRoom);
    let code = party[other].status().code.to_string();
    for (answer, here, there) in [(JoinAction::Close, 3, 0), (JoinAction::Switch, 2, 1)] {
        party.knock(ALEX, &code, "Alex");
        let asked = Some(JoinProgress::Admitted { is_hosting: false });
        assert_eq!((party[ALEX].join_form().progress, party[HOST].listed().len()), (asked, 3));
        party.act(ALEX, answer);
        assert_eq!([HOST, other].map(|phone| party[phone].listed().len()), [here, there]);
    }
    assert_eq!(party[ALEX].reloaded().status().code.to_string(), code);
}

#[test]
fn a_double_tap_on_join_or_a_quick_change_of_mind_joins_once() {
    let submit = JoinAction::Submit { wants_seat: true };
    let between = [None, Some(JoinAction::TypeName("Alex".to_owned()))];
    for (gap, between) in (0..16).flat_map(|gap| between.clone().map(|it| (gap * 50, it))) {
        let mut party = Party::hosted_by(Tab::new());
        party.lag = 50;
        party.add(Tab::new());
        party.tap(ALEX, JoinAction::OpenLink(party.code()));
        party.tap(ALEX, JoinAction::TypeName("Alex".to_owned()));
        party.tap(ALEX, submit.clone());
        party.pass(gap);
        between.into_iter().for_each(|action| party.tap(ALEX, action));
        party.tap(ALEX, submit.clone());
        party.pass(5_000);
        assert_eq!(
            (party[HOST].listed(), party[ALEX].screen.name()),
            (vec!["Alex"], "room"),
            "{gap}"
        );
    }
}
