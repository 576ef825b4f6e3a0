//! The counts that games add up to.

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Games, or Cups.
    pub games: u64,
    /// Single Showdowns, or the games of those Cups.
    pub showdowns: u64,
    /// Turns, or a Showdown's rounds.
    pub steps: u64,
    pub zombie_wins: u64,
    pub photo_finishes: u64,
    pub risings: u64,
    /// How often a player had something to choose, if that was counted.
    pub choices: u64,
    /// How many of those were a ghost's guess.
    pub guesses: u64,
    pub wins: Vec<u64>,
    pub points: Vec<u64>,
}

impl Tally {
    pub fn new(seats: usize) -> Self {
        Self { wins: vec![0; seats], points: vec![0; seats], ..Self::default() }
    }

    pub fn mean_steps(&self) -> f64 {
        self.steps as f64 / self.games as f64
    }

    pub fn mean_points(&self) -> Vec<f64> {
        self.points.iter().map(|&points| points as f64 / self.games as f64).collect()
    }

    /// A count over all seats, as a share of the steps that each sat through.
    pub fn share_of_steps(&self, count: u64) -> f64 {
        count as f64 / self.steps as f64 / self.wins.len() as f64
    }

    pub fn merge(mut self, other: Self) -> Self {
        self.games += other.games;
        self.showdowns += other.showdowns;
        self.steps += other.steps;
        self.zombie_wins += other.zombie_wins;
        self.photo_finishes += other.photo_finishes;
        self.risings += other.risings;
        self.choices += other.choices;
        self.guesses += other.guesses;
        self.wins.iter_mut().zip(other.wins).for_each(|(sum, wins)| *sum += wins);
        self.points.iter_mut().zip(other.points).for_each(|(sum, points)| *sum += points);
        self
    }
}
