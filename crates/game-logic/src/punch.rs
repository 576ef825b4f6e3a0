use serde::{Deserialize, Serialize};

/// How a living player attacks in a [Brawl](crate::Rules::brawl).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Punch {
    /// Never misses, and deals half the roll, rounded up. That is too little to raise a zombie.
    Jab,
    /// The Classic attack: misses on 0 to 9, and otherwise deals the roll.
    Swing,
    /// Misses on 0 to 13, which leaves the attacker [wide open](crate::SeatView::is_wide_open),
    /// and otherwise deals twice the roll.
    Haymaker,
}

impl Punch {
    /// Every punch, from the lightest to the heaviest.
    pub const ALL: &[Self] = &[Self::Jab, Self::Swing, Self::Haymaker];

    /// What it is called.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Jab => "Jab",
            Self::Swing => "Swing",
            Self::Haymaker => "Haymaker",
        }
    }
}
