use game_logic::{
    Condition, Event, Seat, Status,
    showdown::{ShowdownEvent, Twist},
};
use referee::{AnyView, ByKind};

/// A run of turns, or of a Showdown's rounds, that a player spent in one status.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Period {
    pub status: Status,
    /// The turn or round that began it, or 0 for the start of the game.
    pub from: u32,
    pub until: u32,
}

/// How many turns or rounds have been played.
pub const fn length(view: AnyView) -> u32 {
    match view {
        ByKind::Turns(view) => view.turns_played(),
        ByKind::Showdown(view) => view.rounds_played(),
    }
}

/// Everything that a seat went through, in order.
pub fn timeline(view: AnyView, seat: Seat) -> Vec<Period> {
    let until = length(view);
    let mut periods = Vec::new();
    let starts_undead = view.showdown().is_some_and(|view| view.twist() == Some(Twist::Undead));
    let first = if starts_undead { Condition::Zombie } else { Condition::Excellent };
    let mut current = Period { status: Status::Seated(first), from: 0, until };
    let mut now = 0;
    let mut note = |number: Option<u32>, status: Option<Status>| {
        now = number.unwrap_or(now);
        if let Some(status) = status.filter(|&status| status != current.status) {
            periods.push(Period { until: now, ..current });
            current = Period { status, from: now, until };
        }
    };
    match view {
        ByKind::Turns(view) => view.history().iter().for_each(|event| match *event {
            Event::Turn(turn) => {
                note(
                    Some(turn.number),
                    (turn.target == seat).then_some(Status::Seated(turn.after)),
                );
            }
            Event::Left(leaver) => note(None, (leaver == seat).then_some(Status::Left)),
            Event::HandedOver(..) | Event::TookBack(_) | Event::DozedOff(_) => {}
        }),
        ByKind::Showdown(view) => view.history().iter().for_each(|event| match event {
            ShowdownEvent::Round(round) => {
                let risen = round.risen.contains(&seat).then_some(Condition::Zombie);
                note(
                    Some(round.number),
                    round.fate(seat).map(|it| it.after).or(risen).map(Status::Seated),
                );
            }
            ShowdownEvent::Left { seat: leaver, .. } => {
                note(None, (*leaver == seat).then_some(Status::Left));
            }
            ShowdownEvent::Picked(_)
            | ShowdownEvent::HandedOver(..)
            | ShowdownEvent::TookBack(_) => {}
        }),
    }
    periods.push(current);
    periods
}
