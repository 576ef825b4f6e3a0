//! The Tactician's punch: the one that is expected to leave the least work to do on its target.

use super::belief::Belief;
use crate::{Condition, Punch, Roll, Seat, View, health::Health};

// These are in points of damage, and were tuned in the simulator.
/// The extra work in finishing a player, since the last blow wastes some of its damage.
const FINISH_COST: f32 = 10.0;
const WIDE_OPEN_COST: f32 = 6.0;
/// How much the work on a zombie counts if it cannot hit back.
const HARMLESS_WEIGHT: f32 = 0.1;

pub(super) fn best_punch(view: &View, target: Seat, belief: &Belief) -> Punch {
    let multiplier = view.rules_in_force().multiplier(Condition::Zombie, view[target].kills);
    let zombie_weight = if multiplier == Some(0) { HARMLESS_WEIGHT } else { 1.0 };
    let work_left = |health: Health| match health.condition(view.rules()) {
        Condition::Dead => 0.0,
        Condition::Zombie => {
            zombie_weight * (f32::from(health.0 - Health::LOWEST_IN_PLAY.0) + FINISH_COST)
        }
        _ => f32::from(health.0) + FINISH_COST,
    };
    let cost_on = |punch: Punch, face: u8| {
        let damage = view.blow(target, punch).damage(Roll(face));
        let is_left_open = damage.is_none() && punch.opens_on_a_miss();
        belief.mean(|health| work_left(health.minus(damage.unwrap_or(0))))
            + if is_left_open { WIDE_OPEN_COST } else { 0.0 }
    };
    let cost = |punch: Punch| (0..Roll::FACES).map(|face| cost_on(punch, face)).sum::<f32>();
    let costs = Punch::ALL.iter().map(|&punch| (punch, cost(punch)));
    costs.min_by(|one, other| one.1.total_cmp(&other.1)).map_or(Punch::Swing, |(punch, _)| punch)
}

/// A stand-in for [`best_punch`] that is cheap enough for simulated turns: the heaviest punch that
/// cannot raise a zombie from this health.
#[inline]
pub(super) const fn careful_punch(target: Health) -> Punch {
    match target.0 {
        1..10 => Punch::Jab,
        10..30 => Punch::Swing,
        _ => Punch::Haymaker,
    }
}
