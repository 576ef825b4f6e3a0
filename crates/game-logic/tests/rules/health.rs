//! Health, conditions and damage, at every boundary.

use game_logic::*;

use crate::support::name;

fn player_at(health: i16) -> Player {
    let mut player = Player::new(name("P"));
    player.inflict_damage((100 - health) as u16).unwrap();
    player
}

fn attack(attacker: &mut Player, target: &mut Player, roll: u8) -> Outcome {
    attacker.attack(target, &mut || Roll::new(roll).unwrap()).unwrap()
}

/// Health cannot be read, but it can be measured by the damage that it takes to kill.
fn health_of(living: &Player) -> u16 {
    (1..).find(|&damage| living.clone().inflict_damage(damage) != Ok(Outcome::Hit)).unwrap()
}

fn zombie_with_kills(kills: u16) -> Player {
    let mut player = player_at(100);
    for _ in 0..kills {
        assert_eq!(attack(&mut player, &mut player_at(10), 10), Outcome::Killed);
    }
    assert_eq!(player.inflict_damage(120), Ok(Outcome::Turned));
    player
}

#[test]
fn every_boundary_has_its_word() {
    for (highest, lowest, word) in [
        (100, 100, "excellent"),
        (99, 90, "very good"),
        (89, 80, "good"),
        (79, 70, "average"),
        (69, 60, "poor"),
        (59, 50, "very poor"),
        (49, 40, "terrible"),
        (39, 1, "critical"),
        (0, -10, "dead"),
        (-11, -100, "zombie"),
        (-101, -6000, "dead"),
    ] {
        for health in [highest, lowest] {
            let player = player_at(health);
            assert_eq!(player.get_condition().to_string(), word, "at {health}");
            assert_eq!(player.is_alive(), health > 0, "at {health}");
            assert_eq!(player.is_in_play(), word != "dead", "at {health}");
        }
    }
}

#[test]
fn every_boundary_has_its_outcome() {
    for (before, after, outcome) in [
        (100, 1, Outcome::Hit),
        (100, 0, Outcome::Killed),
        (100, -10, Outcome::Killed),
        (100, -11, Outcome::Turned),
        (100, -100, Outcome::Turned),
        (100, -101, Outcome::Destroyed),
        (-11, -11, Outcome::Hit),
        (-11, -100, Outcome::Hit),
        (-11, -101, Outcome::Destroyed),
    ] {
        assert_eq!(
            player_at(before).inflict_damage((before - after) as u16),
            Ok(outcome),
            "{before} to {after}"
        );
    }
    assert_eq!(player_at(-100).inflict_damage(u16::MAX), Ok(Outcome::Destroyed));
}

#[test]
fn a_new_player_has_100_health() {
    assert_eq!(health_of(&Player::new(name("P"))), 100);
}

#[test]
fn the_living_miss_on_0_to_9_and_deal_the_roll_on_10_to_20() {
    for (roll, outcome, left) in [
        (0, Outcome::Miss, 100),
        (9, Outcome::Miss, 100),
        (10, Outcome::Hit, 90),
        (20, Outcome::Hit, 80),
    ] {
        let mut target = player_at(100);
        assert_eq!(attack(&mut player_at(100), &mut target, roll), outcome);
        assert_eq!(health_of(&target), left);
    }
    assert!(Roll::new(21).is_none());
}

#[test]
fn a_zombie_never_misses_and_multiplies_by_its_kills_at_least_once() {
    for (kills, roll, damage) in
        [(0, 0, 0), (0, 9, 9), (0, 10, 10), (0, 20, 20), (1, 20, 20), (2, 0, 0), (4, 20, 80)]
    {
        let mut target = player_at(100);
        assert_eq!(attack(&mut zombie_with_kills(kills), &mut target, roll), Outcome::Hit);
        assert_eq!(health_of(&target), 100 - damage, "{kills} kills, roll {roll}");
    }
}

#[test]
fn worked_example_5_health_less_18_is_a_zombie() {
    let mut target = player_at(5);
    assert_eq!(attack(&mut player_at(100), &mut target, 18), Outcome::Turned);
    // The -13 is kept.
    assert_eq!(target.inflict_damage(87), Ok(Outcome::Hit));
    assert_eq!(target.inflict_damage(1), Ok(Outcome::Destroyed));
}

#[test]
fn worked_examples_3_kills_times_10_and_2_kills_times_5() {
    for (kills, roll, left) in [(3, 10, 70), (2, 5, 90)] {
        let mut target = player_at(100);
        attack(&mut zombie_with_kills(kills), &mut target, roll);
        assert_eq!(health_of(&target), left);
    }
}

#[test]
fn the_dead_neither_attack_nor_rise() {
    let mut dice = || -> Roll { panic!("no die may be rolled") };
    assert_eq!(player_at(0).attack(&mut player_at(100), &mut dice), Err(OutOfPlay));
    assert_eq!(player_at(100).attack(&mut player_at(0), &mut dice), Err(OutOfPlay));
    assert_eq!(player_at(-5).inflict_damage(20), Err(OutOfPlay));
}
