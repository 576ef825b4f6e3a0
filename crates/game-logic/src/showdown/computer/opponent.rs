//! What the Tactician expects of another player in the open round.
//!
//! It takes a Bully or an Avenger to keep to its character, and reads anyone else's past picks.

use super::{
    character::{GOES_FOR_PRIZE, KEEPS_TO_HABIT, grudges, prize_in_play, weakest},
    reading::{self, EVEN, MEMORY, Odds},
};
use crate::{
    Personality, Seat, SeatView,
    showdown::{Move, Round, ShowdownView},
};

/// Among several opponents someone always seems to have a habit, so each needs more proof.
const DOUBT_IN_A_CROWD: f32 = 10.0;
/// Each opponent is taken to have aimed evenly this many times before the game.
const EVEN_AIMS: f32 = 20.0;

/// Someone whom the Tactician may aim at.
pub(super) struct Opponent<'a> {
    pub(super) seat: &'a SeatView,
    pub(super) odds: Odds,
    /// The chance of each move together with its being meant for the Tactician.
    pub(super) odds_here: Odds,
}

/// Each of the reader's targets, in seat order.
pub(super) fn all(view: &ShowdownView, reader: Seat) -> Vec<Opponent<'_>> {
    let mut rounds: Vec<_> = view.rounds().rev().take(MEMORY).collect();
    rounds.reverse();
    let targets = view.targets(reader).count();
    let expect = |other: Seat| match view[other].computer() {
        Some(Personality::Bully) => {
            in_character(view, other, reader, weakest(view, other).map(|it| (Move::Smash, it)))
        }
        Some(Personality::Avenger) => in_character(view, other, reader, grudges(view, other)),
        Some(Personality::Wildcard | Personality::Tactician) | None => {
            from_picks(&view[other], &rounds, reader, targets as f32)
        }
    };
    let mut opponents = Vec::with_capacity(targets);
    opponents.extend(view.targets(reader).map(expect));
    opponents
}

/// `aims` are the equally likely moves and targets of its habit. With none it picks at random.
fn in_character(
    view: &ShowdownView,
    seat: Seat,
    reader: Seat,
    aims: impl Iterator<Item = (Move, Seat)> + Clone,
) -> Opponent<'_> {
    let (mut odds, mut odds_here) = ([0.0; 3], [0.0; 3]);
    let count = aims.clone().count();
    if count == 0 {
        let targets = view.targets(seat).count() as f32;
        (odds, odds_here) = (EVEN, EVEN.map(|chance| chance / targets));
    }
    for (habit, target) in aims {
        for thrown in Move::ALL {
            let chance =
                if thrown == habit { KEEPS_TO_HABIT } else { (1.0 - KEEPS_TO_HABIT) / 2.0 };
            odds[thrown as usize] += chance / count as f32;
            odds_here[thrown as usize] += f32::from(target == reader) * chance / count as f32;
        }
    }
    if let Some(prize) = prize_in_play(view, seat) {
        for (here, chance) in odds_here.iter_mut().zip(odds) {
            *here += GOES_FOR_PRIZE * (f32::from(prize == reader) * chance - *here);
        }
    }
    Opponent { seat: &view[seat], odds, odds_here }
}

fn from_picks<'a>(
    seat: &'a SeatView,
    rounds: &[&Round],
    reader: Seat,
    targets: f32,
) -> Opponent<'a> {
    let (mut moves, mut thrown) = ([Move::Jab; MEMORY], 0);
    let (mut attacks, mut aimed_here) = (EVEN_AIMS, EVEN_AIMS / targets);
    let picks = rounds.iter().filter_map(|round| round.picks[seat.seat.index()]);
    for pick in picks.filter(|pick| !pick.is_ghosts()) {
        moves[thrown] = pick.named_move().unwrap_or(Move::Counter);
        thrown += 1;
        attacks += f32::from(pick.target().is_some());
        aimed_here += f32::from(pick.target() == Some(reader));
    }
    let doubt = if targets > 1.0 { DOUBT_IN_A_CROWD } else { 1.0 };
    let odds = reading::next_move(&moves[..thrown], doubt);
    Opponent { seat, odds, odds_here: odds.map(|chance| chance * (aimed_here / attacks)) }
}
