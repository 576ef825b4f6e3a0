//! One target with everyone who came for them, and which of those a showing opens on.

use std::cmp::Reverse;

use game_logic::{
    Seat, SeatView,
    showdown::{Move, Round, Strike},
};

/// This many attackers are a pile-on.
const PILE_ON: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clash {
    pub target: Seat,
    /// Of the last two, it is the other, whatever they threw.
    pub attackers: Vec<Seat>,
    pub is_duel: bool,
}

impl Clash {
    pub(super) fn on(target: Seat, round: &Round) -> Self {
        let attacks = round.strikes.iter().filter_map(|strike| strike.attack());
        let attackers = attacks.filter(|&(_, on)| on == target).map(|(by, _)| by).collect();
        Self { target, attackers, is_duel: false }
    }

    /// The round's main one, if anybody attacked.
    ///
    /// A target's own aim must not decide whether they are chosen, or the choice would hint at their
    /// move. So each two players are compared without the aims of either, and the target is whoever
    /// wins every comparison. Where nobody does, it is whoever was attacked most.
    pub(super) fn main(round: &Round, seats: &[SeatView]) -> Option<Self> {
        let clashes: Vec<_> = round
            .picks()
            .filter(|(_, it)| !it.is_ghosts())
            .map(|(seat, _)| Self::on(seat, round))
            .collect();
        let claim = |clash: &Self, without: Seat| {
            let attackers = clash.attackers.iter().filter(|&&it| it != without).count();
            let is_person = is_person(seats, clash.target);
            // Ties go round the table, so that no seat is always the target.
            let turn = (clash.target.index() + round.number as usize) % seats.len();
            (is_person && attackers > 0, attackers, is_person, Reverse(turn))
        };
        let beats = |one: &Self, other: &Self| claim(one, other.target) >= claim(other, one.target);
        let best = clashes.iter().find(|one| clashes.iter().all(|other| beats(one, other)));
        if let ([one, other], Some(&Self { target, .. })) = (&clashes[..], best) {
            let rival = if one.target == target { other.target } else { one.target };
            return Some(Self { target, attackers: vec![rival], is_duel: true });
        }
        let is_attacked = |clash: &&Self| !clash.attackers.is_empty();
        best.filter(is_attacked)
            .or_else(|| clashes.iter().filter(is_attacked).max_by_key(|it| claim(it, it.target)))
            .cloned()
    }

    /// Whether it earns a scene even when it is not the main one.
    pub(super) fn is_striking(&self, round: &Round) -> bool {
        self.is_pile_on()
            || (!self.attackers.is_empty() && round.thrown(self.target) == Some(Move::Counter))
    }

    pub const fn is_pile_on(&self) -> bool {
        self.attackers.len() >= PILE_ON
    }

    /// The attackers, and then the target.
    pub fn cast(&self) -> impl Iterator<Item = Seat> {
        self.attackers.iter().copied().chain([self.target])
    }

    pub fn covers(&self, strike: Strike) -> bool {
        match strike {
            Strike::Spooked(_) => false,
            _ => self.is_duel || strike.attack().is_some_and(|(_, on)| on == self.target),
        }
    }
}

/// A stand-in does not count, since one may sit down while the round is being shown.
pub(super) fn is_person(seats: &[SeatView], seat: Seat) -> bool {
    seats[seat.index()].entrant().computer.is_none()
}
