//! What can happen next, judged from a [`View`] alone.

use crate::{
    Action, Condition, Event, MAX_TURNS, MoveError, Outcome, Phase, Punch, Seat, Turn, View,
    action::Intent, blow::Blow,
};

/// Why a [`View`] cannot follow what it was told. The view is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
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
        let intent = action.intent();
        let (Intent::Attack(seat, _)
        | Intent::Leave(seat)
        | Intent::HandOver(seat, _)
        | Intent::TakeBack(seat)
        | Intent::DozeOff(seat)) = intent;
        let named = self.seats().get(seat.index()).ok_or(MoveError::NoSuchSeat(seat))?;
        if !named.is_in_play() {
            return Err(MoveError::OutOfPlay(seat));
        }
        match intent {
            Intent::Attack(_, punch) if punch != Punch::Swing && !self.rules().brawl() => {
                Err(MoveError::NotABrawl)
            }
            Intent::Attack(..) if self.turns_played() == MAX_TURNS => Err(MoveError::TurnLimit),
            Intent::HandOver(..) if named.computer.is_some() => {
                Err(MoveError::AlreadyComputer(seat))
            }
            Intent::TakeBack(_) if !named.is_handed_over() => Err(MoveError::NotHandedOver(seat)),
            Intent::DozeOff(_)
                if seat != acting
                    || named.computer.is_some()
                    || self.history().last() == Some(&Event::DozedOff(seat)) =>
            {
                Err(MoveError::NotAwaited(seat))
            }
            Intent::Attack(..)
            | Intent::Leave(_)
            | Intent::HandOver(..)
            | Intent::TakeBack(_)
            | Intent::DozeOff(_) => Ok(acting),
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
        self.check(action)?;
        let event = match (action.intent(), result) {
            (Intent::Attack(target, punch), Some(result)) => {
                self.reported_turn(target, punch, result)?
            }
            (Intent::Leave(seat), None) => Event::Left(seat),
            (Intent::HandOver(seat, personality), None) => Event::HandedOver(seat, personality),
            (Intent::TakeBack(seat), None) => Event::TookBack(seat),
            (Intent::DozeOff(seat), None) => Event::DozedOff(seat),
            (Intent::Attack(..), None)
            | (
                Intent::Leave(_) | Intent::HandOver(..) | Intent::TakeBack(_) | Intent::DozeOff(_),
                Some(_),
            ) => {
                return Err(FollowError::Result);
            }
        };
        self.apply(event);
        Ok(event)
    }

    fn reported_turn(
        &self,
        target: Seat,
        punch: Punch,
        (outcome, after): (Outcome, Condition),
    ) -> Result<Event, FollowError> {
        let turn = self.next_turn(target, self.blow(target, punch), outcome, after);
        if is_possible(&turn) { Ok(Event::Turn(turn)) } else { Err(FollowError::Result) }
    }

    /// What the acting player's choice of target and punch amounts to.
    #[inline]
    pub(crate) fn blow(&self, target: Seat, punch: Punch) -> Blow {
        let attacker = self.order.acting();
        Blow {
            multiplier: self[attacker].multiplier,
            punch: (self.has_punches(attacker) && target != attacker).then_some(punch),
            target_is_wide_open: self[target].is_wide_open,
        }
    }

    /// The acting player's turn, given what came of it.
    #[inline]
    pub(crate) fn next_turn(
        &self,
        target: Seat,
        blow: Blow,
        outcome: Outcome,
        after: Condition,
    ) -> Turn {
        Turn {
            number: self.turns_played() + 1,
            attacker: self.order.acting(),
            multiplier: blow.multiplier,
            punch: blow.punch,
            target,
            target_was_wide_open: blow.target_is_wide_open,
            outcome,
            before: self[target].condition,
            after,
        }
    }
}

fn is_possible(turn: &Turn) -> bool {
    let Turn { outcome, before, after, .. } = *turn;
    if turn.attacker == turn.target {
        return outcome == Outcome::Forfeit && after == before;
    }
    if turn.multiplier == Some(0) {
        return outcome == Outcome::Hit && after == before;
    }
    match outcome {
        Outcome::Forfeit => false,
        Outcome::Turned | Outcome::Destroyed
            if turn.punch.is_some_and(|punch| !punch.can_raise_a_zombie()) && before.is_alive() =>
        {
            false
        }
        Outcome::Miss => turn.blow().least_damage().is_none() && after == before,
        Outcome::Hit => after == before || (after > before && after.is_alive()),
        Outcome::Killed => before.is_alive() && after == Condition::Dead,
        Outcome::Turned => before.is_alive() && after == Condition::Zombie,
        Outcome::Destroyed => after == Condition::Dead,
    }
}
