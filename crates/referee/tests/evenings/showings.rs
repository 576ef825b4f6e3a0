//! What a showing opens on, what it leaves out, and how long it takes.

use game_logic::{showdown::*, *};
use referee::*;

use crate::support::*;

/// The first seats are people's.
fn game(players: usize, people: usize, seed: u8) -> Showdown {
    let entrant =
        |seat| person("Player").with_computer((seat >= people).then_some(Personality::Wildcard));
    let seeds = Seeds::new(DiceSeed::new([seed; 32]), ComputerSeed::new(seed.into()));
    Showdown::new(GameId::new(1), (0..players).map(entrant).collect(), seeds).unwrap()
}

/// Of every round of some games in which everyone picks at random.
fn scripts(players: usize, people: usize) -> Vec<Script> {
    let mut scripts = Vec::new();
    for seed in 0..=255 {
        let mut game = game(players, people, seed);
        while game.view().winner().is_none() {
            let wild = |view: &ShowdownView, seat, _| {
                Personality::Wildcard.pick(view, seat, ComputerSeed::new(seed.into()))
            };
            game.close_with(game.view().moment(), wild).unwrap();
            scripts.extend(Script::of(game.view()));
        }
    }
    scripts
}

fn scenes_for(people: usize, picks: &[Pick]) -> Vec<Scene> {
    let mut game = game(picks.len(), people, 1);
    game.close_with(game.view().moment(), |_, seat, _| picks[seat.index()]).unwrap();
    Script::of(game.view()).unwrap().scenes
}

fn picks_of(seat: usize, players: usize) -> Vec<Pick> {
    let others = (0..players).filter(|&other| other != seat).map(|other| Seat::new(other as u16));
    others.flat_map(|other| [Pick::Jab(other), Pick::Smash(other)]).chain([Pick::Counter]).collect()
}

#[test]
fn a_showing_takes_about_eight_seconds_with_eight_and_never_over_fifteen() {
    let eight = scripts(8, 8);
    let mean = eight.iter().map(Script::milliseconds).sum::<u32>() / eight.len() as u32;
    let tables = [(2, 2), (4, 4), (8, 8), (12, 6), (30, 30)]
        .into_iter()
        .flat_map(|(players, people)| scripts(players, people));
    let longest = tables.map(|it| it.milliseconds()).max().unwrap();
    assert!((7_000..=9_000).contains(&mean) && longest <= 15_000, "{mean} and {longest} ms");
}

#[test]
fn the_opening_is_the_same_whatever_its_target_threw() {
    let [jab, smash] = [Pick::Jab, Pick::Smash].map(|throw| [A, B, C].map(throw));
    let tables: [(&[Pick], usize); 5] = [
        (&[Pick::Counter, smash[0], smash[0], jab[0]], 0),
        (&[smash[2], jab[2], Pick::Counter], 2),
        (&[smash[1], Pick::Counter, jab[1], Pick::Counter, smash[1]], 1),
        (&[smash[1], Pick::Counter], 1),
        (&[Pick::Counter, Pick::Counter], 1),
    ];
    for (picks, target) in tables {
        let opening = scenes_for(picks.len(), picks).remove(0);
        assert!(
            matches!(&opening, Scene::Standoff(clash) if clash.target.index() == target),
            "{opening:?}"
        );
        for other in picks_of(target, picks.len()) {
            let mut picks = picks.to_vec();
            picks[target] = other;
            assert_eq!(scenes_for(picks.len(), &picks)[0], opening, "{picks:?}");
        }
    }
}

#[test]
fn a_person_who_is_attacked_comes_before_any_computer() {
    let picks =
        [Pick::Counter, Pick::Counter, Pick::Jab(A), Pick::Jab(B), Pick::Jab(B), Pick::Jab(B)];
    let scenes = scenes_for(1, &picks);
    assert_eq!(Vec::from_iter(scenes.iter().filter_map(Scene::clash).map(|it| it.target)), [A, B]);
}

#[test]
fn computers_moments_are_cut_first_and_the_falls_come_last() {
    let mut cut = 0;
    for Script { round, scenes } in scripts(16, 1) {
        let is_caught = round.thrown(A) == Some(Move::Counter)
            && round.picks().any(|(_, it)| !it.is_ghosts() && it.target() == Some(A));
        assert!(!is_caught || scenes.iter().filter_map(Scene::clash).any(|it| it.target == A));
        let has_scene = |seat| scenes.iter().any(|it| it.fated().contains(&seat));
        assert!(round.fallen().all(|seat| seat != A || has_scene(seat)));
        cut += round.fallen().filter(|&seat| !has_scene(seat)).count();
        let mut from_a_fall = scenes.iter().skip_while(|it| it.fated().is_empty());
        assert!(from_a_fall.all(|it| it.clash().is_none() && *it != Scene::Flurry));
    }
    assert!(cut > 0);
}

#[test]
fn a_photo_finish_calls_nobody_dead_before_one_gets_up() {
    let finishes: Vec<_> =
        scripts(4, 4).into_iter().filter(|it| it.round.photo_finish.is_some()).collect();
    for script in &finishes {
        let [.., Scene::AllDown(down), Scene::GetsUp(_)] = &script.scenes[..] else {
            panic!("{script:?}")
        };
        assert!(
            down.iter().all(|&seat| script.scene_of_fate(seat) == Some(script.scenes.len() - 1))
        );
    }
    assert!(!finishes.is_empty());
}
