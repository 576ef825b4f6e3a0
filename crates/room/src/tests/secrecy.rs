//! What guests and relays cannot learn.

use game_logic::Game;

use super::{bare::Bare, world::World};

#[test]
fn games_with_one_public_history_send_the_same_plain_text() {
    let played = |number| {
        let mut bare = Bare::playing(number);
        (0..4).for_each(|_| bare.turn());
        bare
    };
    let history = |bare: &Bare| bare.game.as_ref().unwrap().view().history().to_vec();
    let save = |bare: &Bare| bare.game.as_ref().map(Game::save);
    let first = played(0);
    let twins: Vec<_> = (1..2_000).map(played).filter(|b| history(b) == history(&first)).collect();
    assert!(twins.len() >= 5, "only {} games have that history", twins.len());
    for twin in twins {
        assert_ne!(save(&twin), save(&first));
        assert_eq!((&twin.notices, &twin.calls), (&first.notices, &first.calls));
    }
}

#[test]
fn a_relay_sees_no_name_or_code() {
    let mut world = World::with_guests(&["Wilhelmina", "Bartholomew"]);
    world.start();
    while world.turn() {}
    let code = world.host.code();
    let (shown, joined) = (code.to_string(), code.to_string().replace('-', ""));
    let secrets = ["Wilhelmina", "Bartholomew", &shown, &joined, &joined.to_lowercase()];
    let seen = world.brokers[0].frames.concat();
    assert!(seen.len() > 5_000);
    for secret in secrets.map(str::as_bytes).into_iter().chain([&code.bytes()[..]]) {
        assert!(!seen.windows(secret.len()).any(|window| window == secret));
    }
}
