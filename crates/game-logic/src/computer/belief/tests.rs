//! Tests that look at true health, which only the crate's own tests can.

use super::*;
use crate::{Personality::*, testing};

#[test]
fn beliefs_are_calibrated_against_true_health() {
    // For each tenth of probability: the sum of the forecasts, their variance, and how many came true.
    let mut tenths = [(0.0_f64, 0.0_f64, 0.0_f64); 10];
    for seed in 0..60_000 {
        let seats = [Wildcard, Bully, Avenger, Wildcard].map(Some);
        let mut game = testing::game(&seats, testing::RULES[seed % 8], seed as u64);
        // One player at one turn of each game, so that the samples are independent.
        while game.view().turns_played() < seed as u32 % 61 && testing::step(&mut game) {}
        let seat = game.view().order.acting();
        let Belief(odds) = &Belief::for_each_seat(game.view())[seat.index()];

        assert!(
            odds.iter().any(|&(health, _)| health == game.health(seat)),
            "the truth was ruled out"
        );
        for &(health, chance) in odds {
            let chance = f64::from(chance);
            let (forecast, variance, came_true) = &mut tenths[((chance * 10.0) as usize).min(9)];
            *forecast += chance;
            *variance += chance * (1.0 - chance);
            *came_true += f64::from(health == game.health(seat));
        }
    }
    for (forecast, variance, came_true) in tenths {
        assert!((came_true - forecast).abs() <= 4.0 * variance.sqrt() + 1e-3, "{tenths:?}");
    }
    assert!(tenths[..4].iter().all(|&(forecast, ..)| forecast > 100.0), "{tenths:?}");
}

#[test]
fn two_hits_give_the_odds_found_by_counting_rolls() {
    use crate::{Condition::*, Seat};
    let hit = |before, after| Turn {
        number: 1,
        attacker: Seat(0),
        multiplier: None,
        punch: None,
        target: Seat(1),
        target_was_wide_open: false,
        outcome: Outcome::Hit,
        before,
        after,
    };
    let mut belief = Belief(vec![(Health::FULL, 1.0)]);
    belief.observe(&hit(Excellent, Good), Rules::STANDARD);
    belief.observe(&hit(Good, Average), Rules::STANDARD);
    // From 80 to 89, there are 10 ways down to 70, 9 to 71, and so on: 55 in all.
    let ways: Vec<_> = belief
        .0
        .iter()
        .map(|&(health, chance)| (health.0, (chance * 55.0).round() as i16))
        .collect();
    assert_eq!(ways, (70..80).map(|health| (health, 80 - health)).collect::<Vec<_>>());
}
