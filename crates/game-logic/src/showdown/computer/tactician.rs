//! Reads everyone's habits, weighs one round's damage for each move, and blurs the result.

use rand::{Rng, RngExt};

use super::reading::{self, MEMORY, Odds};
use crate::{
    Condition, Seat, SeatView,
    showdown::{Move, Round, ShowdownView},
};

/// The mean damage of a light hit and of a heavy one.
const LIGHT: f32 = 10.0;
const HEAVY: f32 = 30.0;
/// The most that chance adds to the worth of each move, and of each target.
const BLUR: f32 = 2.0;
const TARGET_BLUR: f32 = 0.1;
/// Among several opponents someone always seems to have a habit, so each needs more proof.
const DOUBT_IN_A_CROWD: f32 = 10.0;
/// Each opponent is taken to have aimed evenly this many times before the game.
const EVEN_AIMS: f32 = 20.0;
/// Outside a duel, hurting one opponent also helps the others.
const WORTH_IN_A_CROWD: f32 = 0.7;
/// The most that chance adds to a ghost's odds of each guess.
const GUESS_BLUR: f32 = 0.1;

/// What the public rounds say of another player in play.
struct Opponent<'a> {
    seat: &'a SeatView,
    odds: Odds,
    /// The chance that their Jab or Smash is aimed at the Tactician.
    aims_here: f32,
}

pub(super) fn aim(view: &ShowdownView, seat: Seat, rng: &mut impl Rng) -> (Move, Seat) {
    let mut rounds: Vec<_> = view.rounds().rev().take(MEMORY).collect();
    rounds.reverse();
    let others = view.in_play().filter(|&other| other != seat);
    let count = others.clone().count() as f32;
    let opponents: Vec<_> = others.map(|other| read(&view[other], &rounds, seat, count)).collect();
    let best = if view.is_ghost(seat) {
        best_guess(&opponents, rng)
    } else {
        best_throw(&view[seat], &opponents, rng)
    };
    best.unwrap_or((Move::Counter, seat))
}

fn read<'a>(seat: &'a SeatView, rounds: &[&Round], reader: Seat, targets: f32) -> Opponent<'a> {
    let (mut moves, mut thrown) = ([Move::Jab; MEMORY], 0);
    let (mut attacks, mut aimed_here) = (EVEN_AIMS, EVEN_AIMS / targets);
    let picks = rounds.iter().filter_map(|round| round.picks[seat.seat.index()]);
    for pick in picks.filter(|pick| !pick.is_ghosts()) {
        moves[thrown] = pick.named_move().unwrap_or(Move::Counter);
        thrown += 1;
        attacks += f32::from(pick.target().is_some());
        aimed_here += f32::from(pick.target() == Some(reader));
    }
    Opponent {
        seat,
        odds: reading::next_move(
            &moves[..thrown],
            if targets > 1.0 { DOUBT_IN_A_CROWD } else { 1.0 },
        ),
        aims_here: aimed_here / attacks,
    }
}

fn best_guess(opponents: &[Opponent], rng: &mut impl Rng) -> Option<(Move, Seat)> {
    let guesses = opponents.iter().flat_map(|it| Move::ALL.map(|guess| (guess, it)));
    highest(guesses.map(|(guess, it)| {
        (it.odds[guess as usize] + GUESS_BLUR * rng.random::<f32>(), (guess, it.seat.seat))
    }))
}

/// A move is worth the damage that it should deal, less the damage that it should let in.
fn best_throw(own: &SeatView, opponents: &[Opponent], rng: &mut impl Rng) -> Option<(Move, Seat)> {
    let times = |seat: &SeatView| f32::from(seat.multiplier.unwrap_or(1));
    let others = opponents.len() as f32;
    let mean_life = opponents.iter().map(|it| life_left(it.seat)).sum::<f32>() / others;
    // It pays to wear down whoever has the most life left.
    let dealt = |damage: f32, on: &SeatView| {
        let worth = if others > 1.0 { WORTH_IN_A_CROWD / others } else { 1.0 };
        damage * worth * life_left(on) / mean_life
    };

    let [mut as_jab, mut as_smash, mut as_counter] = [0.0; 3];
    let mut left_alone = 1.0;
    for it in opponents {
        let [jabs, smashes, _] = it.odds.map(|chance| chance * it.aims_here);
        let [light, heavy] = [LIGHT, HEAVY].map(|damage| damage * times(it.seat));
        as_jab -= jabs * light + smashes * heavy;
        as_smash -= smashes * heavy;
        as_counter += smashes * dealt(heavy, it.seat) - jabs * heavy;
        left_alone *= 1.0 - jabs - smashes;
    }
    as_counter -= left_alone * LIGHT;
    if let [only] = opponents {
        // In a duel, only an attack stops the other's Counter from toppling.
        as_counter += only.odds[Move::Counter as usize] * dealt(LIGHT, only.seat);
    }

    let [light, heavy] = [LIGHT, HEAVY].map(|damage| damage * times(own));
    let mut best_target = |thrown: Move| {
        highest(opponents.iter().map(|it| {
            let [jabs, smashes, counters] = it.odds;
            let worth = if thrown == Move::Jab {
                jabs * dealt(light, it.seat) + counters * dealt(heavy, it.seat)
            } else {
                (jabs + smashes) * dealt(heavy, it.seat) - counters * heavy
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
    match seat.condition {
        Condition::Zombie => (65.0 - 15.0 * seat.hits_in_condition as f32).max(20.0),
        Condition::Critical => 120.0,
        living => 205.0 - 10.0 * f32::from(living as u8),
    }
}

fn highest<T>(scored: impl Iterator<Item = (f32, T)>) -> Option<T> {
    scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, it)| it)
}
