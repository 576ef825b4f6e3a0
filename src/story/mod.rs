//! What can be told about a game from its public history.

mod awards;
mod cup;
#[cfg(test)]
pub mod tests;
mod timeline;

pub use awards::{Award, Feat, awards};
pub use cup::{Highlight, highlights};
pub use timeline::{Period, length, timeline};

use game_logic::{Event, Outcome, Phase, Seat, Turn, View};

/// The earlier events that `reader` should see beside the last one, newest first, each with its place
/// in the history. They are the computer players' latest run of turns with the turn that began it,
/// and every attack on the reader since their own last turn.
pub fn recap(view: &View, reader: Option<Seat>) -> Vec<(usize, &Event)> {
    let history = view.history();
    let attacker = |event: &Event| event.turn().map(|turn| turn.attacker);
    let (Phase::Turn(acting) | Phase::Won(acting)) = view.phase();
    let own_turn =
        history.iter().rposition(|event| attacker(event) == reader.or(Some(acting))).unwrap_or(0);
    let by_a_person =
        |event: &Event| attacker(event).is_none_or(|seat| view[seat].computer().is_none());
    let run = history[own_turn..].iter().rposition(by_a_person).unwrap_or(0) + own_turn;
    let earlier = history.iter().enumerate().skip(own_turn).rev().skip(1);
    earlier
        .filter(|&(index, event)| {
            index >= run || reader.is_some_and(|seat| is_attack_on(event, seat))
        })
        .collect()
}

pub fn is_attack_on(event: &Event, seat: Seat) -> bool {
    event.turn().is_some_and(|turn| turn.target == seat && turn.outcome != Outcome::Forfeit)
}

/// The player whom an event that is no turn is about.
pub fn subject(event: &Event) -> Option<Seat> {
    match *event {
        Event::Left(seat)
        | Event::HandedOver(seat, _)
        | Event::TookBack(seat)
        | Event::DozedOff(seat) => Some(seat),
        Event::Turn(_) => None,
    }
}

/// How many times the turn has gone round the table, counted from 1.
pub fn round(view: &View) -> usize {
    let (Phase::Turn(acting) | Phase::Won(acting)) = view.phase();
    let seats = view.seats().len();
    let order = view.turns().map(|turn| turn.attacker).chain([acting]);
    let places: Vec<_> =
        order.map(|seat| (seat.index() + seats - view.first_seat().index()) % seats).collect();
    1 + places.windows(2).filter(|pair| pair[1] <= pair[0]).count()
}

/// The turn that killed or destroyed this seat.
pub fn fatal_turn(view: &View, seat: Seat) -> Option<&Turn> {
    view.turns().rev().find(|turn| turn.target == seat).filter(|turn| turn.outcome.is_kill())
}

/// Counted from 1. It is final once the seat is out.
pub fn place(view: &View, seat: Seat) -> usize {
    1 + view.finishing_order().iter().take_while(|&&other| other != seat).count()
}
