//! What the third release stored, against what that release showed for it.

use ::daily::{Day, Mark};
use game_logic::showdown::{Move, Pick};
use referee::MoveClock;
use room::{Connection, Pass, Refusal};
use serde_json::{Value, json};

use super::ladder::FIRST_BLOOD;
use super::{release_2::hall_of_fame, *};

/// The part of `expected.json` at this pointer.
fn expected(pointer: &str) -> Value {
    let all: Value = serde_json::from_str(&fixture("release-3/expected")).unwrap();
    all.pointer(pointer).expect(pointer).clone()
}

/// A minute after the last of the files was written.
fn now() -> u64 {
    expected("/daily_guessed/written_ms").as_u64().unwrap() + 60_000
}

fn booted(pointer: &str) -> Tab {
    let browser = Browser::default();
    for file in expected(pointer)["files"].as_array().unwrap() {
        let name = file.as_str().unwrap().trim_end_matches(".json");
        browser.set(name.rsplit_once('-').unwrap().1, &fixture(&format!("release-3/{name}")));
    }
    Tab::boot(browser, now())
}

/// Compares all that both have, and returns how many facts that was.
fn check(tab: &Tab, expected: &Value) -> usize {
    let facts = facts(tab);
    let shared = facts.iter().filter(|(key, _)| expected.get(key).is_some());
    shared.inspect(|(key, it)| assert_eq!(*it, expected[key], "{key} in {expected}")).count()
}

/// As it opens, and again once it has been stored in today's format.
fn opened(pointer: &str, least_facts: usize) -> Tab {
    let mut tab = booted(pointer);
    let again = if tab.room.is_some() { tab.reloaded() } else { Tab::open(&tab.export()) };
    for tab in [&tab, &again] {
        let facts = check(tab, &expected(pointer));
        assert!(facts >= least_facts, "only {facts} facts of {pointer} were compared");
    }
    tab
}

fn reopened(room: &str, phones: &[&str], least_facts: usize) -> Party {
    let mut party = Party::new(now(), 0);
    phones.iter().for_each(|it| _ = party.add(opened(&format!("/{room}/{it}"), least_facts)));
    party
}

/// What the page shows, in the form that `expected.json` has it.
fn facts(tab: &Tab) -> Vec<(&'static str, Value)> {
    let mut facts = vec![("hall_of_fame", hall_of_fame(tab))];
    let name = |it: &referee::Member| it.entrant.name.as_str().to_owned();
    if let Some(evening) = evening_on(tab) {
        let wins = evening.members.iter().map(|it| (name(it), json!(it.wins)));
        facts.extend([("games", json!(evening.games)), ("wins", Value::Object(wins.collect()))]);
    }
    if let Some(RoomStatus { code, listing, .. }) = tab.room.as_deref() {
        let captain = listing.captain.and_then(|id| listing.evening.member(id));
        facts.extend([
            ("code", json!(code.to_string())),
            ("name", json!(tab.status().own_name)),
            ("locked", json!(listing.is_locked)),
            ("captain", json!(captain.map(name))),
        ]);
    }
    let Some(table) = tab.screen.table() else { return facts };
    let name = |seat: Seat| table[seat].name().as_str().to_owned();
    let seats = || table.seats().iter().map(|it| it.seat());
    let condition = |seat: Seat| table[seat].status().word().replace(' ', "-");
    facts.extend([
        ("seats", seats().map(name).collect()),
        ("conditions", seats().map(condition).collect()),
        ("plays_seat", json!(table.viewer().map(name))),
        ("daily", json!(table.daily().map(|day| format!("Daily #{}", day.number())))),
    ]);
    facts.retain(|(key, value)| *key != "daily" || !value.is_null());
    match table.split() {
        ByKind::Turns(table) => facts.extend([
            ("turn", json!(table.turns_played())),
            ("acting", json!(table.acting().map(name))),
            ("rung", json!(table.rung().map(|rung| ::ladder::RUNGS[rung].key))),
        ]),
        ByKind::Showdown(table) => facts.extend([
            ("rounds_played", json!(table.rounds_played())),
            ("last_round", json!(last_round(&table))),
            ("ghosts", seats().filter(|&it| table.is_ghost(it)).map(name).collect()),
            (
                "picked",
                seats().filter(|&it| !table.awaited().any(|own| own == it)).map(name).collect(),
            ),
            ("picking", json!(round_on(tab).and_then(RoundStage::picking).map(|it| name(it.seat)))),
        ]),
    }
    facts
}

fn last_round(table: &RoundTable) -> Vec<String> {
    let words = |(seat, pick): (Seat, Pick)| {
        let named = format!("{} {:?}", seat.index(), pick.named_move().unwrap()).to_lowercase();
        let target = pick.target().map_or(String::new(), |it| format!(" {}", it.index()));
        named + &target + if pick.is_ghosts() { " ghost" } else { "" }
    };
    table.rounds().next_back().unwrap().picks().map(words).collect()
}

