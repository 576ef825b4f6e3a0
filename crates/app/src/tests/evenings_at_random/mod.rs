//! Whole evenings in which people do anything that their screens offer, on a bad network and with
//! bad storage. The same seed gives the same evening.

mod alone;
mod audit;
mod changing_hosts;
mod choosing;
mod in_a_room;
mod run;

use std::{collections::BTreeMap, fmt::Debug};

use strum::IntoEnumIterator;

use crate::view::ControlKind;
use audit::{Audit, Situation};

const EVENINGS_IN_A_ROOM: usize = 72;
const EVENINGS_ALONE: usize = 30;
const EVENINGS_WITH_CHANGING_HOSTS: usize = 24;

type Play = fn(u64) -> Audit;

#[test]
fn every_offer_is_taken_nothing_is_played_unchosen_and_every_page_agrees() {
    let (mut taken, mut met) = (Tally::<ControlKind>::new(), Tally::<Situation>::new());
    let kinds: [(_, Play); 3] = [
        (EVENINGS_IN_A_ROOM, in_a_room::play),
        (EVENINGS_ALONE, alone::play),
        (EVENINGS_WITH_CHANGING_HOSTS, changing_hosts::play),
    ];
    let evenings = kinds.into_iter().flat_map(|(count, play)| std::iter::repeat_n(play, count));
    for (seed, play) in (0..).zip(evenings) {
        println!("seed {seed}");
        let audit = play(seed);
        taken.add(audit.taken);
        met.add(audit.met);
    }
    println!("evenings with each: {:?}\n{:?}", taken.0, met.0);
    assert_eq!((taken.too_rare(), met.too_rare()), (vec![], vec![]), "these are too rare");
}

/// In how many evenings each has come up.
struct Tally<T>(BTreeMap<T, u32>);

impl<T: IntoEnumIterator + Ord + Copy + Debug> Tally<T> {
    fn new() -> Self {
        Self(T::iter().map(|it| (it, 0)).collect())
    }

    fn add(&mut self, evening: impl IntoIterator<Item = T>) {
        evening.into_iter().for_each(|it| *self.0.entry(it).or_default() += 1);
    }

    fn too_rare(&self) -> Vec<T> {
        self.0.iter().filter(|&(_, &evenings)| evenings < 2).map(|(&it, _)| it).collect()
    }
}
