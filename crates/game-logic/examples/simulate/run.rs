//! Seeds the games, and shares them out among the cores.

use game_logic::{ComputerSeed, DiceSeed, Seeds, SetupError};
use indicatif::ProgressBar;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use rayon::prelude::*;

use crate::tally::Tally;

/// Games are seeded by the batch, so it does not matter which core takes which.
const BATCH: u64 = 64;

pub struct Run {
    pub games: u64,
    pub seed: u64,
    pub count_choices: bool,
    pub progress: ProgressBar,
}

impl Run {
    #[cfg(test)]
    pub fn new(games: u64, seed: u64) -> Self {
        Self { games, seed, count_choices: false, progress: ProgressBar::hidden() }
    }

    /// `play_batch` plays that many games from the generator, and counts them.
    pub fn play(
        &self,
        seats: usize,
        play_batch: impl Fn(u64, &mut ChaCha8Rng, &mut Tally) -> Result<(), SetupError> + Sync,
    ) -> Result<Tally, SetupError> {
        let tally_of = |batch: u64| {
            let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
            rng.set_stream(batch);
            let mut tally = Tally::new(seats);
            play_batch(BATCH.min(self.games - batch * BATCH), &mut rng, &mut tally)?;
            self.progress.inc(tally.games);
            Ok(tally)
        };
        (0..self.games.div_ceil(BATCH))
            .into_par_iter()
            .map(tally_of)
            .try_reduce(|| Tally::new(seats), |a, b| Ok(a.merge(b)))
    }
}

pub fn seeds(rng: &mut ChaCha8Rng) -> Seeds {
    Seeds::new(DiceSeed::new(rng.random()), ComputerSeed::new(rng.random()))
}
