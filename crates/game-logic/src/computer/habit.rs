//! Simple ways to pick a target, for real turns and for the Tactician's simulated ones.

use crate::{Condition, Seat, View, turn_order::TurnOrder};

/// The public facts that a habit uses, from a real game or a sampled one.
pub(super) trait PublicFacts {
    fn order(&self) -> &TurnOrder;
    fn condition(&self, seat: Seat) -> Condition;
    fn last_attacker_in_play(&self, seat: Seat) -> Option<Seat>;
}

impl PublicFacts for View {
    fn order(&self) -> &TurnOrder {
        &self.order
    }

    fn condition(&self, seat: Seat) -> Condition {
        self[seat].condition
    }

    fn last_attacker_in_play(&self, seat: Seat) -> Option<Seat> {
        self[seat].last_attacker.filter(|&attacker| self[attacker].is_in_play())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Habit {
    Anyone,
    Weakest,
    Revenge,
    /// No personality plays this way, but many people do.
    Healthiest,
}

impl Habit {
    pub(super) const ALL: [Self; 4] =
        [Self::Anyone, Self::Weakest, Self::Revenge, Self::Healthiest];

    /// The acting player's target. The high bits of `random` break ties.
    #[inline]
    pub(super) fn pick(self, facts: &impl PublicFacts, random: u32) -> Seat {
        let order = facts.order();
        let one_of = |count: usize| ((u64::from(random) * count as u64) >> 32) as usize;
        let anyone = || order.opponent(one_of(order.opponents().len()));
        match self {
            Self::Anyone => anyone(),
            Self::Revenge => facts.last_attacker_in_play(order.acting()).unwrap_or_else(anyone),
            Self::Weakest | Self::Healthiest => {
                let (count, mut top_targets) = self.top_targets(facts);
                top_targets.nth(one_of(count)).unwrap_or_else(anyone)
            }
        }
    }

    /// The chance that `pick` gives `target`.
    pub(super) fn chance(self, facts: &impl PublicFacts, target: Seat) -> f32 {
        let (count, mut top_targets) = self.top_targets(facts);
        if top_targets.any(|seat| seat == target) { 1.0 / count as f32 } else { 0.0 }
    }

    /// The opponents who tie for the highest priority, and how many they are.
    #[inline]
    fn top_targets(self, facts: &impl PublicFacts) -> (usize, impl Iterator<Item = Seat>) {
        let (mut best, mut count) = (0, 0);
        for seat in facts.order().opponents() {
            let priority = self.priority(facts, seat);
            if priority > best {
                (best, count) = (priority, 0);
            }
            count += usize::from(priority == best);
        }
        (count, facts.order().opponents().filter(move |&seat| self.priority(facts, seat) == best))
    }

    #[inline]
    fn priority(self, facts: &impl PublicFacts, seat: Seat) -> u8 {
        match (self, facts.condition(seat)) {
            (Self::Anyone, _) | (Self::Weakest, Condition::Zombie) => 0,
            (Self::Weakest, living) => living as u8 + 1,
            (Self::Healthiest, condition) => Condition::Dead as u8 - condition as u8,
            (Self::Revenge, _) => {
                (facts.last_attacker_in_play(facts.order().acting()) == Some(seat)).into()
            }
        }
    }
}
