//! What the second release stored, against what that release showed for it.

use game_logic::Event;
use room::{Connection, Pass};
use serde_json::{Value, json};

use super::*;

fn fixture(name: &str) -> String {
    testing::fixture(&format!("release-2/{name}"))
}

fn expected(part: &str) -> Value {
    serde_json::from_str::<Value>(&fixture("expected")).unwrap()[part].take()
}

/// Compares the game and the score with all that `expected` says of them.
fn check_game(tab: &Tab, expected: &Value) {
    let (table, seats) = (tab.table(), tab.table().seats());
    let names = || seats.iter().map(|seat| seat.name().as_str());
    let wins = names().zip(seats).map(|(name, it)| (name.to_owned(), json!(table.wins(it.seat()))));
    let shown = json!({
        "turn": table.turns_played(),
        "acting": table[table.acting().unwrap()].name().as_str(),
        "seats": names().collect::<Vec<_>>(),
        "conditions": seats.iter().map(|seat| seat.status().word()).collect::<Vec<_>>(),
        "games": table.evening().games,
        "wins": Value::Object(wins.collect()),
    });
    shown.as_object().unwrap().iter().for_each(|(key, it)| assert_eq!(*it, expected[key], "{key}"));
}

pub fn hall_of_fame(tab: &Tab) -> Value {
    let row = |PlayerTotals { name, played, won, kills, turned, .. }: &PlayerTotals| json!({"name": name, "played": played, "won": won, "kills": kills, "turned": turned});
    tab.records.hall_of_fame.players().iter().map(row).collect()
}

/// A minute after the last of the files was written.
fn now() -> u64 {
    expected("lobby_host")["written_ms"].as_u64().unwrap() + 60_000
}

fn booted(save: Option<&str>, room: &str) -> Tab {
    let browser = Browser::default().with("room", &fixture(room));
    save.inspect(|save| browser.set("save", &fixture(save)));
    Tab::boot(browser, now())
}

/// The host with these files, then Zoë, Priya, Mo and a watcher.
fn reopened(save: &str, room: &str) -> Party {
    let mut party = Party::new(now(), 0);
    let guests = ["guest-room", "second-guest-room", "latecomer-room", "watcher-room"];
    for (save, room) in [(Some(save), room)].into_iter().chain(guests.map(|it| (None, it))) {
        party.add(booted(save, room));
    }
    party.pass(3_000);
    for phone in 0..5 {
        let room = party[phone].status();
        assert_eq!(json!(room.code.to_string()), expected("host")["code"]);
        assert_eq!((room.connection, room.listing.is_locked), (Connection::Online, true));
        assert_eq!(party[phone].listed(), ["Sam", "Zoë", "Priya", "Witch", "Mo"]);
        assert_eq!(party[phone].score(), [("Sam", 1), ("Zoë", 1)]);
    }
    assert_eq!(party[4].status().role, Role::Guest(Pass::Watcher));
    party
}

#[test]
fn a_save_opens_whole_and_is_kept_whole() {
    let (mut opened, expected) = (Tab::open(&fixture("save")), expected("save"));
    for tab in [&Tab::open(&opened.export()), &opened] {
        check_game(tab, &expected);
        assert_eq!(hall_of_fame(tab), expected["hall_of_fame"]);
        assert_eq!(tab.seated()[0], ("Sam", Some(Personality::Avenger)));
        assert_eq!(tab.table().rules(), Rules::STANDARD.with_brawl(true).with_quick_game(true));
        let rungs = tab.records.ladder.0.map(|rung| (rung.tries, rung.is_won));
        assert_eq!(rungs[super::ladder::FIRST_BLOOD..][..3], [(3, true), (1, false), (0, false)]);
    }
    opened.play_to_the_end();
    assert_eq!(opened.table().evening().games, 3);
}

#[test]
fn a_stored_room_plays_on_with_its_code_seats_and_score() {
    let mut party = reopened("host-save", "host-room");
    party.reload(HOST);
    party.reload(1);
    party.pass(3_000);
    (0..5).for_each(|phone| check_game(&party[phone], &expected("host")));
    assert_eq!(hall_of_fame(&party[HOST]), expected("host")["hall_of_fame"]);
    let viewers = [0, 1, 2, 3, 4].map(|phone| party[phone].table().viewer().map(Seat::index));
    assert_eq!(viewers, [Some(0), Some(1), Some(2), None, None]);
    let lined_up = party[1].stage().lined_up.map(|it| (it.target, it.punch));
    assert_eq!(lined_up, Some((Seat::new(2), Punch::Swing)));

    party.play_to_the_end();
    party.start(HOST);
    assert_eq!(party[3].table().viewer(), Some(Seat::new(4)));
    assert_eq!(party[3].score().iter().map(|(_, wins)| wins).sum::<u32>(), 3);
}

#[test]
fn a_guests_lined_up_move_is_not_played_in_a_later_game() {
    // The first turn goes round, so one of these games has the stored one's opening.
    for abandoned in 1..=5 {
        let mut party = Party::new(now(), 0);
        party.add(booted(Some("host-save"), "host-room"));
        party.act(HOST, Request::Remove(party[HOST].member("Mo")));
        for _ in 0..abandoned {
            party.end_game(HOST);
            party.start(HOST);
        }
        party.add(booted(None, "guest-room"));
        party.pass(5_000);
        assert_eq!(party[1].table().id(), party[HOST].table().id());
        assert_eq!(party[1].stage().lined_up, None);
        let mut turns = party[HOST].table().history().iter().filter_map(Event::turn);
        assert!(turns.all(|turn| turn.attacker != Seat::new(1)));
    }
}

#[test]
fn a_hosts_lined_up_move_is_not_played_a_second_time() {
    let room = fixture("host-room").replace(r#""lined_up":[]"#, r#""lined_up":[2,1]"#);
    assert_ne!(room, fixture("host-room"));
    assert_eq!(stored::read_room(&room).unwrap().held, None);
}

#[test]
fn a_room_stored_between_games_starts_the_game_that_it_would_have() {
    let mut party = reopened("lobby-host-save", "lobby-host-room");
    assert!((0..5).all(|phone| party[phone].screen.name() == "room"));
    party.start(HOST);
    let (table, next) = (party[1].table(), &expected("lobby_host")["next_game"]);
    assert_eq!(json!(party[1].seated().iter().map(|it| it.0).collect::<Vec<_>>()), next["seats"]);
    // The release's page was read after the first turn, which was the Witch's.
    assert_eq!((table.game_number(), table.first_seat()), (3, Seat::new(3)));
    assert!(table.rules().quick_game());
}

#[test]
fn a_guests_stored_room_lapses_after_a_day() {
    let written = expected("guest")["written_ms"].as_u64().unwrap();
    let browser = || Browser::default().with("room", &fixture("guest-room"));
    let after = |hours: u64| Tab::boot(browser(), written + hours * 3_600_000);
    assert_ne!(after(23).screen.name(), "lobby");
    assert_eq!(after(25).screen.name(), "lobby");
}
