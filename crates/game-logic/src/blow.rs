use crate::{Punch, Roll};

/// The public facts of an attack that, with the roll, decide its damage.
#[derive(Clone, Copy)]
pub(crate) struct Blow {
    /// The attacker's, if they are a zombie.
    pub(crate) multiplier: Option<u16>,
    /// `None` for a Classic attack, and ignored for a zombie.
    pub(crate) punch: Option<Punch>,
    pub(crate) target_is_wide_open: bool,
}

impl Blow {
    /// The damage that this roll deals, or `None` for a miss.
    #[inline]
    pub(crate) const fn damage(self, roll: Roll) -> Option<u16> {
        let roll = roll.0 as u16;
        let (lowest_hit, damage) = match (self.multiplier, self.punch) {
            (Some(multiplier), _) => (0, multiplier.saturating_mul(roll)),
            (None, None | Some(Punch::Swing)) => (10, roll),
            (None, Some(Punch::Jab)) => (0, roll.div_ceil(2)),
            (None, Some(Punch::Haymaker)) => (14, 2 * roll),
        };
        if roll >= lowest_hit || self.target_is_wide_open { Some(damage) } else { None }
    }

    /// The damage of the lowest roll, or `None` if the blow can miss.
    pub(crate) const fn least_damage(self) -> Option<u16> {
        self.damage(Roll(0))
    }
}
