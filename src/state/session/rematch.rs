use game_logic::{Seat, SeatView, Setup, Status, View};

/// The table as the game left it, with the first turn moved on a seat. Whoever left has no seat, and
/// a seat that was handed over stays with its computer player. `None` if too few are left.
pub fn rematch(view: &View) -> Option<Setup> {
    let staying: Vec<_> =
        view.seats().iter().filter(|seat| seat.status() != Status::Left).collect();
    let entrant = |seat: &&SeatView| seat.entrant().clone().with_computer(seat.computer());
    let first = staying.iter().position(|seat| seat.seat() > view.first_seat()).unwrap_or(0);
    let setup = Setup::new(staying.iter().map(entrant).collect(), view.rules()).ok()?;
    setup.starting_with(Seat::new(first as u16)).ok()
}
