//! A run of rematches at one table.

use game_logic::{Phase, Seat, SeatView, Setup, Status, View};
use serde::Serialize;

/// The score of the games before the present one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Evening {
    pub games: u32,
    /// For each seat of the present game. Missing ones are 0.
    pub wins: Vec<u32>,
}

impl Evening {
    /// The score with this game in it, if it is over.
    pub fn including(&self, view: &View) -> Self {
        let wins = |seat: &SeatView| {
            let earlier = self.wins.get(seat.seat().index()).copied().unwrap_or(0);
            earlier.saturating_add((view.phase() == Phase::Won(seat.seat())).into())
        };
        let is_over = matches!(view.phase(), Phase::Won(_));
        Self {
            games: self.games.saturating_add(is_over.into()),
            wins: view.seats().iter().map(wins).collect(),
        }
    }

    /// The table as a finished game left it, with the first turn moved on a seat, and its score.
    /// Whoever left has no seat, and a seat that was handed over stays with its computer player.
    /// `None` if too few are left.
    pub fn rematch(&self, view: &View) -> Option<(Setup, Self)> {
        let staying: Vec<_> =
            view.seats().iter().filter(|seat| seat.status() != Status::Left).collect();
        let entrant = |seat: &&SeatView| seat.entrant().clone().with_computer(seat.computer());
        let first = staying.iter().position(|seat| seat.seat() > view.first_seat()).unwrap_or(0);
        let setup = Setup::new(staying.iter().map(entrant).collect(), view.rules()).ok()?;
        let Self { games, wins } = self.including(view);
        let wins = staying.iter().map(|seat| wins[seat.seat().index()]).collect();
        Some((setup.starting_with(Seat::new(first as u16)).ok()?, Self { games, wins }))
    }
}
