//! The Bully and the Avenger, who each have one habit and mostly keep to it.

use rand::{Rng, RngExt, seq::IteratorRandom};

use super::wildcard;
use crate::{
    Seat,
    showdown::{Move, Pick, Round, ShowdownView},
};

/// How often they throw the move of their habit.
pub(super) const KEEPS_TO_HABIT: f32 = 0.75;
/// How often they leave their own target for a bounty or a quarry.
pub(super) const GOES_FOR_PRIZE: f32 = 0.5;

/// Goes for the [`weakest`], mostly with a Smash.
pub(super) fn bully(view: &ShowdownView, seat: Seat, rng: &mut impl Rng) -> (Move, Seat) {
    let target = weakest(view, seat).choose(rng);
    let aim = (mostly(Move::Smash, rng), target.unwrap_or(seat));
    for_points(view, seat, aim, rng)
}

/// Goes for one of its [`grudges`], mostly with that attacker's own move.
pub(super) fn avenger(view: &ShowdownView, seat: Seat, rng: &mut impl Rng) -> (Move, Seat) {
    let aim = match grudges(view, seat).choose(rng) {
        Some((thrown, by)) => (mostly(thrown, rng), by),
        None => wildcard::aim(view, seat, rng),
    };
    for_points(view, seat, aim, rng)
}

/// The seat's living targets in the worst condition, or the zombies if none is alive.
pub(super) fn weakest(view: &ShowdownView, seat: Seat) -> impl Iterator<Item = Seat> + Clone {
    let weakness = |other: Seat| (view[other].condition.is_alive(), view[other].condition);
    let worst = view.targets(seat).map(weakness).max();
    view.targets(seat).filter(move |&other| Some(weakness(other)) == worst)
}

/// The attacks on this seat by those still in play, from the latest round that has any.
pub(super) fn grudges(
    view: &ShowdownView,
    seat: Seat,
) -> impl Iterator<Item = (Move, Seat)> + Clone {
    let attack = move |(by, pick): (Seat, Pick)| {
        let is_grudge = !pick.is_ghosts() && pick.target() == Some(seat) && view[by].is_in_play();
        pick.named_move().filter(|_| is_grudge).map(|thrown| (thrown, by))
    };
    let latest = view.rounds().rfind(|round| round.picks().any(|it| attack(it).is_some()));
    latest.into_iter().flat_map(Round::picks).filter_map(attack)
}

/// The seat's bounty or quarry, while they can be aimed at.
pub(super) fn prize_in_play(view: &ShowdownView, seat: Seat) -> Option<Seat> {
    view.prize(seat).filter(|&prize| view[prize].is_in_play())
}

/// Bends an aim towards a Cup's points. A ghost has nothing else to play for, so it always haunts
/// its prize, and names the move that its target has thrown most.
fn for_points(
    view: &ShowdownView,
    seat: Seat,
    (named, target): (Move, Seat),
    rng: &mut impl Rng,
) -> (Move, Seat) {
    let prize = prize_in_play(view, seat);
    if view.cup().is_some() && view.is_ghost(seat) {
        let target = prize.unwrap_or(target);
        (mostly(favourite(view, target), rng), target)
    } else {
        (named, prize.filter(|_| rng.random::<f32>() < GOES_FOR_PRIZE).unwrap_or(target))
    }
}

/// The move that this seat has thrown most, and of those the latest.
fn favourite(view: &ShowdownView, seat: Seat) -> Move {
    let (mut counts, mut favourite) = ([0_u32; 3], Move::Jab);
    for thrown in view.rounds().filter_map(|round| round.thrown(seat)) {
        counts[thrown as usize] += 1;
        if counts[thrown as usize] >= counts[favourite as usize] {
            favourite = thrown;
        }
    }
    favourite
}

/// That move as often as [`KEEPS_TO_HABIT`] says, and otherwise either of the others.
fn mostly(habit: Move, rng: &mut impl Rng) -> Move {
    match rng.random_range(0..8_u32) {
        0 => habit.beats(),
        1 => habit.beaten_by(),
        _ => habit,
    }
}
