//! What this device holds of the open round. Each round gets a new one.

use game_logic::{
    Moment, PublicView, Seat, TargetError,
    showdown::{Move, Pick},
};
use referee::Request;

use super::Picking;
use crate::{RoundTable, Slip};

#[derive(Default)]
pub(super) struct Hand {
    /// Whom the device has been given to: past the cover, or for somebody who is away.
    holder: Option<Seat>,
    target: Option<Seat>,
    /// Only a person who has the device to themselves can be shown theirs again.
    pub own: Option<OwnPick>,
    /// The one that `own` replaced.
    pub replaced: Option<Pick>,
    pub is_peeking: bool,
    pub slip: Option<Slip>,
}

/// It names its round, so a stored one cannot be shown in another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OwnPick {
    pub(crate) moment: Moment,
    pub(crate) pick: Pick,
}

impl RoundTable {
    /// Whether the referee would take a pick for this seat from this device.
    pub(crate) fn may_pick(&self, seat: Seat) -> bool {
        let is_ghost = seat.index() < self.seats().len() && self.is_ghost(seat);
        let any_pick = if is_ghost { Pick::NoGuess } else { Pick::Counter };
        self.allows(&Request::Pick(self.moment(), seat, any_pick))
    }
}

impl Hand {
    pub fn with(own: Option<OwnPick>) -> Self {
        Self { own, ..Self::default() }
    }

    /// The pick that this device makes next.
    pub fn picking(&self, table: &RoundTable) -> Option<Picking> {
        let (seat, is_covered) = self.picker(table)?;
        let own = self
            .own
            .map(|own| own.pick)
            .filter(|&pick| table.viewer() == Some(seat) && table.check(seat, pick).is_ok());
        let target = self.target(seat, table).filter(|_| !is_covered);
        let peeked = own.filter(|_| self.is_peeking);
        Some(Picking {
            seat,
            is_covered,
            target,
            can_peek: own.is_some(),
            peeked,
            is_changed: own.is_some() && self.replaced.is_some(),
        })
    }

    /// Whose pick it is, and whether a cover stands before it.
    fn picker(&self, table: &RoundTable) -> Option<(Seat, bool)> {
        let here: Vec<_> = table.people_here().filter(|&seat| table.may_pick(seat)).collect();
        match (self.holder.filter(|&seat| table.may_pick(seat)), &here[..]) {
            (Some(holder), _) => Some((holder, false)),
            (None, &[only]) => Some((only, false)),
            (None, several) => {
                several.iter().find(|&&it| !table.has_picked(it)).map(|&it| (it, true))
            }
        }
    }

    /// The tapped card, or the only one that there is to tap.
    fn target(&self, picker: Seat, table: &RoundTable) -> Option<Seat> {
        let others: Vec<_> = table.targets(picker).collect();
        let only = others.first().filter(|_| others.len() == 1);
        self.target.filter(|tapped| others.contains(tapped)).or(only.copied())
    }

    /// With `None`, it goes back to whoever is next.
    pub const fn pass_to(&mut self, seat: Option<Seat>) {
        (self.holder, self.target, self.slip) = (seat, None, None);
    }

    pub fn aim(&mut self, picker: Seat, seat: Seat, table: &RoundTable) -> Result<(), Slip> {
        match table.seats().get(seat.index()) {
            None => {}
            Some(_) if seat == picker => return Err(Slip::OwnCardInShowdown),
            Some(_) if table.partner(picker) == Some(seat) => return Err(Slip::Partner(seat)),
            Some(card) if card.is_in_play() => (self.target, self.slip) = (Some(seat), None),
            Some(_) => return Err(Slip::Target(TargetError::OutOfPlay(seat))),
        }
        Ok(())
    }
}

impl Picking {
    /// What naming this move means. With `None`, a ghost makes no guess.
    pub(super) fn pick(self, named: Option<Move>, table: &RoundTable) -> Result<Pick, Slip> {
        match (table.is_ghost(self.seat), named, self.target) {
            (true, None, _) => Ok(Pick::NoGuess),
            (true, Some(guessed), Some(target)) => Ok(Pick::Guess(target, guessed)),
            (false, Some(Move::Counter), _) => Ok(Pick::Counter),
            (false, Some(thrown), Some(target)) => Ok(Pick::throwing(thrown, target)),
            (_, Some(_), None) | (false, None, _) => Err(Slip::NoCard),
        }
    }
}
