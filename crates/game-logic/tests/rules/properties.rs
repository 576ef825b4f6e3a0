//! What holds in every game, under every house rule, whoever forfeits or leaves.

use game_logic::*;
use proptest::{prelude::*, test_runner::RngSeed};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use crate::support::*;

/// Far beyond any game of 12, even with one zombie doing all the damage.
const MAX_EVENTS: usize = 20_000;

/// Any action, legal or not.
fn any_action(rng: &mut ChaCha8Rng, players: u16, leave_chance: f64) -> Action {
    let seat = Seat::new(rng.random_range(0..=players));
    if rng.random_bool(leave_chance) {
        Action::Leave(seat)
    } else if rng.random_bool(0.01) {
        Action::HandOver(seat, Personality::Bully)
    } else if rng.random_bool(0.02) {
        [Action::TakeBack(seat), Action::DozeOff(seat)][rng.random_range(0..2)]
    } else if rng.random_bool(0.6) {
        Action::Punch(seat, Punch::ALL[rng.random_range(0..Punch::ALL.len())])
    } else {
        Action::Attack(seat)
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_game_keeps_the_rules_ends_and_replays_as_played(
        seed: u64, players in 2..=12_u16, rules in (0..8_u64).prop_map(house_rules), leave_chance in 0.0..0.05,
    ) {
        let mut game = seeded(setup(&vec![None; players.into()], rules), seed);
        let mut rng = ChaCha8Rng::seed_from_u64(!seed);

        while let Phase::Turn(acting) = game.view().phase() {
            let before = game.view().clone();
            prop_assert!(before.history().len() < MAX_EVENTS);
            prop_assert!(before[acting].is_in_play(), "the dead never act");
            prop_assert!(!before[acting].is_wide_open(), "it ends as one's own turn starts");
            let can_hurt = |seat: &SeatView| seat.is_in_play() && seat.multiplier() != Some(0);
            prop_assert!(before.seats().iter().any(can_hurt), "no game may stall");

            let action = any_action(&mut rng, players, leave_chance);
            let reloaded = rng.random_bool(0.05).then(|| Game::load(&game.save()).unwrap());
            let played = act(&mut game, action);
            if let Some(mut reloaded) = reloaded {
                prop_assert_eq!(act(&mut reloaded, action), played, "a reload cannot re-roll");
            }
            match played {
                Ok(Event::Turn(turn)) => {
                    prop_assert!(turn.attacker == acting && turn.after >= turn.before);
                    let is_punch = before.has_punches(acting) && turn.outcome != Outcome::Forfeit;
                    prop_assert_eq!(turn.punch.is_some(), is_punch);
                    let is_jab = turn.punch == Some(Punch::Jab);
                    prop_assert!(!(is_jab && turn.outcome == Outcome::Turned));
                    let is_sure = is_jab || before[turn.target].is_wide_open();
                    prop_assert!(!(is_sure && turn.outcome == Outcome::Miss));
                }
                Ok(_) => prop_assert_eq!(game.view().turns_played(), before.turns_played()),
                Err(_) => prop_assert_eq!(game.view(), &before),
            }
        }

        let view = game.view();
        let standing: Vec<_> = view.seats().iter().filter(|seat| seat.is_in_play()).map(SeatView::seat).collect();
        prop_assert_eq!(standing.len(), 1);
        prop_assert_eq!(view.phase(), Phase::Won(standing[0]));
        prop_assert_eq!(view.finishing_order().len(), usize::from(players));
        let replayed = Game::load(&game.save()).unwrap();
        prop_assert_eq!(replayed.view(), view);
    }
}
