//! A host and its guests, each a whole page's state, joined by a relay in memory.

use room::{Connection, Refusal};

use super::{party::Party, *};

const HOST: usize = 0;
const ALEX: usize = 1;
const MO: usize = 2;

/// Sam on the host's device, then Alex and Mo.
fn playing() -> Party {
    let mut party = Party::hosted_by(Tab::lobby(&["Sam", ""]));
    party.join(Tab::new(), "Alex");
    party.join(Tab::new(), "Mo");
    party.act(HOST, AppAction::Start(deal(1)));
    party
}

fn line_up(party: &mut Party, phone: usize, target: u16) {
    party.act(phone, SessionAction::AimAt(Seat::new(target)));
    party.act(phone, SessionAction::LineUp(Punch::Swing));
}

#[test]
fn each_phone_plays_its_own_seat_and_only_the_host_counts_the_game() {
    let mut party = playing();
    assert_eq!(party[MO].seated(), [("Sam", None), ("Alex", None), ("Mo", None)]);
    assert_eq!(
        [HOST, ALEX, MO].map(|phone| party[phone].table().viewer()),
        [0, 1, 2].map(|seat| Some(Seat::new(seat)))
    );
    party.attack(MO, 0);
    assert_eq!(party[HOST].table().turns_played(), 0, "it is not Mo's turn");

    party.play_to_the_end();
    assert_eq!(party[MO].table().history(), party[HOST].table().history());
    party.reload(HOST);
    let played = |phone: usize| {
        party[phone].hall_of_fame.players().iter().map(|player| player.played).sum::<u32>()
    };
    assert_eq!([played(HOST), played(ALEX)], [3, 0]);

    party.act(HOST, SessionAction::Rematch(deal(2)));
    assert_eq!((party[MO].table().turns_played(), party[ALEX].table().can_act()), (0, true));
}

#[test]
fn a_turn_is_saved_before_it_is_sent_and_calls_the_next_player() {
    let mut party = playing();
    party.attack(HOST, 2);
    let effects = party.effects_of(HOST);
    let sent = effects.iter().rposition(|effect| matches!(effect, Effect::Send(..))).unwrap();
    assert!(effects.iter().rposition(|effect| *effect == Effect::Save).unwrap() < sent);
    let is_called = |phone| party.effects_of(phone).contains(&Effect::Play(Cue::YourTurn));
    assert_eq!([is_called(ALEX), is_called(MO)], [true, false]);
}

#[test]
fn a_lined_up_move_outlasts_other_turns_and_a_reload_and_then_plays_once() {
    let mut party = playing();
    line_up(&mut party, MO, 1);
    line_up(&mut party, MO, 0);
    party.attack(HOST, 1);
    party.reload(MO);
    assert_eq!(party[MO].pause(), None);
    party.attack(ALEX, 0);
    assert_eq!((party[HOST].table().turns_played(), party[MO].pause()), (2, Some(1_100)));

    party.wait(MO);
    let turn = *party[HOST].table().last_turn().unwrap();
    assert_eq!((turn.number, turn.target), (3, Seat::new(0)));
    party.reload(MO);
    assert_eq!(party[MO].play().lined_up, None);
}

#[test]
fn a_lined_up_move_is_dropped_with_a_word_when_its_target_goes() {
    let mut party = playing();
    line_up(&mut party, MO, 1);
    party.act(ALEX, RoomAction::Depart);
    let play = party[MO].play();
    assert_eq!((play.lined_up, play.slip), (None, Some(Slip::LineUpDropped(Seat::new(1)))));
}

#[test]
fn joining_leaves_the_phones_own_game_alone() {
    let mut own = Tab::playing(&["Ida", "Max"]);
    own.attack("Max");
    let before = own.json();
    let mut party = Party::hosted_by(Tab::lobby(&["Sam", "Bea"]));
    party.join(own, "Alex");
    party.act(HOST, AppAction::Start(deal(2)));
    party.play_to_the_end();
    party.act(HOST, RoomAction::Depart);
    assert_eq!(party[ALEX].interface.notice, Some(Notice::OutOfRoom(Refusal::Closed)));
    assert_eq!((party[ALEX].json(), party[ALEX].seated()[0].0), (before, "Ida"));
}

