use serde::{Deserialize, Serialize};

use crate::health::Health;

/// How far gone a zombie is, in a Showdown. It is public, like a condition, and changes no outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Decay {
    /// From -11 to -40.
    Fresh,
    /// From -41 to -70.
    Rotting,
    /// From -71 to -100.
    FallingApart,
}

impl Decay {
    /// Every step, the freshest first.
    pub const ALL: [Self; 3] = [Self::Fresh, Self::Rotting, Self::FallingApart];

    pub(crate) const fn of(Health(health): Health) -> Self {
        match health {
            -40.. => Self::Fresh,
            -70..=-41 => Self::Rotting,
            ..=-71 => Self::FallingApart,
        }
    }

    /// Its name in lower case, with a hyphen for a space.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Fresh => "fresh",
            Self::Rotting => "rotting",
            Self::FallingApart => "falling-apart",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Decay::*, *};

    #[test]
    fn each_step_ends_where_the_rules_say() {
        let steps = [-11, -40, -41, -70, -71, -100].map(|health| Decay::of(Health(health)));
        assert_eq!(steps, [Fresh, Fresh, Rotting, Rotting, FallingApart, FallingApart]);
    }
}
