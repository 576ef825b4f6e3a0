//! Works out the odds of a player's next move from their earlier ones.
//!
//! Each kind of habit foretells every move in turn, and is believed as far as it was right
//! (Bayes' rule). Having no habit is one of the kinds, so a few chance repeats count for little.

use crate::showdown::Move;

/// The chance of each move, in the order of [`Move::ALL`].
pub(super) type Odds = [f32; 3];

/// How many of a player's latest moves are read, so that an old habit is forgotten.
pub(super) const MEMORY: usize = 12;

pub(super) const EVEN: Odds = [1.0 / 3.0; 3];
/// The chance of each move that would break a cycle.
const SLIP: f32 = 0.02;

#[derive(Clone, Copy)]
enum Habit {
    None,
    /// Throws some moves more than others.
    Favourite,
    /// Each move depends on the one before it.
    Sequel,
    /// Throws what they threw this many rounds ago.
    Cycle(usize),
}

/// Each habit, and how far it is believed before any move is seen.
const HABITS: [(Habit, f32); 7] = [
    (Habit::None, 0.6),
    (Habit::Favourite, 0.1),
    (Habit::Sequel, 0.04),
    (Habit::Cycle(1), 0.02),
    (Habit::Cycle(2), 0.02),
    (Habit::Cycle(3), 0.2),
    (Habit::Cycle(4), 0.02),
];

/// `moves` are oldest first, and at most [`MEMORY`]. `doubt` multiplies the belief in no habit.
pub(super) fn next_move(moves: &[Move], doubt: f32) -> Odds {
    let mut beliefs =
        HABITS.map(|(it, belief)| if let Habit::None = it { belief * doubt } else { belief });
    let mut seen = Seen::default();
    for (at, &thrown) in moves.iter().enumerate() {
        for (belief, (habit, _)) in beliefs.iter_mut().zip(&HABITS) {
            *belief *= seen.chance(*habit, &moves[..at], thrown);
        }
        seen.add(&moves[..at], thrown);
    }
    let total: f32 = beliefs.iter().sum();
    Move::ALL.map(|next| {
        let share = |(belief, &(habit, _))| belief / total * seen.chance(habit, moves, next);
        beliefs.into_iter().zip(&HABITS).map(share).sum()
    })
}

/// How often each move was thrown: in all, and after each move.
#[derive(Default)]
struct Seen {
    all: [f32; 3],
    after: [[f32; 3]; 3],
}

impl Seen {
    fn add(&mut self, earlier: &[Move], thrown: Move) {
        self.all[thrown as usize] += 1.0;
        if let Some(&last) = earlier.last() {
            self.after[last as usize][thrown as usize] += 1.0;
        }
    }

    fn chance(&self, habit: Habit, earlier: &[Move], next: Move) -> f32 {
        // Half a sighting is added to each count, so that no move is ever ruled out.
        let share = |it: &[f32; 3]| (it[next as usize] + 0.5) / (it[0] + it[1] + it[2] + 1.5);
        match (habit, earlier.last()) {
            (Habit::Favourite, _) => share(&self.all),
            (Habit::Sequel, Some(&last)) => share(&self.after[last as usize]),
            (Habit::Cycle(length), _) if length <= earlier.len() => {
                if earlier[earlier.len() - length] == next { 1.0 - 2.0 * SLIP } else { SLIP }
            }
            _ => EVEN[next as usize],
        }
    }
}
