use std::fmt;

use serde::{Deserialize, Serialize};

/// All that anyone may know of a player's health. Ordered from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Condition {
    /// 100 health.
    Excellent,
    /// 90 to 99.
    VeryGood,
    /// 80 to 89.
    Good,
    /// 70 to 79.
    Average,
    /// 60 to 69.
    Poor,
    /// 50 to 59.
    VeryPoor,
    /// 40 to 49.
    Terrible,
    /// 1 to 39.
    Critical,
    /// -11 to -100: no longer alive, but still in play.
    Zombie,
    /// 0 to -10, or below -100: out of the game.
    Dead,
}

impl Condition {
    /// The conditions of the living, from best to worst.
    pub const LIVING: [Self; 8] = [
        Self::Excellent,
        Self::VeryGood,
        Self::Good,
        Self::Average,
        Self::Poor,
        Self::VeryPoor,
        Self::Terrible,
        Self::Critical,
    ];

    /// The word that players see.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Excellent => "excellent",
            Self::VeryGood => "very good",
            Self::Good => "good",
            Self::Average => "average",
            Self::Poor => "poor",
            Self::VeryPoor => "very poor",
            Self::Terrible => "terrible",
            Self::Critical => "critical",
            Self::Zombie => "zombie",
            Self::Dead => "dead",
        }
    }

    /// Whether this is neither a zombie nor dead.
    pub const fn is_alive(self) -> bool {
        !matches!(self, Self::Zombie | Self::Dead)
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}
