use serde::{Deserialize, Serialize};

use crate::{MAX_TURNS, Personality, Punch, Seat};

/// Tells one game from another. Draw it apart from the seeds, since it is not secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GameId(pub(crate) u64);

impl GameId {
    /// Wraps a random number.
    pub const fn new(id: u64) -> Self {
        Self(id)
    }

    /// The number, for storing.
    pub const fn get(self) -> u64 {
        self.0
    }
}

/// One point in one game, from [`View::moment`](crate::View::moment). Every action names the
/// moment it was chosen at, so a late timer or a second tab cannot play it at another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Moment {
    pub(crate) game: GameId,
    /// Events, not turns: leaving can change whose turn it is.
    pub(crate) events: usize,
}

impl Moment {
    /// The game that it is a point in.
    pub const fn game(self) -> GameId {
        self.game
    }
}

/// Something that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// The acting player attacks this seat. Naming their own forfeits the turn. In a Brawl it is a
    /// Swing.
    Attack(Seat),
    /// This player leaves, on anyone's turn. It is not a turn, and nobody's kill.
    Leave(Seat),
    /// This person gives their seat to a computer player. It is not a turn.
    HandOver(Seat, Personality),
    /// An attack with a chosen punch. A zombie bites and naming oneself forfeits, whatever the
    /// punch. Classic allows only the Swing.
    Punch(Seat, Punch),
    /// This person takes back the seat that they handed over. It is not a turn.
    TakeBack(Seat),
    /// The acting person let their time run out, so the next move is made for them. It is not a
    /// turn, and changes nothing but the history.
    DozeOff(Seat),
}

/// An [`Action`], with one spelling for every attack.
#[derive(Clone, Copy)]
pub(crate) enum Intent {
    Attack(Seat, Punch),
    Leave(Seat),
    HandOver(Seat, Personality),
    TakeBack(Seat),
    DozeOff(Seat),
}

impl Action {
    #[inline]
    pub(crate) const fn intent(self) -> Intent {
        match self {
            Self::Attack(target) => Intent::Attack(target, Punch::Swing),
            Self::Punch(target, punch) => Intent::Attack(target, punch),
            Self::Leave(seat) => Intent::Leave(seat),
            Self::HandOver(seat, personality) => Intent::HandOver(seat, personality),
            Self::TakeBack(seat) => Intent::TakeBack(seat),
            Self::DozeOff(seat) => Intent::DozeOff(seat),
        }
    }
}

/// Why an action was refused. The game is unchanged, its dice included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    /// The action was chosen in another game, or at another point in this one.
    #[error("the game has moved on since that was chosen")]
    Stale,
    /// Somebody has already won.
    #[error("the game is over")]
    GameOver,
    /// The table has no such seat.
    #[error("there is no seat {}", .0.index() + 1)]
    NoSuchSeat(Seat),
    /// The player is dead, or has left.
    #[error("player {} is out of the game", .0.index() + 1)]
    OutOfPlay(Seat),
    /// Only a person can hand a seat over.
    #[error("player {} is already a computer player", .0.index() + 1)]
    AlreadyComputer(Seat),
    /// The game has had [`MAX_TURNS`] turns. Players can still leave.
    #[error("a game cannot go past {MAX_TURNS} turns")]
    TurnLimit,
    /// A Jab or a Haymaker was thrown in a Classic game.
    #[error("only a Brawl has a choice of punches")]
    NotABrawl,
    /// Only a seat that a person has handed over can be taken back.
    #[error("player {} has not handed their seat over", .0.index() + 1)]
    NotHandedOver(Seat),
    /// Only the person whose turn it is can doze off, and only once a turn.
    #[error("player {} is not being waited for", .0.index() + 1)]
    NotAwaited(Seat),
}
