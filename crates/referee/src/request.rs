//! What can be asked of the referee, and until when.

use game_logic::{Action, Entrant, GameId, Moment, MoveError, NameError, Seat, showdown::Pick};
use serde::{Deserialize, Serialize};

use crate::{MemberId, MoveClock, Setting};

/// Each says the one thing that changes. One that would do something twice when repeated names
/// what it expects to find.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// An action, and the moment at which it was chosen.
    Act(Moment, Action),
    /// A pick for this seat, in the round of a Showdown that was open at that moment.
    Pick(Moment, Seat, Pick),
    /// The pause before a computer player's move is over, or a round that waits for nobody can close.
    ComputerMove(Moment),
    /// Starts the game that follows this finished one, or with `None` the lobby. An unfinished Cup
    /// goes on.
    Start {
        after: Option<GameId>,
    },
    /// Drops this game, finished or not, for the lobby. That ends its Cup.
    EndGame(GameId),
    /// A member with no seat plays this one from now on, or its holder does again.
    GiveSeat {
        game: GameId,
        seat: Seat,
        to: MemberId,
    },
    Set(Setting),
    SetClock(MoveClock),
    /// A seat on the referee's own device.
    Add(Entrant),
    /// One more computer player, beside this many.
    AddComputer {
        beside: usize,
    },
    /// Takes a member off the list, and out of the game.
    Remove(MemberId),
    /// Moves a member past the one who is just before them.
    MoveUp {
        member: MemberId,
        past: MemberId,
    },
    Shuffle,
    /// Abandons this game of a Cup, and plays it again with new dice.
    Replay(GameId),
    SkipIntro(GameId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asker {
    /// The device that the referee runs on.
    Host,
    /// The guest who runs the room for a host with no seat.
    Captain(MemberId),
    Guest(MemberId),
}

/// Why a request changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Declined {
    /// Things are no longer as it expects.
    Late,
    NotAllowed,
    TurnLimit,
    TooFewPlayers,
    Full,
    NameTaken,
    Name(NameError),
}

impl Asker {
    pub const fn member(self) -> Option<MemberId> {
        match self {
            Self::Host => None,
            Self::Captain(id) | Self::Guest(id) => Some(id),
        }
    }

    /// Whether they choose and start the games.
    pub const fn is_in_charge(self) -> bool {
        matches!(self, Self::Host | Self::Captain(_))
    }
}

impl From<MoveError> for Declined {
    fn from(cause: MoveError) -> Self {
        if cause == MoveError::TurnLimit { Self::TurnLimit } else { Self::Late }
    }
}

impl Request {
    /// Whether it can never count again, now that the game stands at `now`.
    pub fn is_late(&self, now: Option<Moment>) -> bool {
        let game = now.map(Moment::game);
        match *self {
            Self::Act(moment, Action::Attack(_) | Action::Punch(..) | Action::DozeOff(_))
            | Self::Pick(moment, ..)
            | Self::ComputerMove(moment) => now != Some(moment),
            // Going and coming back do not depend on whose turn it is.
            Self::Act(moment, Action::Leave(_) | Action::HandOver(..) | Action::TakeBack(_)) => {
                game != Some(moment.game())
            }
            Self::Start { after } => game != after,
            Self::EndGame(id)
            | Self::Replay(id)
            | Self::SkipIntro(id)
            | Self::GiveSeat { game: id, .. } => game != Some(id),
            Self::Set(_)
            | Self::SetClock(_)
            | Self::Add(_)
            | Self::AddComputer { .. }
            | Self::Remove(_)
            | Self::MoveUp { .. }
            | Self::Shuffle => false,
        }
    }

    /// Whether the two ask for one thing, though perhaps at different moments of a game.
    pub fn repeats(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Act(one, action), Self::Act(_, other)) => {
                action == other && !earlier.is_late(Some(*one))
            }
            _ => self == earlier,
        }
    }
}
