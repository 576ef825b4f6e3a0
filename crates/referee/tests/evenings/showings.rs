//! How long a round takes to show.

use game_logic::{Personality, PublicView};
use referee::*;

use crate::support::*;

/// In milliseconds, for every round of some games among Wildcards.
fn showings(players: usize) -> Vec<u32> {
    let wildcard = person("Wildcard").with_computer(Some(Personality::Wildcard));
    let table = vec![Newcomer::from(wildcard); players];
    let (random, mut lengths) = (&mut random(1), Vec::new());
    for _ in 0..500 {
        let referee = Referee::starting_with(&table, Mode::Showdown.into(), random);
        let mut game = referee.unwrap().game().cloned().unwrap().showdown().unwrap();
        while game.view().winner().is_none() {
            let round = game.close(game.view().moment()).unwrap().round().unwrap().clone();
            let scenes = Scene::all(&round, game.view().winner().is_some());
            lengths.push(scenes.iter().map(Scene::milliseconds).sum());
        }
    }
    lengths
}

#[test]
fn a_showing_takes_about_eight_seconds_with_eight_and_never_fifteen() {
    let eight = showings(8);
    let mean = eight.iter().sum::<u32>() / eight.len() as u32;
    let longest = [2, 4, 8, 12, 30].into_iter().flat_map(showings).max().unwrap();
    println!("{mean} ms with eight, and at most {longest} ms");
    assert!((7_000..=9_000).contains(&mean) && longest <= 15_000);
}
