use serde::{Deserialize, Serialize};

use crate::{Action, Condition, Personality, Punch, Seat, blow::Blow};

/// What came of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Outcome {
    /// A living attacker rolled too low: 0 to 9, or 0 to 13 for a Haymaker.
    Miss,
    /// The target is still alive, or still a zombie.
    Hit,
    /// A living target fell to between 0 and -10, and is out.
    Killed,
    /// A living target fell to between -11 and -100, and plays on as a zombie.
    Turned,
    /// The target fell below -100, and is out.
    Destroyed,
    /// The attacker named themselves, and no die was rolled.
    Forfeit,
}

impl Outcome {
    /// Whether the target was put out, which counts as a kill.
    #[inline]
    pub const fn is_kill(self) -> bool {
        matches!(self, Self::Killed | Self::Destroyed)
    }
}

/// A turn as everyone saw it: no roll, no damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// Which turn of the game this was, counted from 1.
    pub number: u32,
    /// Whose turn it was.
    pub attacker: Seat,
    /// The attacker's multiplier at the time, if they were a zombie.
    pub multiplier: Option<u16>,
    /// The punch that a living attacker threw in a Brawl. A forfeit has none.
    pub punch: Option<Punch>,
    /// Whom they named.
    pub target: Seat,
    /// Whether the target was [wide open](crate::SeatView::is_wide_open) at the time.
    pub target_was_wide_open: bool,
    /// What came of it.
    pub outcome: Outcome,
    /// The target's condition before the turn.
    pub before: Condition,
    /// The target's condition after it.
    pub after: Condition,
}

impl Turn {
    /// Whether this was a hit that may have dealt no damage: it left the condition as it was, and
    /// it was a bite, a Jab or aimed at someone wide open, all of which hit even on a roll of 0.
    pub fn may_have_dealt_nothing(&self) -> bool {
        self.outcome == Outcome::Hit
            && self.after == self.before
            && self.blow().least_damage() == Some(0)
    }

    #[inline]
    pub(crate) const fn blow(&self) -> Blow {
        Blow {
            multiplier: self.multiplier,
            punch: self.punch,
            target_is_wide_open: self.target_was_wide_open,
        }
    }
}

/// One entry in a game's public history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A turn was played.
    Turn(Turn),
    /// This player left.
    Left(Seat),
    /// This person gave their seat to a computer player.
    HandedOver(Seat, Personality),
    /// This person took their seat back.
    TookBack(Seat),
    /// This person let their time run out, so the turn that follows was made for them.
    DozedOff(Seat),
}

impl Event {
    /// The turn, if this was one.
    pub const fn turn(&self) -> Option<&Turn> {
        match self {
            Self::Turn(turn) => Some(turn),
            Self::Left(_) | Self::HandedOver(..) | Self::TookBack(_) | Self::DozedOff(_) => None,
        }
    }

    /// The player whom this took out of the game.
    pub(crate) const fn eliminated(&self) -> Option<Seat> {
        match *self {
            Self::Turn(turn) if turn.outcome.is_kill() => Some(turn.target),
            Self::Left(seat) => Some(seat),
            Self::Turn(_) | Self::HandedOver(..) | Self::TookBack(_) | Self::DozedOff(_) => None,
        }
    }

    /// The action that caused this. A turn is an [`Action::Punch`] exactly if it has a punch.
    pub const fn action(&self) -> Action {
        match *self {
            Self::Turn(Turn { target, punch: Some(punch), .. }) => Action::Punch(target, punch),
            Self::Turn(turn) => Action::Attack(turn.target),
            Self::Left(seat) => Action::Leave(seat),
            Self::HandedOver(seat, personality) => Action::HandOver(seat, personality),
            Self::TookBack(seat) => Action::TakeBack(seat),
            Self::DozedOff(seat) => Action::DozeOff(seat),
        }
    }
}