fn marks(result: &DayResult) -> String {
    let square = |mark: &Mark| match mark {
        Mark::Won => '🟩',
        Mark::Even => '🟨',
        Mark::Lost => '🟥',
        Mark::Ghost => '👻',
    };
    result.marks.iter().map(square).collect()
}

fn rungs(tab: &Tab) -> [(u32, bool); 3] {
    [0, 1, 2]
        .map(|rung| FIRST_BLOOD + rung)
        .map(|rung| tab.records.ladder.0[rung])
        .map(|it| (it.tries, it.is_won))
}

#[test]
fn an_evening_opens_in_mid_round_with_its_namings_and_its_open_picks() {
    let mut tab = opened("/showdown_evening", 10);
    let expected = expected("/showdown_evening");
    assert_eq!(json!(tab.names()), expected["typed_names"]);
    assert_eq!(rungs(&tab), [(1, true), (1, false), (0, false)]);

    let (typed, lent) = (Naming::Typed, Naming::Character);
    for tab in [&Tab::open(&tab.export()), &tab] {
        let members = tab.evening().members.iter().map(|it| (it.naming, it.character().number()));
        assert!(members.eq([(typed, 0), (lent, 1), (typed, 2), (typed, 3), (typed, 4), (lent, 5)]));
        let rows = tab.records.hall_of_fame.players().iter();
        let rows: Vec<_> = rows.map(|it| (it.naming, it.character.unwrap().number())).collect();
        assert_eq!(
            rows,
            [(Naming::You, 0), (typed, 2), (typed, 4), (typed, 3), (typed, 0), (lent, 1)]
        );
    }

    tab.pick(Pick::Counter);
    tab.pick(Pick::Counter);
    let open_picks = ["Viking", "Witch", "Zoë"].map(|name| expected["open_picks"][name].clone());
    assert_eq!(json!(last_round(tab.round_table())[..3]), json!(open_picks));
    tab.finish_showdown();
    assert_eq!((tab.evening().games, tab.records.hall_of_fame.players().len()), (2, 6));
}

#[test]
fn the_calendar_and_a_try_that_was_put_away_open_behind_that_evening() {
    let (mut tab, expected) = (booted("/showdown_evening"), expected("/showdown_evening/daily"));
    let results = tab.records.calendar.results().iter();
    let results: Vec<_> = results
        .map(|it| {
            json!([it.day.number(), it.verdict != Verdict::Fight { is_won: false }, marks(it)])
        })
        .collect();
    let row = |at: usize| json!([at + 2, false, expected["results"][at]["marks"]]);
    assert_eq!(results, [row(0), row(1)]);

    tab.press(Control::Menu);
    tab.press(Control::Daily(tab.today()));
    assert_eq!((tab.today().number(), check(&tab, &expected["put_away"])), (4, 4));
    tab.finish_showdown();
    assert_eq!(tab.records.calendar.streak(tab.today()), 3);
}

#[test]
fn a_rung_opens_and_plays_on() {
    let mut tab = opened("/ladder_rung", 6);
    assert_eq!(rungs(&tab), [(1, true), (1, false), (0, false)]);
    let namings: Vec<_> = tab.evening().members.iter().map(|it| it.naming).collect();
    assert_eq!(namings, [Naming::You, Naming::Character]);
    tab.play_to_the_end();
    let has_won = tab.table().winner() == Some(SEATS[0]);
    assert_eq!(rungs(&tab)[1], (1, has_won));
    let [you] = tab.records.hall_of_fame.players() else { panic!("one row, for the one person") };
    assert_eq!((you.naming, you.played), (Naming::You, 2));
}

#[test]
fn a_try_at_the_daily_opens_and_counts_once_it_is_finished() {
    for pointer in ["/daily_open", "/daily_ghost"] {
        let mut tab = opened(pointer, 7);
        tab.finish_showdown();
        let [result] = tab.records.calendar.results() else { panic!("one result") };
        assert_eq!(result.day, Day(Day::FIRST.0 + 3));
        assert_eq!(result.marks.len() as u32, tab.round_table().rounds_played());
    }
}

#[test]
fn a_finished_daily_opens_with_its_result() {
    for pointer in ["/daily_guessed", "/daily_no_guess"] {
        let mut tab = opened(pointer, 2);
        let DailyModel { calendar, sheet: Sheet { day, is_practice, .. }, verdict, .. } =
            tab.daily_result();
        let (result, shown) = (calendar.result(*day).unwrap(), &expected(pointer)["marks"]);
        assert_eq!(marks(result), *shown);
        assert_eq!(
            (*verdict, *is_practice, calendar.streak(*day)),
            (Verdict::Fight { is_won: false }, false, 1)
        );
        tab.press(Control::Practise);
        tab.finish_showdown();
        assert!(tab.daily_result().sheet.is_practice);
    }
}

