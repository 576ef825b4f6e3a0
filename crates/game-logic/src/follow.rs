//! What can happen next, judged from a [`View`] alone.

use crate::{
    Action, Condition, Event, MAX_TURNS, MoveError, Outcome, Phase, Seat, SeatView, Turn, View,
};

/// Why a [`View`] cannot follow what it was told. The view is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FollowError {
    /// The action is against the rules.
    #[error(transparent)]
    Action(#[from] MoveError),
    /// The action cannot have had that result.
    #[error("that cannot have come of the action")]
    Result,
}

impl View {
    /// Checks an action against the rules, and returns whose turn it is.
    ///
    /// # Errors
    ///
    /// If [`Game::play`](crate::Game::play) would refuse the action at this moment.
    #[inline]
    pub fn check(&self, action: Action) -> Result<Seat, MoveError> {
        let Phase::Turn(acting) = self.phase() else {
            return Err(MoveError::GameOver);
        };
        let (Action::Attack(seat) | Action::Leave(seat) | Action::HandOver(seat, _)) = action;
        let named = self.seats().get(seat.index()).ok_or(MoveError::NoSuchSeat(seat))?;
        match action {
            _ if !named.is_in_play() => Err(MoveError::OutOfPlay(seat)),
            Action::Attack(_) if self.turns_played() == MAX_TURNS => Err(MoveError::TurnLimit),
            Action::HandOver(..) if named.computer.is_some() => {
                Err(MoveError::AlreadyComputer(seat))
            }
            _ => Ok(acting),
        }
    }

    /// Follows a game that is played elsewhere by one event. `result` is an attack's outcome and
    /// its target's condition afterwards, and `None` for any other action.
    ///
    /// # Errors
    ///
    /// If the action is against the rules, or the result contradicts the view. A view has no
    /// health, so it cannot tell whether one roll could deal that much damage.
    pub fn follow(
        &mut self,
        action: Action,
        result: Option<(Outcome, Condition)>,
    ) -> Result<Event, FollowError> {
        let acting = self.check(action)?;
        let event = match (action, result) {
            (Action::Attack(target), Some((outcome, after)))
                if is_possible(&self[acting], &self[target], outcome, after) =>
            {
                Event::Turn(self.next_turn(target, outcome, after))
            }
            (Action::Leave(seat), None) => Event::Left(seat),
            (Action::HandOver(seat, personality), None) => Event::HandedOver(seat, personality),
            _ => return Err(FollowError::Result),
        };
        self.apply(event);
        Ok(event)
    }

    /// The acting player's turn, given what came of it.
    #[inline]
    pub(crate) fn next_turn(&self, target: Seat, outcome: Outcome, after: Condition) -> Turn {
        let attacker = self.order.acting();
        Turn {
            number: self.turns_played() + 1,
            attacker,
            multiplier: self[attacker].multiplier(),
            target,
            outcome,
            before: self[target].condition,
            after,
        }
    }
}

fn is_possible(attacker: &SeatView, target: &SeatView, outcome: Outcome, after: Condition) -> bool {
    let before = target.condition;
    if attacker.seat == target.seat {
        return outcome == Outcome::Forfeit && after == before;
    }
    if attacker.multiplier == Some(0) {
        return outcome == Outcome::Hit && after == before;
    }
    match outcome {
        Outcome::Forfeit => false,
        Outcome::Miss => attacker.condition.is_alive() && after == before,
        Outcome::Hit => after == before || (after > before && after.is_alive()),
        Outcome::Killed => before.is_alive() && after == Condition::Dead,
        Outcome::Turned => before.is_alive() && after == Condition::Zombie,
        Outcome::Destroyed => after == Condition::Dead,
    }
}
