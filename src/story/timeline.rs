use game_logic::{Condition, Event, Seat, Status, View};

/// A run of turns that a player spent in one status.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Period {
    pub status: Status,
    /// The turn that began it, or 0 for the start of the game.
    pub from: u32,
    pub until: u32,
}

/// Everything that a seat went through, in order.
pub fn timeline(view: &View, seat: Seat) -> Vec<Period> {
    let until = view.turns_played();
    let mut periods = Vec::new();
    let mut current = Period { status: Status::Seated(Condition::Excellent), from: 0, until };
    let mut now = 0;
    for event in view.history() {
        now = event.turn().map_or(now, |turn| turn.number);
        let status = match *event {
            Event::Turn(turn) if turn.target == seat => Status::Seated(turn.after),
            Event::Left(leaver) if leaver == seat => Status::Left,
            _ => continue,
        };
        if status != current.status {
            periods.push(Period { until: now, ..current });
            current = Period { status, from: now, until };
        }
    }
    periods.push(current);
    periods
}
