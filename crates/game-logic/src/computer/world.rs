//! One guess at the hidden state of a game, which can be played on to its end.

use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro128PlusPlus};

use super::{
    belief::Belief,
    habit::{Habit, Table},
    hunch::Hunch,
};
use crate::{Condition, Roll, Rules, Seat, SeatView, View, health::Health, turn_order::TurnOrder};

/// How many turns running a plan attacks its victim, before it falls back on the healthiest. One
/// attack changes too little to tell plans apart, above all against Avengers.
const COMMITMENT: u32 = 3;

#[derive(Clone)]
struct Figure {
    health: Health,
    condition: Condition,
    kills: u16,
    last_attacker: Option<Seat>,
    habit: Habit,
    /// Each seat has its own luck, so two plans tried in one world meet the same rolls, and the
    /// difference between them is not drowned in chance.
    luck: Xoshiro128PlusPlus,
}

#[derive(Clone)]
pub(super) struct World {
    rules: Rules,
    order: TurnOrder,
    figures: Vec<Figure>,
}

impl World {
    pub(super) fn sample(
        view: &View,
        beliefs: &[Belief],
        hunches: &[Hunch],
        rng: &mut impl Rng,
    ) -> Self {
        let figure = |seat: &SeatView| Figure {
            health: beliefs[seat.seat.index()].health_at(rng.random()),
            condition: if seat.is_in_play() { seat.condition } else { Condition::Dead },
            kills: seat.kills,
            last_attacker: seat.last_attacker,
            habit: hunches[seat.seat.index()].habit_at(rng.random()),
            luck: Xoshiro128PlusPlus::seed_from_u64(rng.next_u64()),
        };
        Self {
            rules: view.rules_in_force(),
            order: view.order.clone(),
            figures: view.seats().iter().map(figure).collect(),
        }
    }

    /// Whether the acting player wins by going after `victim`. Each turn is taken off `budget`;
    /// `None` if that runs out first.
    pub(super) fn wins_by_attacking(mut self, victim: Seat, budget: &mut u32) -> Option<bool> {
        let me = self.order.acting();
        let mut committed = COMMITMENT;
        while self.condition(me) != Condition::Dead {
            if self.order.is_decided() {
                return Some(true);
            }
            *budget = budget.checked_sub(1)?;
            let acting = self.order.acting();
            let figure = &mut self.figures[acting.index()];
            let (luck, habit) = (figure.luck.next_u32(), figure.habit);
            let target = if acting != me {
                habit.pick(&self, luck)
            } else if committed > 0 && self.condition(victim) != Condition::Dead {
                committed -= 1;
                victim
            } else {
                Habit::Healthiest.pick(&self, luck)
            };
            // The habits use the high half of `luck`, which leaves the low half for the die.
            self.attack(target, Roll((((luck & 0xFFFF) * u32::from(Roll::FACES)) >> 16) as u8));
        }
        Some(false)
    }

    fn attack(&mut self, target: Seat, roll: Roll) {
        let acting = self.order.acting();
        let attacker = &self.figures[acting.index()];
        let damage = roll.damage(self.rules.multiplier(attacker.condition, attacker.kills));
        let victim = &mut self.figures[target.index()];
        victim.last_attacker = Some(acting);
        let outcome = victim.health.take(damage.unwrap_or(0));
        victim.condition = victim.health.condition(self.rules);
        if outcome.is_kill() {
            self.figures[acting.index()].kills += 1;
            self.order.remove(target);
        }
        self.order.advance();
    }
}

impl Table for World {
    fn order(&self) -> &TurnOrder {
        &self.order
    }

    fn condition(&self, seat: Seat) -> Condition {
        self.figures[seat.index()].condition
    }

    fn grudge(&self, seat: Seat) -> Option<Seat> {
        self.figures[seat.index()]
            .last_attacker
            .filter(|&attacker| self.condition(attacker) != Condition::Dead)
    }
}
