//! Who is what to whom under a game's twist.

use super::{CupSetup, ShowdownView, Twist};
use crate::{Seat, SeatView};

impl ShowdownView {
    /// `None` for a single Showdown, and for a Cup's plain game.
    pub fn twist(&self) -> Option<Twist> {
        self.cup().and_then(CupSetup::twist)
    }

    /// In a Bounty, the first in the standings. Nobody replaces one who falls or leaves.
    pub fn bounty(&self) -> Option<Seat> {
        self.cup()?.bounty()
    }

    /// In a Hunt, whom this seat hunts. Nobody replaces one who falls or leaves.
    pub fn quarry(&self, seat: Seat) -> Option<Seat> {
        self.cup()?.quarry(seat)
    }

    /// In a Hunt, whose [quarry](Self::quarry) this seat is.
    pub fn hunter(&self, seat: Seat) -> Option<Seat> {
        self.cup()?.hunter(seat)
    }

    /// In Partners, the other of this seat's pair, even if they have fallen or left. The first in
    /// the standings has none at an odd table.
    #[inline]
    pub fn partner(&self, seat: Seat) -> Option<Seat> {
        self.cup()?.partner(seat)
    }

    /// Whether `by` may attack or haunt `target`: anyone else in play, other than a partner.
    #[inline]
    pub fn may_aim_at(&self, by: Seat, target: Seat) -> bool {
        target != by
            && self.seats.get(target.index()).is_some_and(SeatView::is_in_play)
            && self.partner(by) != Some(target)
    }

    /// Everyone whom this seat [may aim at](Self::may_aim_at), in seat order. There is always
    /// someone until the game is over.
    pub fn targets(&self, seat: Seat) -> impl Iterator<Item = Seat> + Clone {
        let partner = self.partner(seat);
        self.in_play().filter(move |&other| other != seat && Some(other) != partner)
    }

    /// Nobody until the game is over. Then the [winner](crate::PublicView::winner), followed by
    /// their partner, alive or not, unless that partner has left.
    pub fn winners(&self) -> impl Iterator<Item = Seat> + Clone {
        let partner = self.winner.and_then(|winner| self.partner(winner));
        self.winner.into_iter().chain(partner.filter(|&partner| !self[partner].has_left))
    }
}
