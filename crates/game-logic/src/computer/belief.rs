//! The exact odds of a player's health, given the public history.
//!
//! A roll touches only its target, and targets are chosen from public facts, so the players'
//! healths are independent and each can be tracked alone.

use crate::{Outcome, Roll, Rules, Turn, View, health::Health};

/// Each health that a player in play may have, with its probability.
#[derive(Clone)]
pub(super) struct Belief(Vec<(Health, f32)>);

impl Belief {
    /// One for each seat. It is not kept up to date for players who are out.
    pub(super) fn for_each_seat(view: &View) -> Vec<Self> {
        let certain = Self(vec![(Health::at_start(view.rules()), 1.0)]);
        let mut beliefs = vec![certain; view.seats().len()];
        for turn in view.turns() {
            if matches!(turn.outcome, Outcome::Hit | Outcome::Turned)
                && view[turn.target].is_in_play()
            {
                beliefs[turn.target.index()].observe(turn, view.rules());
            }
        }
        beliefs
    }

    /// Bayes' rule: try every roll on every health, and keep what fits the condition that followed.
    fn observe(&mut self, turn: &Turn, rules: Rules) {
        const LOWEST: i16 = Health::LOWEST_IN_PLAY.0;
        let mut weights = [0.0; (Health::FULL.0 - LOWEST + 1) as usize];
        for damage in (0..Roll::FACES).filter_map(|face| turn.blow().damage(Roll(face))) {
            for &(health, chance) in &self.0 {
                if let Some(weight) = weights.get_mut((health.minus(damage).0 - LOWEST) as usize) {
                    *weight += chance;
                }
            }
        }
        let fits = |&(health, weight): &(Health, f32)| {
            weight > 0.0 && health.condition(rules) == turn.after
        };
        self.0 = (LOWEST..).map(Health).zip(weights).filter(fits).collect();
        let total: f32 = self.0.iter().map(|(_, weight)| weight).sum();
        self.0.iter_mut().for_each(|(_, weight)| *weight /= total);
    }

    /// The expected value of `value`.
    pub(super) fn mean(&self, value: impl Fn(Health) -> f32) -> f32 {
        self.0.iter().map(|&(health, chance)| chance * value(health)).sum()
    }

    /// The health at this `quantile`, from 0 to 1.
    pub(super) fn health_at(&self, quantile: f32) -> Health {
        at_quantile(self.0.iter().copied(), quantile).unwrap_or(Health::LOWEST_IN_PLAY)
    }
}

/// The option at this `quantile` of their chances, which add up to 1.
pub(super) fn at_quantile<T>(
    options: impl Iterator<Item = (T, f32)>,
    mut quantile: f32,
) -> Option<T> {
    let mut found = None;
    for (option, chance) in options {
        found = Some(option);
        quantile -= chance;
        if quantile < 0.0 {
            break;
        }
    }
    found
}

#[cfg(test)]
mod tests;
