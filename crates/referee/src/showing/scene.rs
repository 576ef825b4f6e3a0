use game_logic::Seat;

use super::Clash;

/// One step of a showing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Scene {
    /// The main clash's attackers close in, their moves turn over, and everyone waits.
    Standoff(Clash),
    /// Its target's move turns over.
    Answer(Clash),
    /// Another clash, all at once.
    Clash(Clash),
    /// Every other move and blow.
    Flurry,
    Turning(Vec<Seat>),
    Death(Vec<Seat>),
    Rising(Vec<Seat>),
    /// A photo finish begins with all who fell.
    AllDown(Vec<Seat>),
    /// The same players, of whom one gets up.
    GetsUp(Vec<Seat>),
    LastTwo(Vec<Seat>),
    /// What the next round is played for, when that rises.
    Stakes(u16),
}

impl Scene {
    pub const fn milliseconds(&self) -> u32 {
        match self {
            Self::Stakes(_) => 1_200,
            Self::Clash(_) => 1_400,
            Self::Answer(_)
            | Self::Flurry
            | Self::Turning(_)
            | Self::Death(_)
            | Self::Rising(_)
            | Self::AllDown(_)
            | Self::LastTwo(_) => 1_500,
            Self::GetsUp(_) => 1_800,
            Self::Standoff(_) => 2_200,
        }
    }

    /// The clash whose blows land in it.
    pub const fn clash(&self) -> Option<&Clash> {
        if let Self::Answer(clash) | Self::Clash(clash) = self { Some(clash) } else { None }
    }

    /// Those whose fall or rise it shows.
    pub fn fated(&self) -> &[Seat] {
        match self {
            Self::Turning(seats)
            | Self::Death(seats)
            | Self::Rising(seats)
            | Self::GetsUp(seats) => seats,
            _ => &[],
        }
    }
}
