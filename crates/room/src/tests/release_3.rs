//! Rooms that were stored in version 2's forms. `expected.json` says what that release showed.

use game_logic::{Action, Personality, PublicView, Punch, Seat, showdown::Pick};
use referee::{
    AnyGame, AnyView, ByKind, GameKind, MemberId, MoveClock, Occasion, Referee, Request, Setting,
    stored::evening_1,
};
use serde_json::{Value, json};

use super::{support::*, world::*};
use crate::{Admission::*, *};

fn line(file: &str, field: &str) -> String {
    released(3, file)[field].as_str().unwrap().to_owned()
}

/// The files' names begin with `prefix`.
fn resumed(prefix: &str, guests: &[&str]) -> World {
    let save = released(3, &format!("{prefix}host-save"));
    let game = save["game"].as_str().map(|game| AnyGame::load(game).unwrap());
    let evening = evening_1::Evening::from_line(save["members"].as_str().unwrap()).unwrap();
    let evening = evening.migrate(game.as_ref().map(AnyGame::view));
    let saved = Referee::restore(Occasion::Evening, evening, game).unwrap();
    let guest = |name: &&str| line(&format!("{prefix}{}-room", name.replace('_', "-")), "guest");
    let guests: Vec<_> = guests.iter().map(guest).collect();
    World::resumed(&line(&format!("{prefix}host-room"), "host"), Some(saved), &guests)
}

/// The same, once each device is seen to hold what its page showed.
fn opened(room: &str, guests: &[&str]) -> World {
    let (world, expected) = (resumed(&format!("{room}-"), guests), released(3, "expected"));
    let (host, shown) = (&world.host, &expected[room]["host"]);
    check(shown, host.code(), Some(host.listing()), host.referee().view());
    if let Some(seconds) = shown["seconds_left"].as_u64() {
        assert_eq!(world.left().div_ceil(1_000).min(40), seconds);
    }
    for (guest, name) in world.guests.iter().zip(guests) {
        let (shown, listing) = (&expected[room][name], guest.listing().map(|it| &**it));
        check(shown, guest.code(), listing, guest.view());
        let Some((listing, view)) = listing.zip(guest.view()) else { continue };
        let own = if let Pass::Player(id) = guest.pass() { Some(id) } else { None };
        let seat = own.and_then(|id| listing.evening.seat_played_by(id));
        let seat = seat.map(|seat| view.seats()[seat.index()].name().as_str());
        assert_eq!(json!(seat), shown["plays_seat"], "{name}");
        assert_eq!(json!(away(listing, view)), shown["away"], "{name}");
    }
    world
}

/// The seats whose players are away.
fn away(listing: &Listing, view: AnyView) -> Vec<String> {
    let is_away = |seat| listing.is_away(listing.evening.player(seat).unwrap().id);
    view.seats().iter().filter(|it| is_away(it.seat())).map(|it| it.name().to_string()).collect()
}

/// Compares each of these facts that the page showed.
fn check(shown: &Value, code: Code, listing: Option<&Listing>, view: Option<AnyView>) {
    let mut facts = json!({ "code": code.to_string(), "asks_for_code": code.to_string() });
    if let Some(Listing { evening, captain, is_locked, .. }) = listing {
        let name = |id: MemberId| evening.member(id).unwrap().entrant.name.as_str();
        facts["captain"] = json!(captain.map(name));
        facts["wins"] = evening.members.iter().map(|it| (name(it.id), it.wins)).collect();
        (facts["games"], facts["locked"]) = (json!(evening.games), json!(is_locked));
    }
    if let Some(view) = view {
        let seats = || view.seats().iter();
        facts["seats"] = seats().map(|it| it.name().as_str()).collect();
        facts["conditions"] = seats().map(|it| it.status().word().replace(' ', "-")).collect();
        match view {
            ByKind::Turns(view) => {
                facts["turn"] = json!(view.turns_played());
                facts["acting"] = json!(view[acting(view).unwrap()].name().as_str());
            }
            ByKind::Showdown(view) => {
                let picked = seats().filter(|it| view.has_picked(it.seat()));
                facts["picked"] = picked.map(|it| it.name().as_str()).collect();
                facts["rounds_played"] = json!(view.rounds_played());
            }
        }
    }
    assert_eq!(view.is_some(), shown.get("seats").is_some());
    for (key, fact) in facts.as_object().unwrap() {
        assert_eq!(shown.get(key).unwrap_or(fact), fact, "{key} in {}", shown["files"]);
    }
}

