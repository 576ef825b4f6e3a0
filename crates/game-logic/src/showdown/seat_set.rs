use std::iter;

use crate::{Seat, Setup};

/// Some of a table's seats, kept without allocating.
#[derive(Clone, Copy, Default)]
pub(super) struct SeatSet([u64; Setup::PLAYERS.end().div_ceil(64)]);

impl SeatSet {
    pub(super) const fn insert(&mut self, seat: Seat) {
        self.0[seat.index() / 64] |= 1 << (seat.index() % 64);
    }

    pub(super) const fn contains(&self, seat: Seat) -> bool {
        self.0[seat.index() / 64] & 1 << (seat.index() % 64) != 0
    }

    /// In seat order.
    pub(super) fn iter(mut self) -> impl Iterator<Item = Seat> + Clone {
        iter::from_fn(move || {
            let (at, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
            let seat = Seat((at * 64) as u16 + word.trailing_zeros() as u16);
            *word &= *word - 1;
            Some(seat)
        })
    }
}