#[test]
fn a_television_reopens_in_mid_round_with_its_captain_substitute_and_picks() {
    let (zoe, sam, mo) = (1, 2, 3);
    let mut party =
        reopened("television", &["host", "picked", "unsent_pick", "substitute", "watcher"], 7);
    let together = expected("/television/reopened_together");
    assert_eq!(party[HOST].time_left, Some(TimeLeft { seconds: 40, out_of: 40 }));
    party.pass(3_000);
    assert!((0..5).all(|phone| party[phone].status().connection == Connection::Online));
    assert_eq!(check(&party[HOST], &together), 1);
    assert_eq!(party.peek(zoe), Some(Pick::Smash(SEATS[2])));
    assert_eq!(party.peek(sam), Some(Pick::Jab(Seat::new(3))));
    assert_eq!(party[4].status().role, Role::Guest(Pass::Watcher));
    assert_eq!(party[4].status().listing.captain, Some(party[HOST].member("Zoë")));

    party.pick(mo, Pick::Counter);
    party.pass(12_000);
    let played = last_round(party[HOST].round_table());
    assert_eq!(json!(played[..3]), together["last_round_once_mo_counters"]);

    let [priya, kenji] =
        ["substituted", "handed_over"].map(|it| party.add(opened(&format!("/television/{it}"), 8)));
    party.pass(3_000);
    for (phone, name) in [(priya, "Priya"), (kenji, "Kenji"), (mo, "Mo")] {
        let plays = &together["plays_seat_once_away_phones_return"][name];
        let conditions = ["very-poor", "very-poor", "very-poor", "good"];
        assert_eq!(
            check(&party[phone], &json!({"plays_seat": plays, "conditions": conditions})),
            2
        );
    }
    assert!(party[priya].is_offered(Control::ReturnSeat(SEATS[2])));
    party.pick(kenji, Pick::throwing(Move::Jab, SEATS[0]));
    assert!(party[HOST].round_table().has_picked(Seat::new(3)));
}

#[test]
fn a_brawl_reopens_with_its_clock_and_both_lined_up_moves() {
    let mut party = reopened("brawl", &["host", "acting", "lined_up"], 7);
    let lined_up = |phone: usize| party[phone].stage().lined_up.map(|it| (it.punch, it.target));
    let stored = [Some((Punch::Jab, SEATS[1])), None, Some((Punch::Haymaker, SEATS[0]))];
    assert_eq!([0, 1, 2].map(lined_up), stored);
    assert_eq!(party[HOST].time_left, Some(TimeLeft { seconds: 38, out_of: 40 }));

    party.pass(3_000);
    party.act(1, PlayAction::AimAt(SEATS[2]));
    party.press(1, Control::Attack(Punch::Jab));
    party.pass(5_000);
    let turn = |it: &game_logic::Turn| (it.punch.unwrap(), it.target.index(), it.after.word());
    assert_eq!(
        party[1].table().turns().skip(4).map(turn).collect::<Vec<_>>(),
        [
            (Punch::Jab, 2, "very good"),
            (Punch::Haymaker, 0, "very good"),
            (Punch::Jab, 1, "average")
        ]
    );
    party.play_to_the_end();
    assert_eq!(party[2].evening().games, 1);
}

#[test]
fn a_locked_lobby_reopens_with_its_captains_unheard_wishes_a_claim_and_a_knock() {
    let (sam, claimant) = (1, 3);
    opened("/lobby/away", 2);
    let mut party = reopened("lobby", &["host", "captain", "guest", "claimant"], 2);
    let stored = referee::NextGame::from(Rules::STANDARD.with_brawl(true).with_quick_game(true));
    assert_eq!(
        (party[HOST].evening().next_game, party[sam].status().pending.len() >= 3),
        (stored, true)
    );
    let asking = party.add(booted("/lobby/asking"));
    let form = party[asking].join_form();
    assert_eq!((form.name.as_str(), &form.code), ("Noor", &party.code()));

    party.pass(10_000);
    let RoomStatus { listing, .. } = party[HOST].status();
    assert_eq!(party[HOST].listed(), ["Zoë", "Sam", "Priya", "Viking"]);
    assert_eq!(listing.evening.next_game.mode(), Mode::Showdown);
    assert_eq!(party[HOST].status().move_clock(Mode::Showdown), MoveClock::Short);
    assert!(listing.is_away(party[HOST].member("Priya")) && listing.allows_reactions);
    assert_eq!(party[asking].join_form().problem, Some(RoomProblem::Refused(Refusal::Locked)));

    let grant = party[sam].claim_offers.controls().next().unwrap();
    party.press(sam, grant);
    assert_eq!(party[claimant].status().me().map(|me| me.wins), Some(1));
    party.press(sam, Control::Start);
    assert_eq!(party[claimant].round_table().viewer(), Some(SEATS[2]));
}
