//! A host and its guests, each a whole page's state, joined by a relay in memory.

use base64ct::{Base64UrlUnpadded as Base64, Encoding};
use game_logic::Event;
use referee::MoveClock;
use room::{Connection, Order, Reaction, Refusal};

use super::*;
use crate::rooms::StoredRole;

#[test]
fn each_phone_plays_its_own_seat_and_only_the_host_counts_the_game() {
    let mut party = Party::playing();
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
        party[phone].records.hall_of_fame.players().iter().map(|player| player.played).sum::<u32>()
    };
    assert_eq!([played(HOST), played(ALEX)], [3, 0]);

    party.start(HOST);
    assert_eq!((party[MO].table().turns_played(), party[ALEX].table().can_act()), (0, true));
}

#[test]
fn a_turn_is_saved_before_it_is_sent_and_calls_the_next_player() {
    let mut party = Party::playing();
    party.act(HOST, PlayAction::AimAt(SEATS[2]));
    party.on(HOST, |tab| {
        let effects = tab.press(Control::Attack(Punch::Swing));
        assert!(effects.iter().any(|effect| matches!(effect, Effect::Send(..))));
        assert_eq!(tab.reloaded().table().turns_played(), 1);
        effects
    });
    party.pass(500);
    let is_called = |phone| party.take_effects(phone).contains(&Effect::Play(vec![Cue::YourTurn]));
    assert_eq!([ALEX, MO].map(is_called), [true, false]);
}

#[test]
fn the_host_can_play_for_someone_who_is_away_and_finish_on_one_phone() {
    let mut party = Party::playing();
    party.attack(HOST, 2);
    party.cut_off(ALEX);
    party.pass(10_000);
    assert!(party[MO].table().is_away(Seat::new(1)));
    assert_eq!(party[ALEX].status().connection, Connection::Reconnecting);

    party.press(HOST, Control::PlayFor(SEATS[1]));
    party.attack(HOST, 2);
    assert_eq!((party[MO].table().turns_played(), party[HOST].table().can_act()), (2, false));
    party.act(HOST, RoomAction::Depart);
    assert!(party[HOST].table().can_act());
}

#[test]
fn a_dialog_on_the_host_does_not_stop_computer_players() {
    let mut party = Party::gathered(&["Bully", ""]);
    party.start(HOST);
    party.act(HOST, InterfaceAction::Open(Dialog::HowToPlay));
    party.pass(1_000);
    assert!(party[ALEX].table().can_act());
}

#[test]
fn an_import_closes_the_room() {
    let mut party = Party::playing();
    let export = party.phones[HOST].tab.export();
    party.act(HOST, InterfaceAction::OfferImport(stored::read_file(&export, true).map(Rc::new)));
    party.press(HOST, Control::Confirm);
    assert_eq!((&party[HOST].room, party[ALEX].screen.name()), (&None, "lobby"));
}

/// Whether the text holds any twelve bytes in a row of these, in base64, in hex or as a list.
fn holds_part_of(text: &str, secret: &[u8]) -> bool {
    secret.windows(12).any(|part| {
        let hex: String = part.iter().map(|byte| format!("{byte:02x}")).collect();
        let list: Vec<_> = part.iter().map(u8::to_string).collect();
        [Base64::encode_string(part), hex, list.join(",")].iter().any(|form| text.contains(form))
    })
}

#[test]
fn no_export_has_the_rooms_code_or_keys() {
    let mut party = Party::playing();
    let texts = [HOST, ALEX].map(|phone| party[phone].browser().get("room").unwrap());
    let [host, guest] = texts.each_ref().map(|text| stored::read_room(text).unwrap());
    let Some(StoredRole::Host(line)) = host.role else { panic!("no room was stored") };
    let hosts_keys = Base64::decode_vec(line.split_once('.').unwrap().1).unwrap();
    let guests_key = guest.profile.key.unwrap();
    assert!(holds_part_of(&texts[HOST], &hosts_keys) && holds_part_of(&texts[ALEX], &guests_key));
    for phone in [HOST, ALEX] {
        let export = party.phones[phone].tab.export();
        assert!(!holds_part_of(&export, &hosts_keys) && !holds_part_of(&export, &guests_key));
        assert!(!export.replace('-', "").contains(&party.code().replace('-', "")));
    }
}

