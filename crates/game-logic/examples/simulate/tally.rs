//! Plays the games and counts the results.

use game_logic::{
    Action, ComputerSeed, DiceSeed, Entrant, Game, GameId, Name, Personality, Phase, Rules, Seeds,
    Setup, SetupError, UnicodeTables,
};
use indicatif::ProgressBar;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use rayon::prelude::*;

use crate::contestant::Contestant;

/// Games are seeded by the batch, so it does not matter which core takes which.
const BATCH: u64 = 64;

#[derive(Debug, PartialEq, Eq)]
pub struct Tally {
    pub games: u64,
    pub turns: u64,
    pub zombie_wins: u64,
    pub wins: Vec<u64>,
}

impl Tally {
    fn new(seats: usize) -> Self {
        Self { games: 0, turns: 0, zombie_wins: 0, wins: vec![0; seats] }
    }

    pub fn mean_turns(&self) -> f64 {
        self.turns as f64 / self.games as f64
    }

    fn play_out(&mut self, mut game: Game, seats: &[Contestant]) {
        while let Some(mut action) = game.computer_move() {
            if let Action::Punch(_, punch) = &mut action
                && let Phase::Turn(acting) = game.view().phase()
            {
                *punch = seats[acting.index()].only_punch.unwrap_or(*punch);
            }
            game.play(game.view().moment(), action).expect("computer players keep to the rules");
        }
        let view = game.view();
        let Phase::Won(winner) = view.phase() else {
            unreachable!("every seat is a computer player");
        };
        self.games += 1;
        self.turns += u64::from(view.turns_played());
        self.zombie_wins += u64::from(view[winner].multiplier().is_some());
        self.wins[winner.index()] += 1;
    }

    fn merge(mut self, other: Self) -> Self {
        self.games += other.games;
        self.turns += other.turns;
        self.zombie_wins += other.zombie_wins;
        self.wins.iter_mut().zip(other.wins).for_each(|(sum, wins)| *sum += wins);
        self
    }
}

pub fn play(
    seats: &[Contestant],
    rules: Rules,
    games: u64,
    seed: u64,
    progress: &ProgressBar,
) -> Result<Tally, SetupError> {
    let play_batch = |batch: u64| {
        // A setup for each batch, so that cores do not contend for the names' reference counts.
        let setup =
            Setup::new(seats.iter().map(|seat| entrant(seat.personality)).collect(), rules)?;
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        rng.set_stream(batch);
        let mut tally = Tally::new(seats.len());
        for _ in 0..BATCH.min(games - batch * BATCH) {
            let seeds = Seeds::new(DiceSeed::new(rng.random()), ComputerSeed::new(rng.random()));
            tally.play_out(Game::new(GameId::new(0), setup.clone(), seeds), seats);
        }
        progress.inc(tally.games);
        Ok(tally)
    };
    (0..games.div_ceil(BATCH))
        .into_par_iter()
        .map(play_batch)
        .try_reduce(|| Tally::new(seats.len()), |a, b| Ok(a.merge(b)))
}

fn entrant(personality: Personality) -> Entrant {
    let name = Name::new(personality.name(), &UnicodeTables).expect("a plain word is a name");
    Entrant::new(name).with_computer(Some(personality))
}

#[cfg(test)]
mod tests {
    use super::*;
    use Personality::{Avenger, Bully, Tactician, Wildcard};
    use game_logic::Punch;

    const BRAWL: Rules = Rules::STANDARD.with_brawl(true);

    fn on_cores(cores: usize, seed: u64) -> Tally {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(cores).build().unwrap();
        let seats = [Tactician, Wildcard, Bully, Avenger].map(Contestant::from);
        pool.install(|| play(&seats, Rules::STANDARD, 200, seed, &ProgressBar::hidden())).unwrap()
    }

    #[test]
    fn the_result_follows_the_seed_and_not_the_cores() {
        let alone = on_cores(1, 5);
        assert_eq!((alone.games, alone.wins.iter().sum()), (200, 200));
        assert_eq!(alone, on_cores(3, 5));
        assert_ne!(alone, on_cores(3, 6));
    }

    #[test]
    fn one_seat_is_refused() {
        let played = play(&[Bully.into()], Rules::STANDARD, 1, 1, &ProgressBar::hidden());
        assert_eq!(played, Err(SetupError::PlayerCount(1)));
    }

    #[test]
    fn a_seat_with_one_punch_throws_no_other() {
        let zombie_wins = |only_punch| {
            let seats = [Contestant { personality: Wildcard, only_punch }; 3];
            play(&seats, BRAWL, 200, 1, &ProgressBar::hidden()).unwrap().zombie_wins
        };
        assert!(zombie_wins(None) > 0);
        assert_eq!(zombie_wins(Some(Punch::Jab)), 0, "a Jab cannot raise a zombie");
    }

    /// A short trial, in which the Tactician must beat chance by three standard errors.
    /// `cargo xtask bench strategy` holds it to its goals, over many more games.
    #[test]
    fn the_tactician_wins_more_than_its_share() {
        for (rules, opponent, players, games) in [
            (Rules::STANDARD, Bully, 4, 100),
            (Rules::STANDARD, Avenger, 4, 100),
            (BRAWL, Wildcard, 4, 240),
            (BRAWL, Wildcard, 2, 1_000),
            (BRAWL, Bully, 2, 1_000),
        ] {
            let wins_from = |seat: usize| {
                let mut seats = vec![Contestant::from(opponent); players];
                seats[seat] = Tactician.into();
                let played = play(
                    &seats,
                    rules,
                    games / players as u64,
                    seat as u64 + 1,
                    &ProgressBar::hidden(),
                );
                played.unwrap().wins[seat]
            };
            let share = (0..players).map(wins_from).sum::<u64>() as f64 / games as f64;
            let chance = 1.0 / players as f64;
            let least = chance + 3.0 * (chance * (1.0 - chance) / games as f64).sqrt();
            assert!(share >= least, "won {share} of {players} with {opponent}, {rules:?}");
        }
    }
}
