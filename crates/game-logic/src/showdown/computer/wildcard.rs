//! Picks uniformly among the legal picks, whatever the twist.

use rand::{Rng, RngExt};

use crate::{
    Seat,
    showdown::{Move, ShowdownView},
};

#[inline]
pub(super) fn aim(view: &ShowdownView, seat: Seat, rng: &mut impl Rng) -> (Move, Seat) {
    let mut draw = |targets: usize| {
        let choice = rng.random_range(0..3 * targets as u32) as usize;
        (Move::ALL[choice % 3], choice / 3)
    };
    if view.partner(seat).is_some() {
        let (named, at) = draw(view.targets(seat).count());
        return (named, view.targets(seat).nth(at).unwrap_or(seat));
    }
    // The same without a search, since this is the simulator's hot path.
    let is_in_play = view[seat].is_in_play();
    let (named, at) = draw(view.in_play.len() - usize::from(is_in_play));
    let skips_itself = is_in_play & (view.in_play[at] >= seat);
    (named, view.in_play[at + usize::from(skips_itself)])
}