#[test]
fn a_televisions_showdown_opens_in_mid_round_and_plays_on() {
    let guests = ["unsent_pick", "picked", "substitute", "watcher", "substituted", "handed_over"];
    let mut world = opened("television", &guests);
    let [sam, zoe, priya, kenji] = [0, 1, 2, 3].map(Seat::new);
    let (mo, evening) = (world.id(2), &world.host.listing().evening);
    assert_eq!((evening.substitute(priya).unwrap().id, evening.clock), (mo, Some(MoveClock::Long)));
    assert_eq!(world.rounds()[kenji].computer(), Some(Personality::Wildcard));
    let unsent = Wish::Request(Request::Pick(world.rounds().moment(), sam, Pick::Jab(kenji)));
    assert!(world.guests[0].wishes().eq([&unsent]));
    assert_eq!(world.guests[0].listing().unwrap().captain, Some(world.id(1)));

    let left = world.left();
    world.frozen = vec![4, 5];
    world.connect_all();
    world.run(7_000);
    assert_eq!((world.left(), world.captain()), (left - 10_000, Some(1)));
    let listing = world.host.listing();
    assert_eq!(away(listing, world.host.referee().view().unwrap()), ["Kenji"]);
    assert!(listing.is_away(world.id(4)) && listing.watchers() == 1);
    assert_eq!(world.rounds().awaited().collect::<Vec<_>>(), [priya]);
    world.pick(2, Pick::Counter);
    let picks = [Pick::Jab(kenji), Pick::Smash(priya), Pick::Counter];
    assert_eq!(world.last_round().picks[..3], picks.map(Some));

    world.frozen.clear();
    world.connect_all();
    world.assert_agreed();
    let evening = &world.host.listing().evening;
    let seats = [1, 4, 5, 2].map(|guest| evening.seat_played_by(world.id(guest)));
    assert_eq!(seats, [Some(zoe), None, Some(kenji), Some(priya)]);
    assert_eq!(world.rounds()[kenji].computer(), None);
    let words: Vec<_> = world.rounds().seats().iter().map(|it| it.status().word()).collect();
    assert_eq!(words, ["very poor", "very poor", "very poor", "good"]);
    play_to_the_end(&mut world);
}

#[test]
fn a_brawl_opens_with_its_clock_and_plays_on() {
    let mut world = opened("brawl", &["acting", "lined_up"]);
    world.connect_all();
    world.assert_agreed();
    assert!(world.view().rules().brawl());
    assert_eq!(world.act(0, Action::Punch(Seat::new(2), Punch::Jab)), None);
    assert_eq!(world.view().seats()[2].status().word(), "very good");
    assert_eq!(world.act(1, Action::Punch(Seat::new(0), Punch::Haymaker)), None);
    assert_eq!(world.view().turns_played(), 6);
    play_to_the_end(&mut world);
}

#[test]
fn a_lobby_opens_with_its_unheard_wishes_its_claimant_and_whoever_was_asking() {
    let mut world = opened("lobby", &["captain", "guest", "claimant", "asking", "away"]);
    let (sam, zoe, priya) = (world.id(0), world.id(1), world.id(4));
    let unheard = [
        Request::Set(Setting::Kind(GameKind::Showdown)),
        Request::AddComputer { beside: 0 },
        Request::MoveUp { member: zoe, past: sam },
    ];
    assert!(world.guests[0].wishes().eq(&unheard.map(Wish::Request)));
    assert!(world.guests[3].admission() == Asking && world.guests[3].wants_seat());
    for listing in [0, 1, 2].map(|guest| world.guests[guest].listing().unwrap()) {
        assert!(listing.captain == Some(sam) && listing.is_away(priya));
    }

    world.frozen = vec![4];
    world.connect_all();
    world.run(7_000);
    assert_eq!(world.names(), ["Zoë", "Sam", "Priya", "Viking"]);
    let listing = world.host.listing();
    let next_game = listing.evening.next_game;
    assert!(next_game.kind == GameKind::Showdown && next_game.quick_game);
    assert!(listing.captain == Some(sam) && listing.is_away(priya) && listing.allows_reactions);
    assert_eq!(world.guests[3].admission(), Refused(Refusal::Locked));

    let claimant = listing.phones.iter().find(|it| it.pass == Pass::Claimant(priya)).unwrap().id;
    assert_eq!(world.wish(0, Wish::Order(Order::GrantClaim(claimant))), None);
    assert_eq!(world.member(2).map(|it| (it.id, it.wins)), Some((priya, 1)));
    world.frozen.clear();
    world.connect_all();
    assert_eq!(world.guests[4].admission(), Refused(Refusal::Replaced));
    world.start();
    play_to_the_end(&mut world);
}

#[test]
fn a_showdown_with_a_seat_on_the_hosts_device_plays_on() {
    let mut world = resumed("", &["guest"]);
    assert_eq!(
        (world.names(), world.host.code()),
        (vec!["Sam", "Alex", "Mo"], world.guests[0].code())
    );
    assert_eq!(world.guests[0].view(), world.host.referee().view());
    assert_eq!((world.rounds().rounds_played(), world.captain()), (1, None));
    assert_eq!(world.rounds().awaited().map(Seat::index).collect::<Vec<_>>(), [0, 2]);
    world.connect_all();
    let moment = world.rounds().moment();
    for seat in [0, 2].map(Seat::new) {
        world.ask(&Request::Pick(moment, seat, Pick::Counter));
    }
    assert_eq!(world.last_round().picks[1], Some(Pick::Smash(Seat::new(2))));
    play_to_the_end(&mut world);
}

/// In today's stored forms, after everyone has reloaded.
fn play_to_the_end(world: &mut World) {
    let games = world.host.listing().evening.games;
    [HOST].into_iter().chain(0..world.guests.len()).for_each(|device| world.reload(device));
    while world.host.listing().evening.games == games {
        let request = match world.host.referee().view().unwrap() {
            ByKind::Turns(view) => act(view, attack_next(view)),
            ByKind::Showdown(view) => match view.awaited().next() {
                None => Request::ComputerMove(view.moment()),
                Some(seat) => {
                    let target = view.in_play().find(|&other| other != seat).unwrap();
                    let pick = if view.is_ghost(seat) { Pick::NoGuess } else { Pick::Jab(target) };
                    Request::Pick(view.moment(), seat, pick)
                }
            },
        };
        world.ask(&request);
    }
    world.run(1_000);
    world.assert_agreed();
}
