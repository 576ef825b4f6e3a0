//! What the Tactician expects each seat to do.

use super::{belief::at_quantile, habit::Habit};
use crate::{Outcome, Personality, Seat, View};

/// How often a person is assumed to choose at random instead of by habit.
const RANDOM_CHOICE_CHANCE: f32 = 0.25;
/// The least weight that a habit keeps, since people change habits.
const MIN_WEIGHT: f32 = 0.01;

/// The chance of each of [`Habit::ALL`].
#[derive(Clone, Copy)]
pub(super) struct HabitOdds([f32; Habit::ALL.len()]);

impl HabitOdds {
    /// One for each seat: the known habit of a simple computer player, and for anyone else the
    /// habits that best explain their choices so far.
    pub(super) fn for_each_seat(view: &View) -> Vec<Self> {
        let known = |seat: Seat| view[seat].computer().and_then(Personality::habit);
        let prior = |seat| {
            Self::from_weights(
                Habit::ALL.map(|habit| f32::from(known(seat).is_none_or(|known| known == habit))),
            )
        };
        let mut habit_odds: Vec<_> = view.seats().iter().map(|seat| prior(seat.seat)).collect();

        let mut past = View::new(view.id, view.setup());
        for &event in view.history() {
            if let Some(turn) = event.turn()
                && turn.outcome != Outcome::Forfeit
                && view[turn.attacker].is_in_play()
                && known(turn.attacker).is_none()
            {
                habit_odds[turn.attacker.index()].observe(&past, turn.target);
            }
            past.apply(event);
        }
        habit_odds
    }

    fn observe(&mut self, before: &View, target: Seat) {
        let by_chance = RANDOM_CHOICE_CHANCE / before.opponents().len() as f32;
        for (weight, habit) in self.0.iter_mut().zip(Habit::ALL) {
            *weight = weight.max(MIN_WEIGHT)
                * (by_chance + (1.0 - RANDOM_CHOICE_CHANCE) * habit.chance(before, target));
        }
        *self = Self::from_weights(self.0);
    }

    fn from_weights(weights: [f32; Habit::ALL.len()]) -> Self {
        let total: f32 = weights.iter().sum();
        Self(weights.map(|weight| weight / total))
    }

    /// The habit at this `quantile`, from 0 to 1.
    pub(super) fn habit_at(&self, quantile: f32) -> Habit {
        at_quantile(Habit::ALL.into_iter().zip(self.0), quantile).unwrap_or(Habit::Anyone)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Action, ComputerSeed, testing::game};

    #[test]
    fn a_person_is_recognised_by_their_choices() {
        for personality in [Personality::Bully, Personality::Avenger] {
            let mut recognised = 0;
            for seed in 0..100 {
                // Everyone is a person as far as the view knows.
                let mut game = game(&[None; 8], crate::Rules::STANDARD, seed);
                while game.view().turns_played() < 48 {
                    let view = game.view();
                    let chooser = if view.order.acting() == Seat(0) {
                        personality
                    } else {
                        Personality::Wildcard
                    };
                    let (target, _) = chooser.choose_move(view, ComputerSeed(seed)).unwrap();
                    game.play(view.moment(), Action::Attack(target)).unwrap();
                }
                let odds = HabitOdds::for_each_seat(game.view())[0];
                recognised += u32::from(Some(odds.habit_at(0.5)) == personality.habit());
            }
            assert!(recognised >= 90, "{personality}: {recognised} of 100");
        }
    }
}
