//! The Tactician tries each likely target in the same sampled worlds, and picks the one that won
//! most often.

use rand::Rng;

use super::{
    belief::Belief,
    habit::{Habit, Table},
    hunch::Hunch,
    world::World,
};
use crate::{Seat, View};

/// The simulated turns for one move at a table of up to `SMALL_TABLE`. A count and not a time, so
/// that a choice is the same on every device.
const TURNS: u32 = 24_000;
/// A turn costs more the more seats there are to look at, so larger tables get fewer.
const SMALL_TABLE: u32 = 4;

pub(super) fn choose(view: &View, rng: &mut impl Rng) -> Seat {
    let targets = shortlist(view, rng);
    if let [only] = targets[..] {
        return only;
    }
    let beliefs = Belief::about_everyone(view);
    let hunches = Hunch::about_everyone(view);
    let mut budget = TURNS * SMALL_TABLE / SMALL_TABLE.max(view.order.in_play().len() as u32);
    let mut wins = vec![0_u32; targets.len()];
    loop {
        let world = World::sample(view, &beliefs, &hunches, rng);
        let try_target = |&target| world.clone().wins_by_attacking(target, &mut budget);
        // A world counts only if every target was tried in it.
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
    let notable = [Some(healthiest), deadliest_zombie, view.grudge(me), Some(weakest)];

    let mut targets = Vec::new();
    for seat in notable.into_iter().flatten().chain(view.opponents()) {
        if targets.len() < notable.len() && !targets.contains(&seat) {
            targets.push(seat);
        }
    }
    targets
}
