//! What can be asked of the referee, who may ask it, and until when.

use game_logic::{
    Action, Entrant, GameId, Moment, MoveError, NameError, Phase, Seat, View, showdown::Pick,
};
use serde::{Deserialize, Serialize};

use crate::{MemberId, Mode, MoveClock, Referee, Venue};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// An action, and the moment at which it was chosen.
    Act(Moment, Action),
    /// A pick for this seat, in the round of a Showdown that was open at that moment.
    Pick(Moment, Seat, Pick),
    /// The pause before a computer player's move is over.
    ComputerMove(Moment),
    /// Starts the game that follows this finished one, or with `None` the lobby.
    Start {
        after: Option<GameId>,
    },
    /// Drops this game, finished or not, for the lobby.
    EndGame(GameId),
    /// For the rest of this game, a member with no seat plays this one.
    GiveSeat {
        game: GameId,
        seat: Seat,
        to: MemberId,
    },
    SetMode(Mode),
    SetClock(MoveClock),
    /// A seat on the referee's own device.
    Add(Entrant),
    AddComputer,
    /// Takes a member off the list, and out of the game.
    Remove(MemberId),
    MoveUp(MemberId),
    Shuffle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asker {
    /// The device that the referee runs on, which may ask anything.
    Host,
    /// The guest who runs the room for a host with no seat.
    Captain(MemberId),
    Guest(MemberId),
}

/// Why a request changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Declined {
    /// Its game or its turn has passed.
    Late,
    NotAllowed,
    TurnLimit,
    TooFewPlayers,
    Full,
    NameTaken,
    Name(NameError),
}

impl From<MoveError> for Declined {
    fn from(cause: MoveError) -> Self {
        if cause == MoveError::TurnLimit { Self::TurnLimit } else { Self::Late }
    }
}

impl Request {
    /// Whether it no longer counts, now that the game stands at `now`.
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
            Self::EndGame(id) | Self::GiveSeat { game: id, .. } => game != Some(id),
            Self::SetMode(_)
            | Self::SetClock(_)
            | Self::Add(_)
            | Self::AddComputer
            | Self::Remove(_)
            | Self::MoveUp(_)
            | Self::Shuffle => false,
        }
    }
}

impl Referee {
    pub(crate) fn allows(&self, asker: Asker, request: &Request, venue: Venue) -> bool {
        let (id, is_captain) = match asker {
            Asker::Host => return true,
            Asker::Captain(id) => (id, true),
            Asker::Guest(id) => (id, false),
        };
        let own_seat = self.evening.seat_played_by(id);
        let is_away = |seat: Seat| {
            self.evening.member_at(seat).is_some_and(|member| venue.is_away(member.played_by()))
        };
        match *request {
            Request::Act(_, Action::Attack(_) | Action::Punch(..)) => {
                own_seat.is_some()
                    && own_seat == self.view().and_then(|view| person_to_move(view.turns()?))
            }
            Request::Act(_, Action::Leave(seat) | Action::HandOver(seat, _)) => {
                own_seat == Some(seat) || (is_captain && is_away(seat))
            }
            Request::Act(_, Action::TakeBack(seat)) | Request::Pick(_, seat, _) => {
                own_seat == Some(seat)
            }
            Request::GiveSeat { seat, .. } => is_captain && is_away(seat),
            Request::Remove(other) => {
                let is_computer = self.evening.member(other).is_some_and(|it| !it.is_person());
                other == id || (is_captain && (is_computer || venue.is_away(other)))
            }
            Request::Start { .. }
            | Request::EndGame(_)
            | Request::SetMode(_)
            | Request::SetClock(_)
            | Request::AddComputer
            | Request::MoveUp(_)
            | Request::Shuffle => is_captain,
            Request::Act(_, Action::DozeOff(_)) | Request::ComputerMove(_) | Request::Add(_) => {
                false
            }
        }
    }
}

/// The acting seat, if a person has it.
pub(crate) fn person_to_move(view: &View) -> Option<Seat> {
    match view.phase() {
        Phase::Turn(seat) if view[seat].computer().is_none() => Some(seat),
        Phase::Turn(_) | Phase::Won(_) => None,
    }
}