#[test]
fn the_host_can_play_for_someone_who_is_away_and_finish_on_one_phone() {
    let mut party = playing();
    party.attack(HOST, 2);
    party.cut_off(ALEX);
    party.pass(20_000);
    assert!(party[MO].table().is_away(Seat::new(1)));
    assert_eq!(party[ALEX].session.room.status().unwrap().connection, Connection::Reconnecting);

    party.act(HOST, SessionAction::PlayForGuest(party[HOST].table().moment()));
    party.attack(HOST, 2);
    assert_eq!((party[MO].table().turns_played(), party[HOST].table().can_act()), (2, false));
    party.act(HOST, RoomAction::Depart);
    assert!(party[HOST].table().can_act());
}

#[test]
fn a_dialog_on_the_host_does_not_stop_computer_players() {
    let mut party = Party::hosted_by(Tab::lobby(&["Bully", ""]));
    party.join(Tab::new(), "Alex");
    party.act(HOST, AppAction::Start(deal(1)));
    party.act(HOST, InterfaceAction::Open(Dialog::HowToPlay));
    party.wait(HOST);
    assert!(party[ALEX].table().can_act());
}

#[test]
fn an_import_closes_the_room_and_no_export_has_its_keys() {
    let mut party = playing();
    let export = party[HOST].json();
    assert!(!export.contains("host") && party[HOST].session.stored_room(0).contains("host"));
    party.act(HOST, StorageAction::OfferImport(Ok(export)));
    party.act(HOST, StorageAction::ConfirmImport);
    assert!(party[HOST].session.room.status().is_none());
    assert_eq!(party[ALEX].screen().name(), "lobby");
}

#[test]
fn a_refusal_is_shown_on_the_form_which_keeps_what_was_typed() {
    let mut party = Party::hosted_by(Tab::lobby(&["Sam", ""]));
    party.join(Tab::new(), "SAM");
    let room = &party[1].session.room;
    assert!(matches!(room.problem, Some(RoomProblem::Refused(Refusal::Name(_)))));
    assert_eq!(room.join_form.as_ref().unwrap().name, "SAM");
    party.act(HOST, AppAction::Start(deal(1)));
    assert_eq!(party[HOST].session.room.problem, Some(RoomProblem::TooFewPlayers));
}

#[test]
fn an_empty_list_of_relays_hides_rooms_and_a_broken_one_is_named() {
    let found = |json: &str| {
        let mut tab = Tab::new();
        tab.act(RoomAction::FoundRelays { json: json.to_owned(), address: None });
        tab
    };
    assert!(!found(r#"{"relays": []}"#).session.room.is_offered());
    assert!(!found("").session.room.is_offered());
    let mut broken = found(r#"{"relays": [{"uri": "wss://a"}]}"#);
    broken.act(AppAction::OpenRoom([1; 32]));
    assert_eq!(broken.session.room.status().unwrap().outage, Some(RoomProblem::UnreadableRelays));
}

#[test]
fn a_lined_up_punch_is_kept_over_a_reload_and_reaches_every_phone() {
    let mut host = Tab::lobby(&["Sam", ""]);
    host.act(LobbyAction::SetRules(Rules::STANDARD.with_brawl(true)));
    let mut party = Party::hosted_by(host);
    party.join(Tab::new(), "Alex");
    party.act(HOST, AppAction::Start(deal(1)));
    party.act(ALEX, SessionAction::LineUp(Punch::Haymaker));
    party.reload(ALEX);
    party.attack(HOST, 1);
    party.wait(ALEX);
    assert_eq!(
        [HOST, ALEX].map(|phone| party[phone].table().last_turn().unwrap().punch),
        [Some(Punch::Haymaker); 2]
    );
}
