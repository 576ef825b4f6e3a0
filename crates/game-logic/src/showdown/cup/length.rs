use serde::{Deserialize, Serialize};

/// How many games a Cup has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum CupLength {
    /// A Cup of 3.
    Three,
    /// A Cup of 5.
    Five,
}

impl CupLength {
    /// Every length, shortest first.
    pub const ALL: [Self; 2] = [Self::Three, Self::Five];

    /// The number of games.
    pub const fn games(self) -> usize {
        match self {
            Self::Three => 3,
            Self::Five => 5,
        }
    }
}
