use std::fmt;

use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};

/// One throw of the die: 0 to 20. It can be made, for scripted dice, but not read back.
#[derive(Clone, Copy)]
pub struct Roll(pub(crate) u8);

impl Roll {
    pub(crate) const FACES: u8 = 21;

    /// The roll with this value, or `None` above 20.
    pub const fn new(value: u8) -> Option<Self> {
        if value < Self::FACES { Some(Self(value)) } else { None }
    }
}

impl fmt::Debug for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Roll").finish_non_exhaustive()
    }
}

/// A source of rolls. Any closure that returns a [`Roll`] is one, which is how tests script them.
pub trait Dice {
    /// Throws the die once.
    fn roll(&mut self) -> Roll;
}

impl<F: FnMut() -> Roll> Dice for F {
    fn roll(&mut self) -> Roll {
        self()
    }
}

/// The secret that decides every roll of a game.
#[derive(Clone, Copy)]
pub struct DiceSeed(pub(crate) [u8; 32]);

impl DiceSeed {
    /// Wraps random bytes.
    pub const fn new(bytes: [u8; 32]) -> Self {
        Self(bytes)
    }
}

impl fmt::Debug for DiceSeed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("DiceSeed").finish_non_exhaustive()
    }
}

/// Fair dice that give the same rolls for the same seed, on every platform and in every release.
pub struct SeededDice(ChaCha8Rng);

impl SeededDice {
    /// Dice that have not been thrown yet.
    pub fn new(seed: DiceSeed) -> Self {
        Self(ChaCha8Rng::from_seed(seed.0))
    }

    pub(crate) fn seed(&self) -> DiceSeed {
        DiceSeed(self.0.get_seed())
    }
}

impl Dice for SeededDice {
    // Saves depend on these values, and `rand` promises a stable stream but not stable ranges.
    #[inline]
    fn roll(&mut self) -> Roll {
        const FACES: u32 = Roll::FACES as u32;
        const UNBIASED_LIMIT: u32 = u32::MAX / FACES * FACES;
        loop {
            let word = self.0.next_u32();
            if word < UNBIASED_LIMIT {
                return Roll((word % FACES) as u8);
            }
        }
    }
}

impl Clone for SeededDice {
    // The generator has no `Clone` of its own.
    fn clone(&self) -> Self {
        let mut copy = Self::new(self.seed());
        copy.0.set_word_pos(self.0.get_word_pos());
        copy
    }
}

impl fmt::Debug for SeededDice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("SeededDice").finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_face_is_equally_likely() {
        const EACH: u32 = 20_000;
        let mut dice = SeededDice::new(DiceSeed::new([1; 32]));
        let mut seen = [0_u32; 21];
        for _ in 0..21 * EACH {
            seen[usize::from(dice.roll().0)] += 1;
        }
        let deviation = |&count| (f64::from(count) - f64::from(EACH)).powi(2) / f64::from(EACH);
        let chi_squared: f64 = seen.iter().map(deviation).sum();
        // Fair dice exceed 45.3 once in a thousand (20 degrees of freedom).
        assert!(chi_squared < 45.3, "{seen:?}");
    }

    #[test]
    fn a_copy_rolls_on_from_the_same_place() {
        let mut dice = SeededDice::new(DiceSeed::new([2; 32]));
        for _ in 0..200 {
            assert_eq!(dice.clone().roll().0, dice.roll().0);
        }
    }
}
