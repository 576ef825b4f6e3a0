use crate::Seat;

/// The seats in play, in order, and whose turn it is. Never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TurnOrder {
    in_play: Vec<Seat>,
    acting: usize,
}

impl TurnOrder {
    pub(crate) fn new(players: usize, first: Seat) -> Self {
        Self { in_play: (0..players as u16).map(Seat).collect(), acting: first.index() }
    }

    #[inline]
    pub(crate) fn in_play(&self) -> &[Seat] {
        &self.in_play
    }

    #[inline]
    pub(crate) fn is_decided(&self) -> bool {
        self.in_play.len() == 1
    }

    #[inline]
    pub(crate) fn acting(&self) -> Seat {
        self.in_play[self.acting]
    }

    /// The opponent who acts `n + 1` turns from now.
    #[inline]
    pub(crate) fn opponent(&self, n: usize) -> Seat {
        self.in_play[self.wrap(self.acting + 1 + n)]
    }

    #[inline]
    pub(crate) fn opponents(&self) -> impl ExactSizeIterator<Item = Seat> + Clone {
        (0..self.in_play.len() - 1).map(|n| self.opponent(n))
    }

    #[inline]
    pub(crate) fn advance(&mut self) {
        self.acting = self.wrap(self.acting + 1);
    }

    /// If it was this seat's turn, it becomes the next one's.
    pub(crate) fn remove(&mut self, seat: Seat) {
        let acted_earlier = seat < self.acting();
        self.in_play.retain(|&other| other != seat);
        self.acting = self.wrap(self.acting - usize::from(acted_earlier));
    }

    /// Faster than `%`, and the simulator calls it on every turn.
    #[inline]
    fn wrap(&self, position: usize) -> usize {
        position.checked_sub(self.in_play.len()).unwrap_or(position)
    }
}
