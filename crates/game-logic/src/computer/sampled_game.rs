//! One guess at the hidden state of a game, which can be played on to its end.

use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro128PlusPlus};

use super::{
    belief::Belief,
    best_punch::careful_punch,
    habit::{Habit, PublicFacts},
    habit_odds::HabitOdds,
    punch_habit::PunchHabit,
};
use crate::{
    Condition, Personality, Punch, Roll, Rules, Seat, SeatView, View, blow::Blow, health::Health,
    turn_order::TurnOrder,
};

/// How often the Tactician attacks the target being tried before it switches to the healthiest.
/// One attack changes too little to tell targets apart, above all against Avengers.
const ATTACKS_ON_TRIED_TARGET: u32 = 3;

#[derive(Clone)]
struct SampledPlayer {
    health: Health,
    condition: Condition,
    kills: u16,
    last_attacker: Option<Seat>,
    last_punch_faced: Option<Punch>,
    is_wide_open: bool,
    habit: Habit,
    /// `None` for a person or a Tactician, who is expected to punch with care.
    punch_habit: Option<PunchHabit>,
    /// One for each seat, so that every target is tried against the same rolls and fewer samples
    /// are needed to compare them.
    rng: Xoshiro128PlusPlus,
}

#[derive(Clone)]
pub(super) struct SampledGame {
    rules: Rules,
    order: TurnOrder,
    players: Vec<SampledPlayer>,
}

impl SampledGame {
    pub(super) fn sample(
        view: &View,
        beliefs: &[Belief],
        habit_odds: &[HabitOdds],
        rng: &mut impl Rng,
    ) -> Self {
        let player = |seat: &SeatView| SampledPlayer {
            health: beliefs[seat.seat.index()].health_at(rng.random()),
            condition: if seat.is_in_play() { seat.condition } else { Condition::Dead },
            kills: seat.kills,
            last_attacker: seat.last_attacker,
            last_punch_faced: seat.last_punch_faced,
            is_wide_open: seat.is_wide_open,
            punch_habit: seat.computer.and_then(Personality::punch_habit),
            habit: habit_odds[seat.seat.index()].habit_at(rng.random()),
            rng: Xoshiro128PlusPlus::seed_from_u64(rng.next_u64()),
        };
        Self {
            rules: view.rules_in_force(),
            order: view.order.clone(),
            players: view.seats().iter().map(player).collect(),
        }
    }

    /// Whether the acting player wins by attacking `victim` first. Each turn is taken off `budget`;
    /// `None` if that runs out first.
    pub(super) fn wins_by_attacking(mut self, victim: Seat, budget: &mut u32) -> Option<bool> {
        let me = self.order.acting();
        let mut attacks_left = ATTACKS_ON_TRIED_TARGET;
        while self.condition(me) != Condition::Dead {
            if self.order.is_decided() {
                return Some(true);
            }
            *budget = budget.checked_sub(1)?;
            let acting = self.order.acting();
            let player = &mut self.players[acting.index()];
            let (random, habit) = (player.rng.next_u32(), player.habit);
            let target = if acting != me {
                habit.pick(&self, random)
            } else if attacks_left > 0 && self.condition(victim) != Condition::Dead {
                attacks_left -= 1;
                victim
            } else {
                Habit::Healthiest.pick(&self, random)
            };
            self.attack(target, random);
        }
        Some(false)
    }

    fn attack(&mut self, target: Seat, random: u32) {
        let acting = self.order.acting();
        let (attacker, victim) = (&self.players[acting.index()], &self.players[target.index()]);
        let multiplier = self.rules.multiplier(attacker.condition, attacker.kills);
        let punch =
            (self.rules.brawl() && multiplier.is_none()).then(|| match attacker.punch_habit {
                Some(habit) => habit.pick(attacker.last_punch_faced, random),
                None => careful_punch(victim.health),
            });
        let blow = Blow { multiplier, punch, target_is_wide_open: victim.is_wide_open };
        // The habits use the high half of `random`, which leaves the low half for the die.
        let damage = blow.damage(Roll((((random & 0xFFFF) * u32::from(Roll::FACES)) >> 16) as u8));
        self.players[acting.index()].is_wide_open =
            damage.is_none() && punch.is_some_and(Punch::opens_on_a_miss);
        let victim = &mut self.players[target.index()];
        victim.last_attacker = Some(acting);
        victim.last_punch_faced = punch;
        let outcome = victim.health.take_damage(damage.unwrap_or(0));
        victim.condition = victim.health.condition(self.rules);
        if outcome.is_kill() {
            self.players[acting.index()].kills += 1;
            self.order.remove(target);
        }
        self.order.advance();
    }
}

impl PublicFacts for SampledGame {
    fn order(&self) -> &TurnOrder {
        &self.order
    }

    fn condition(&self, seat: Seat) -> Condition {
        self.players[seat.index()].condition
    }

    fn last_attacker_in_play(&self, seat: Seat) -> Option<Seat> {
        self.players[seat.index()]
            .last_attacker
            .filter(|&attacker| self.condition(attacker) != Condition::Dead)
    }
}
