use crate::{GameId, Moment, Phase, Seat, SeatView, View};

/// What is public about a game of either kind.
pub trait PublicView {
    /// Which game this is.
    fn id(&self) -> GameId;

    /// The point that the game has come to, which an action names.
    fn moment(&self) -> Moment;

    /// Every seat in order, the dead included.
    fn seats(&self) -> &[SeatView];

    /// The last one standing, once there is one. Of a winning pair, it is the first in play.
    fn winner(&self) -> Option<Seat>;

    /// The winners or those in play, then those who are out, the most recent first.
    fn finishing_order(&self) -> Vec<Seat>;
}

impl PublicView for View {
    fn id(&self) -> GameId {
        self.id()
    }

    fn moment(&self) -> Moment {
        self.moment()
    }

    fn seats(&self) -> &[SeatView] {
        self.seats()
    }

    fn winner(&self) -> Option<Seat> {
        if let Phase::Won(seat) = self.phase() { Some(seat) } else { None }
    }

    fn finishing_order(&self) -> Vec<Seat> {
        self.finishing_order()
    }
}
