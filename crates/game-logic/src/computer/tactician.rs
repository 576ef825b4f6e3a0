//! The Tactician tries each likely target in the same sampled games, and picks the one that won
//! most often.

use rand::Rng;

use super::{
    belief::Belief,
    best_punch::best_punch,
    habit::{Habit, PublicFacts},
    habit_odds::HabitOdds,
    sampled_game::SampledGame,
};
use crate::{Punch, Seat, View};

/// The simulated turns for one move. A count and not a time, so that a choice is the same on every
/// device.
const TURN_BUDGET: u32 = 24_000;
/// A turn costs more the more seats there are to look at, so larger tables get fewer.
const MAX_PLAYERS_AT_FULL_BUDGET: u32 = 4;
const MAX_TARGETS: usize = 4;

pub(super) fn choose(view: &View, rng: &mut impl Rng) -> (Seat, Option<Punch>) {
    let beliefs = Belief::for_each_seat(view);
    let target = best_target(view, &beliefs, rng);
    let has_punches = view.has_punches(view.order.acting());
    (target, has_punches.then(|| best_punch(view, target, &beliefs[target.index()])))
}

fn best_target(view: &View, beliefs: &[Belief], rng: &mut impl Rng) -> Seat {
    let targets = shortlist(view, rng);
    if let [only] = targets[..] {
        return only;
    }
    let habit_odds = HabitOdds::for_each_seat(view);
    let players = view.order.in_play().len() as u32;
    let mut budget =
        TURN_BUDGET * MAX_PLAYERS_AT_FULL_BUDGET / MAX_PLAYERS_AT_FULL_BUDGET.max(players);
    let mut wins = vec![0_u32; targets.len()];
    loop {
        let sample = SampledGame::sample(view, beliefs, &habit_odds, rng);
        let try_target = |&target| sample.clone().wins_by_attacking(target, &mut budget);
        // A sample counts only if every target was tried in it.
        let Some(results) = targets.iter().map(try_target).collect::<Option<Vec<_>>>() else {
            break;
        };
        wins.iter_mut().zip(results).for_each(|(wins, won)| *wins += u32::from(won));
    }
    let best =
        (1..targets.len()).fold(0, |best, next| if wins[next] > wins[best] { next } else { best });
    targets[best]
}

/// The targets worth trying, with the best guess first, which is what a tie falls back on.
fn shortlist(view: &View, rng: &mut impl Rng) -> Vec<Seat> {
    let me = view.order.acting();
    let healthiest = Habit::Healthiest.pick(view, rng.next_u32());
    let weakest = Habit::Weakest.pick(view, rng.next_u32());
    let deadliest_zombie = view
        .opponents()
        .filter(|&seat| view[seat].multiplier.is_some())
        .max_by_key(|&seat| view[seat].multiplier);
    let wide_open = view.opponents().find(|&seat| view[seat].is_wide_open);
    let notable = [
        wide_open,
        Some(healthiest),
        deadliest_zombie,
        view.last_attacker_in_play(me),
        Some(weakest),
    ];

    let mut targets = Vec::new();
    for seat in notable.into_iter().flatten().chain(view.opponents()) {
        if targets.len() < MAX_TARGETS && !targets.contains(&seat) {
            targets.push(seat);
        }
    }
    targets
}
