use crate::{Condition, Outcome, Rules};

/// A secret health total. It has no `Debug`, so `derive(Debug)` cannot print it by mistake.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Health(pub(crate) i16);

impl Health {
    pub(crate) const FULL: Self = Self(100);
    /// The highest health that a zombie can have.
    pub(crate) const FRESHEST_ZOMBIE: Self = Self(-11);
    /// That of a ghost who has risen.
    pub(crate) const RISEN: Self = Self(-50);
    /// The lowest health at which a zombie is still in play.
    pub(crate) const LOWEST_IN_PLAY: Self = Self(-100);

    pub(crate) const fn at_start(rules: Rules) -> Self {
        Self(Self::FULL.0 / Self::scale(rules))
    }

    /// What living health is multiplied by to find its condition.
    const fn scale(rules: Rules) -> i16 {
        if rules.quick_game() { 2 } else { 1 }
    }

    #[inline]
    pub(crate) const fn condition(self, rules: Rules) -> Condition {
        match self.0 {
            ..=-101 | -10..=0 => Condition::Dead,
            -100..=-11 => Condition::Zombie,
            living => match living * Self::scale(rules) / 10 {
                ..=3 => Condition::Critical,
                tens => Condition::LIVING[(10 - tens) as usize],
            },
        }
    }

    #[inline]
    pub(crate) const fn minus(self, damage: u16) -> Self {
        Self(self.0.saturating_sub_unsigned(damage))
    }

    /// Only for a player who is in play: a dead one could fall into the zombie range.
    #[inline]
    pub(crate) const fn take_damage(&mut self, damage: u16) -> Outcome {
        let was_alive = self.0 > 0;
        *self = self.minus(damage);
        self.outcome(was_alive)
    }

    /// What came of a hit that left a player in play with this health.
    #[inline]
    pub(crate) const fn outcome(self, was_alive: bool) -> Outcome {
        match self.0 {
            ..=-101 => Outcome::Destroyed,
            -100..=-11 if was_alive => Outcome::Turned,
            -10..=0 => Outcome::Killed,
            _ => Outcome::Hit,
        }
    }
}
