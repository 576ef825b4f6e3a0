use serde::{Deserialize, Serialize};

use super::Twist;
use crate::{Seat, Setup, SetupError, health::Health};

/// What a Showdown needs to be a game of a Cup: its twist, and the standings before it.
///
/// Every role follows from those two, so none changes during the game, whoever falls or leaves.
/// Deserialising checks it as [`new`](Self::new) does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct CupSetup {
    twist: Option<Twist>,
    standings: Vec<Seat>,
}

#[derive(Deserialize)]
struct Unchecked {
    twist: Option<Twist>,
    standings: Vec<Seat>,
}

impl TryFrom<Unchecked> for CupSetup {
    type Error = SetupError;

    fn try_from(Unchecked { twist, standings }: Unchecked) -> Result<Self, SetupError> {
        Self::new(twist, standings)
    }
}

impl CupSetup {
    /// A plain game has no twist. `standings` has each of the game's seats, the leader's first.
    ///
    /// # Errors
    ///
    /// If the standings are not each seat of a table once, or are too few for the twist.
    pub fn new(twist: Option<Twist>, standings: Vec<Seat>) -> Result<Self, SetupError> {
        let players = standings.len();
        if !Setup::PLAYERS.contains(&players) {
            Err(SetupError::PlayerCount(players))
        } else if !(0..players as u16).all(|seat| standings.contains(&Seat(seat))) {
            Err(SetupError::WrongStandings)
        } else if let Some(twist) = twist.filter(|twist| !twist.fits(players)) {
            Err(SetupError::TooFewForTwist(twist))
        } else {
            Ok(Self { twist, standings })
        }
    }

    /// `None` for a plain game.
    pub const fn twist(&self) -> Option<Twist> {
        self.twist
    }

    /// The game's seats as they stood before it, the leader's first.
    pub fn standings(&self) -> &[Seat] {
        &self.standings
    }

    pub(in crate::showdown) const fn starting_health(&self) -> Health {
        match self.twist {
            Some(Twist::Undead) => Health::FRESHEST_ZOMBIE,
            Some(Twist::Bounty | Twist::Hunt | Twist::Partners) | None => Health::FULL,
        }
    }

    pub(in crate::showdown) fn bounty(&self) -> Option<Seat> {
        (self.twist == Some(Twist::Bounty)).then(|| self.standings[0])
    }

    pub(in crate::showdown) fn quarry(&self, seat: Seat) -> Option<Seat> {
        let (place, players) = (self.place_in(Twist::Hunt, seat)?, self.standings.len());
        Some(self.standings[(place + players - 1) % players])
    }

    pub(in crate::showdown) fn hunter(&self, seat: Seat) -> Option<Seat> {
        let (place, players) = (self.place_in(Twist::Hunt, seat)?, self.standings.len());
        Some(self.standings[(place + 1) % players])
    }

    #[inline]
    pub(in crate::showdown) fn partner(&self, seat: Seat) -> Option<Seat> {
        let (place, players) = (self.place_in(Twist::Partners, seat)?, self.standings.len());
        // At an odd table the pairs begin one place down, and the first has nobody opposite.
        self.standings.get(players - 1 + players % 2 - place).copied()
    }

    /// The seat's place in the standings, if the game has that twist.
    #[inline]
    fn place_in(&self, twist: Twist, seat: Seat) -> Option<usize> {
        (self.twist == Some(twist)).then(|| self.standings.iter().position(|&it| it == seat))?
    }
}
