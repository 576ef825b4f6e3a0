//! Simple ways to pick a punch, for real turns and for the Tactician's simulated ones.

use crate::Punch;

#[derive(Clone, Copy)]
pub(super) enum PunchHabit {
    Any,
    Heaviest,
    /// The last punch thrown at this player. A Swing until there is one, and after a bite.
    Echo,
}

impl PunchHabit {
    /// The remainder of `random` says nothing of its high bits, so it can pick the target too.
    #[inline]
    pub(super) fn pick(self, last_punch_faced: Option<Punch>, random: u32) -> Punch {
        match self {
            Self::Any => Punch::ALL[random as usize % Punch::ALL.len()],
            Self::Heaviest => Punch::Haymaker,
            Self::Echo => last_punch_faced.unwrap_or(Punch::Swing),
        }
    }
}
