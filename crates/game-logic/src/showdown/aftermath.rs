//! What a closed round changes in the view: conditions, kills, risings and the winner.

use super::{
    Fate, LAST_RISING_ROUND, Pick, RIGHT_GUESSES_TO_RISE, Round, ShowdownEvent, ShowdownView,
    Strike,
};
use crate::{Condition, Decay, Seat, SeatView, health::Health};

/// The most that a zombie's kills multiply its blows by.
const MAX_MULTIPLIER: u16 = 3;

impl ShowdownView {
    /// Takes a round whose parts have been checked.
    pub(super) fn close(
        &mut self,
        picks: Vec<Option<Pick>>,
        strikes: Vec<Strike>,
        fates: Vec<Fate>,
        photo_finish: Option<Seat>,
    ) -> &ShowdownEvent {
        let dozed = self.in_play().filter(|&seat| !self.has_picked(seat)).collect();
        self.marks.iter_mut().for_each(|marks| marks.has_picked = false);
        self.rounds_played += 1;
        let (number, risen) = (self.rounds_played, Vec::new());
        let mut round = Round { number, picks, dozed, strikes, fates, risen, photo_finish };
        self.take_hits(&round);
        if round.fates.iter().any(|fate| !fate.after.is_alive() && fate.after != fate.before) {
            self.settle();
        }
        // Every right guess spooks, and spooks are the last strikes.
        if matches!(round.strikes.last(), Some(Strike::Spooked(_))) {
            round.risen = self.haunt(&round);
        }
        self.history.push_mut(ShowdownEvent::Round(round))
    }

    fn take_hits(&mut self, round: &Round) {
        for victim in round.strikes.iter().filter_map(|strike| strike.victim()) {
            self.seats[victim.index()].hits_in_condition += 1;
        }
        for fate in &round.fates {
            let seat = &mut self.seats[fate.seat.index()];
            seat.hits_in_condition *=
                u32::from((fate.after, fate.decay_after) == (fate.before, fate.decay_before));
            (seat.condition, seat.decay) = (fate.after, fate.decay_after);
            if fate.outcome.is_kill() {
                round.hitters(fate.seat).for_each(|killer| self.seats[killer.index()].kills += 1);
            }
        }
    }

    /// Counts the right guesses, and raises each ghost who has enough. The count only grows, so
    /// nobody rises twice.
    fn haunt(&mut self, round: &Round) -> Vec<Seat> {
        let may_rise = self.winner.is_none() && round.number <= LAST_RISING_ROUND;
        let mut risen = Vec::new();
        for (ghost, pick) in round.picks() {
            if matches!(pick, Pick::Guess(seat, guessed) if round.thrown(seat) == Some(guessed)) {
                let right_guesses = &mut self.marks[ghost.index()].right_guesses;
                *right_guesses = right_guesses.saturating_add(1);
                if may_rise && *right_guesses == RIGHT_GUESSES_TO_RISE {
                    let seat = &mut self.seats[ghost.index()];
                    (seat.condition, seat.decay) =
                        (Condition::Zombie, Some(Decay::of(Health::RISEN)));
                    risen.push(ghost);
                }
            }
        }
        if !risen.is_empty() {
            self.settle();
        }
        risen
    }

    /// Brings the multipliers, those in play and the winner up to date.
    pub(super) fn settle(&mut self) {
        for seat in &mut self.seats {
            let is_zombie = seat.condition == Condition::Zombie && !seat.has_left;
            seat.multiplier = is_zombie.then(|| seat.kills.clamp(1, MAX_MULTIPLIER));
        }
        self.in_play.clear();
        self.in_play.extend(self.seats.iter().filter(|seat| seat.is_in_play()).map(SeatView::seat));
        self.winner = match self.in_play[..] {
            [only] => Some(only),
            [one, other] if self.partner(one) == Some(other) => Some(one),
            _ => None,
        };
    }
}
