use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{Condition, health::Health};

/// The house rules of a game. All are off by default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    quick_game: bool,
    literal_zombies: bool,
    brawl: bool,
}

impl Rules {
    /// No house rules.
    pub const STANDARD: Self = Self { quick_game: false, literal_zombies: false, brawl: false };

    /// Sets [`quick_game`](Self::quick_game).
    #[must_use]
    pub const fn with_quick_game(self, quick_game: bool) -> Self {
        Self { quick_game, ..self }
    }

    /// Sets [`literal_zombies`](Self::literal_zombies).
    #[must_use]
    pub const fn with_literal_zombies(self, literal_zombies: bool) -> Self {
        Self { literal_zombies, ..self }
    }

    /// Sets [`brawl`](Self::brawl).
    #[must_use]
    pub const fn with_brawl(self, brawl: bool) -> Self {
        Self { brawl, ..self }
    }

    /// Whether everyone starts at 50 health, with the living's conditions read at twice their
    /// health.
    pub const fn quick_game(self) -> bool {
        self.quick_game
    }

    /// Whether a zombie's multiplier is its kill count even when that is 0.
    pub const fn literal_zombies(self) -> bool {
        self.literal_zombies
    }

    /// Whether the living choose a [`Punch`](crate::Punch) as well as a target. The game without
    /// it is called Classic.
    pub const fn brawl(self) -> bool {
        self.brawl
    }

    /// The health that a living condition stands for, for explaining the rules. `None` for the
    /// dead and zombies, whose ranges no house rule changes.
    pub fn living_range(self, condition: Condition) -> Option<RangeInclusive<i16>> {
        let mut matching = (1..=Health::at_start(self).0)
            .filter(|&health| Health(health).condition(self) == condition);
        let lowest = matching.next()?;
        Some(lowest..=matching.next_back().unwrap_or(lowest))
    }

    /// What a player's rolls are multiplied by. Only zombies have a multiplier.
    #[inline]
    pub(crate) const fn multiplier(self, condition: Condition, kills: u16) -> Option<u16> {
        match condition {
            Condition::Zombie if kills == 0 && !self.literal_zombies => Some(1),
            Condition::Zombie => Some(kills),
            _ => None,
        }
    }
}
