//! Weighs one round's damage and points for each move, and blurs the result.

use rand::{Rng, RngExt};

use super::opponent::{self, Opponent};
use crate::{
    Condition, Decay, Seat, SeatView,
    showdown::{Move, ShowdownView},
};

/// The mean damage of a light hit and of a heavy one.
const LIGHT: f32 = 10.0;
const HEAVY: f32 = 30.0;
/// The most that chance adds to the worth of each move, and of each target.
const BLUR: f32 = 2.0;
const TARGET_BLUR: f32 = 0.1;
/// Outside a duel, hurting one opponent also helps the others.
const WORTH_IN_A_CROWD: f32 = 0.7;
/// The most that chance adds to the points that a ghost expects of each guess.
const GUESS_BLUR: f32 = 0.1;
/// The damage that a Cup's point is worth. At 10, always Smashing beat a table of Tacticians.
const POINT: f32 = 45.0;

pub(super) fn aim(view: &ShowdownView, seat: Seat, rng: &mut impl Rng) -> (Move, Seat) {
    let opponents = opponent::all(view, seat);
    let best = if view.is_ghost(seat) {
        best_guess(view, seat, &opponents, rng)
    } else {
        best_throw(view, seat, &opponents, rng)
    };
    best.unwrap_or((Move::Counter, seat))
}

fn best_guess(
    view: &ShowdownView,
    seat: Seat,
    opponents: &[Opponent],
    rng: &mut impl Rng,
) -> Option<(Move, Seat)> {
    let guesses = opponents.iter().flat_map(|it| Move::ALL.map(|guess| (guess, it)));
    highest(guesses.map(|(guess, it)| {
        let worth = it.odds[guess as usize] * view.read_points(seat, it.seat.seat) as f32;
        (worth + GUESS_BLUR * rng.random::<f32>(), (guess, it.seat.seat))
    }))
}

/// A move is worth the damage that it should deal and the points that it should score, less the
/// damage that it should let in.
fn best_throw(
    view: &ShowdownView,
    seat: Seat,
    opponents: &[Opponent],
    rng: &mut impl Rng,
) -> Option<(Move, Seat)> {
    let times = |seat: &SeatView| f32::from(seat.multiplier.unwrap_or(1));
    let others = opponents.len() as f32;
    let mean_life = opponents.iter().map(|it| life_left(it.seat)).sum::<f32>() / others;
    // It pays to wear down whoever has the most life left.
    let dealt = |damage: f32, on: &SeatView| {
        let worth = if others > 1.0 { WORTH_IN_A_CROWD / others } else { 1.0 };
        damage * worth * life_left(on) / mean_life
    };
    let point = if view.cup().is_some() { POINT } else { 0.0 };
    let prize = view.prize(seat);
    let prize_worth = prize.map_or(point, |prize| point * view.read_points(seat, prize) as f32);
    let scored = |on: &SeatView| if Some(on.seat) == prize { prize_worth } else { point };

    let [mut as_jab, mut as_smash, mut as_counter] = [0.0; 3];
    let (mut left_alone, mut not_smashed) = (1.0, 1.0);
    for it in opponents {
        let [jabs, smashes, _] = it.odds_here;
        let [light, heavy] = [LIGHT, HEAVY].map(|damage| damage * times(it.seat));
        as_jab -= jabs * light + smashes * heavy;
        as_smash -= smashes * heavy;
        as_counter += smashes * dealt(heavy, it.seat) - jabs * heavy;
        // Only one Smash scores, however many are caught.
        as_counter += smashes * (scored(it.seat) - point * (1.0 - not_smashed));
        left_alone *= 1.0 - jabs - smashes;
        not_smashed *= 1.0 - smashes;
    }
    as_counter -= left_alone * LIGHT;
    if let [only] = opponents {
        // In a duel, only an attack stops the other's Counter from toppling.
        as_counter += only.odds[Move::Counter as usize] * dealt(LIGHT, only.seat);
    }

    let [light, heavy] = [LIGHT, HEAVY].map(|damage| damage * times(&view[seat]));
    let mut best_target = |thrown: Move| {
        highest(opponents.iter().map(|it| {
            let [jabs, smashes, counters] = it.odds;
            let worth = if thrown == Move::Jab {
                jabs * dealt(light, it.seat) + counters * (dealt(heavy, it.seat) + scored(it.seat))
            } else {
                (jabs + smashes) * dealt(heavy, it.seat) + jabs * scored(it.seat) - counters * heavy
            };
            (worth + TARGET_BLUR * rng.random::<f32>(), (worth, it.seat.seat))
        }))
    };
    let (jab, smash) = (best_target(Move::Jab)?, best_target(Move::Smash)?);
    let throws = [
        (as_jab + jab.0, (Move::Jab, jab.1)),
        (as_smash + smash.0, (Move::Smash, smash.1)),
        (as_counter, (Move::Counter, jab.1)),
    ];
    highest(throws.into_iter().map(|(worth, it)| (worth + BLUR * rng.random::<f32>(), it)))
}

/// Roughly the damage that would destroy this player.
fn life_left(seat: &SeatView) -> f32 {
    match (seat.decay, seat.condition) {
        (Some(Decay::Fresh), _) => 75.0,
        (Some(Decay::Rotting), _) => 45.0,
        (Some(Decay::FallingApart), _) => 15.0,
        (None, Condition::Critical) => 120.0,
        (None, living) => 205.0 - 10.0 * f32::from(living as u8),
    }
}

fn highest<T>(scored: impl Iterator<Item = (f32, T)>) -> Option<T> {
    scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, it)| it)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Entrant, Name, UnicodeTables};

    #[test]
    fn a_zombie_has_less_life_left_at_each_step_of_decay() {
        let entrant = Entrant::new(Name::new("Ada", &UnicodeTables).unwrap());
        let zombie = |decay| SeatView {
            condition: Condition::Zombie,
            decay: Some(decay),
            ..SeatView::new(Seat::new(0), entrant.clone())
        };
        let lives = Decay::ALL.map(|decay| life_left(&zombie(decay)));
        assert!(lives.is_sorted_by(|earlier, later| earlier > later), "{lives:?}");
    }
}