#[test]
fn an_empty_list_of_relays_hides_rooms_and_a_broken_one_is_named() {
    let found = |json: &str| {
        let mut tab = Tab::new();
        tab.act(RoomAction::FoundRelays { json: json.to_owned(), address: None });
        tab
    };
    assert!(Tab::new().is_offered(Control::OpenRoom), "a list that has not come yet hides nothing");
    assert!(!found(r#"{"relays": []}"#).is_offered(Control::OpenRoom));
    assert!(!found("").is_offered(Control::OpenRoom));
    let mut broken = found(r#"{"relays": [{"uri": "wss://a"}]}"#);
    broken.act(AppAction::OpenRoom);
    assert_eq!(broken.status().outage, Some(RoomProblem::UnreadableRelays));
}

#[test]
fn a_rooms_rules_are_remembered_by_its_host_alone() {
    let mut party = Party::gathered(&["", ""]);
    let brawl = Rules::STANDARD.with_brawl(true);
    party.act(ALEX, Request::Set(BRAWL));
    party.act(HOST, RoomAction::Depart);
    party.reload(HOST);
    assert_eq!(
        [HOST, ALEX].map(|phone| party[phone].roster.room_game),
        [brawl.into(), referee::NextGame::FOR_A_PARTY]
    );
    assert_eq!(party[HOST].roster.next_game.mode(), Mode::default());
    party.act(HOST, AppAction::OpenRoom);
    assert_eq!(party[HOST].status().listing.evening.next_game.mode(), brawl.into());
}

#[test]
fn no_message_outlives_its_truth() {
    let mut party = Party::hosted_by(Tab::lobby(&["Sam", ""]));
    party.start(HOST);
    assert_eq!(party[HOST].declined, Some(Declined::TooFewPlayers));
    party.join(Tab::new(), "Alex");
    assert_eq!(party[HOST].declined, None);

    party.act(HOST, Request::Remove(party[HOST].member("Alex")));
    assert_eq!(party[ALEX].notice, Some(Notice::OutOfRoom(Refusal::Removed)));
    party.knock(ALEX, &party.code(), "Alex");
    assert_eq!((party[ALEX].screen.name(), &party[ALEX].notice), ("room", &None));

    party.act(HOST, RoomAction::Depart);
    assert_eq!(party[ALEX].notice, Some(Notice::OutOfRoom(Refusal::Closed)));
    assert_eq!(party[ALEX].reloaded().screen.name(), "lobby", "the link is forgotten too");
    party.act(ALEX, AppAction::Start);
    assert_eq!(party[ALEX].notice, None);
}

#[test]
fn every_guest_who_did_not_ask_for_it_is_told_of_an_abandoned_game_until_the_next() {
    let mut party = Party::gathered(&["", ""]);
    for (asker, told) in [(HOST, [true, true]), (ALEX, [false, true])] {
        party.start(HOST);
        assert_eq!(party[MO].notice, None);
        party.end_game(asker);
        assert_eq!([ALEX, MO].map(|phone| party[phone].notice == Some(Notice::Abandoned)), told);
    }
}

#[test]
fn a_game_that_was_won_while_a_guest_was_away_is_not_called_abandoned() {
    let mut party = Party::playing();
    party.cut_off(MO);
    party.let_win(0);
    party.end_game(HOST);
    party.reconnect(MO);
    assert_eq!((party[MO].screen.name(), &party[MO].notice), ("room", &None));
    assert_eq!(party[ALEX].notice, None);
}

#[test]
fn the_clock_shows_everywhere_outlasts_a_reload_and_ends_in_a_doze() {
    let mut party = Party::playing();
    assert_eq!(party[MO].time_left, None);
    party.act(HOST, Request::SetClock(MoveClock::Short));
    party.pass(10_000);
    party.reload(HOST);
    party.pass(2_000);
    for phone in [HOST, ALEX, MO] {
        let TimeLeft { seconds, out_of } = party[phone].time_left.unwrap();
        assert!((7..=9).contains(&seconds) && out_of == 20, "{seconds} of {out_of}");
    }
    party.pass(10_000);
    let history = party[MO].table().history();
    assert!(matches!(history, [Event::DozedOff(_), Event::Turn(_)]), "{history:?}");
}

#[test]
fn a_reaction_floats_on_every_screen_for_a_while_unless_they_are_off() {
    let mut party = Party::playing();
    party.act(MO, RoomAction::React(Reaction::Gasp));
    for phone in [HOST, ALEX, MO] {
        let shown: Vec<_> =
            party[phone].reactions.iter().map(|it| (it.from, it.reaction)).collect();
        assert_eq!(shown, [(Some(party[HOST].member("Mo")), Reaction::Gasp)]);
    }
    party.pass(3_000);
    party.act(HOST, RoomAction::Order(Order::AllowReactions(false)));
    party.act(MO, RoomAction::React(Reaction::Gasp));
    assert!([HOST, ALEX, MO].iter().all(|&phone| party[phone].reactions.is_empty()));
}

#[test]
fn a_rooms_house_rules_outlast_a_showdown_and_a_reload() {
    let mut party = Party::gathered(&["", ""]);
    party.press(ALEX, Control::Set(Setting::QuickGame(true)));
    party.press(ALEX, Control::Set(SHOWDOWN));
    party.press(ALEX, Control::Start);
    party.end_game(ALEX);
    [HOST, ALEX].into_iter().for_each(|phone| party.reload(phone));
    party.pass(3_000);
    party.press(ALEX, Control::Set(Setting::Kind(GameKind::Classic)));
    party.press(ALEX, Control::Start);
    assert_eq!(party[MO].table().rules(), Rules::STANDARD.with_quick_game(true));
}
