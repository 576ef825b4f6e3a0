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

    /// Whether missing with it leaves the attacker wide open.
    #[inline]
    pub(crate) const fn opens_on_a_miss(self) -> bool {
        match self {
            Self::Haymaker => true,
            Self::Jab | Self::Swing => false,
        }
    }

    /// Whether it can deal enough to take the living past dead.
    pub(crate) const fn can_raise_a_zombie(self) -> bool {
        match self {
            Self::Swing | Self::Haymaker => true,
            Self::Jab => false,
        }
    }
}
