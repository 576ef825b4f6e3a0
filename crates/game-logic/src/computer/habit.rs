//! Simple ways to pick a target, for real turns and for the Tactician's imagined ones.

use crate::{Condition, Seat, View, turn_order::TurnOrder};

/// The public facts that a habit goes by.
pub(super) trait Table {
    fn order(&self) -> &TurnOrder;
    fn condition(&self, seat: Seat) -> Condition;
    /// Whoever last attacked this seat, if they are still in play.
    fn grudge(&self, seat: Seat) -> Option<Seat>;
}

impl Table for View {
    fn order(&self) -> &TurnOrder {
        &self.order
    }

    fn condition(&self, seat: Seat) -> Condition {
        self[seat].condition
    }

    fn grudge(&self, seat: Seat) -> Option<Seat> {
        self[seat].last_attacker.filter(|&attacker| self[attacker].is_in_play())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Habit {
    Anyone,
    Weakest,
    Revenge,
    /// No personality's habit, but many a person's.
    Healthiest,
}

impl Habit {
    pub(super) const ALL: [Self; 4] =
        [Self::Anyone, Self::Weakest, Self::Revenge, Self::Healthiest];

    /// The acting player's target. The high bits of `luck` break ties.
    #[inline]
    pub(super) fn pick(self, table: &impl Table, luck: u32) -> Seat {
        let order = table.order();
        let one_of = |count: usize| ((u64::from(luck) * count as u64) >> 32) as usize;
        let anyone = || order.opponent(one_of(order.opponents().len()));
        match self {
            Self::Anyone => anyone(),
            Self::Revenge => table.grudge(order.acting()).unwrap_or_else(anyone),
            Self::Weakest | Self::Healthiest => {
                let (count, mut favourites) = self.favourites(table);
                favourites.nth(one_of(count)).unwrap_or_else(anyone)
            }
        }
    }

    /// The chance that `pick` gives `target`.
    pub(super) fn chance(self, table: &impl Table, target: Seat) -> f32 {
        let (count, mut favourites) = self.favourites(table);
        if favourites.any(|seat| seat == target) { 1.0 / count as f32 } else { 0.0 }
    }

    /// The opponents who tie for most appealing, and how many they are.
    #[inline]
    fn favourites(self, table: &impl Table) -> (usize, impl Iterator<Item = Seat>) {
        let (mut best, mut count) = (0, 0);
        for seat in table.order().opponents() {
            let appeal = self.appeal(table, seat);
            if appeal > best {
                (best, count) = (appeal, 0);
            }
            count += usize::from(appeal == best);
        }
        (count, table.order().opponents().filter(move |&seat| self.appeal(table, seat) == best))
    }

    #[inline]
    fn appeal(self, table: &impl Table, seat: Seat) -> u8 {
        match (self, table.condition(seat)) {
            (Self::Anyone, _) | (Self::Weakest, Condition::Zombie) => 0,
            (Self::Weakest, living) => living as u8 + 1,
            (Self::Healthiest, condition) => Condition::Dead as u8 - condition as u8,
            (Self::Revenge, _) => (table.grudge(table.order().acting()) == Some(seat)).into(),
        }
    }
}
