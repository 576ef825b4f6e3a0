use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

/// What sets one of a Cup's later games apart. It serialises as its [word](Self::word).
// Saves depend on this order, so a new twist goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Twist {
    /// A read on the first in the standings is worth 2.
    Bounty,
    /// Night of the dead: everyone starts as a zombie.
    Undead,
    /// Everyone has a quarry, and a read on them is worth 2.
    Hunt,
    /// Players pair up, cannot aim at each other, and win together.
    Partners,
}

impl Twist {
    /// Every twist.
    pub const ALL: [Self; 4] = [Self::Bounty, Self::Undead, Self::Hunt, Self::Partners];

    /// Its name in one lower-case word.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Bounty => "bounty",
            Self::Undead => "undead",
            Self::Hunt => "hunt",
            Self::Partners => "partners",
        }
    }

    /// The smallest table that can start a game with it.
    pub const fn fewest_players(self) -> usize {
        match self {
            Self::Bounty | Self::Undead => 2,
            Self::Hunt => 3,
            Self::Partners => 4,
        }
    }

    /// Whether this many players can start a game with it.
    pub const fn fits(self, players: usize) -> bool {
        players >= self.fewest_players()
    }

    /// Draws the twist of a Cup's next game. `played` has the twist of each finished game.
    ///
    /// The first game is plain. So is a later one if every twist that fits has been played.
    pub fn draw(played: &[Option<Self>], players: usize, rng: &mut dyn Rng) -> Option<Self> {
        let is_left = |&twist: &Self| twist.fits(players) && !played.contains(&Some(twist));
        let mut left = Self::ALL.into_iter().filter(is_left);
        let count = left.clone().count() as u32;
        if played.is_empty() || count == 0 {
            return None;
        }
        left.nth(rng.random_range(0..count) as usize)
    }

    /// The twist of a game that was drawn with this one, and then abandoned or not yet started.
    /// It is the same, unless the table has become too small for it and another is
    /// [drawn](Self::draw).
    pub fn keep_or_redraw(
        self,
        played: &[Option<Self>],
        players: usize,
        rng: &mut dyn Rng,
    ) -> Option<Self> {
        if self.fits(players) { Some(self) } else { Self::draw(played, players, rng) }
    }
}
