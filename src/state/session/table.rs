use std::{ops::Deref, rc::Rc};

use game_logic::{Event, Phase, Seat, SeatView, View};

use crate::words::Argument;

/// A game's public [`View`], as this device sees it. It is cheap to clone and to compare.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    view: Rc<View>,
    /// The seats of the people who play on this device.
    own_seats: Rc<[Seat]>,
}

impl Table {
    /// Everyone shares this device.
    pub fn shared(view: View) -> Self {
        let people = view.seats().iter().filter(|seat| seat.entrant().computer.is_none());
        Self { own_seats: people.map(SeatView::seat).collect(), view: Rc::new(view) }
    }

    /// The same game, for someone who has no seat in it.
    pub fn for_onlookers(&self) -> Self {
        Self { view: self.view.clone(), own_seats: Rc::new([]) }
    }

    /// The seat that is "you": that of the only person who plays on this device.
    pub fn viewer(&self) -> Option<Seat> {
        match self.own_seats[..] {
            [only] if self.is_played_here(only) => Some(only),
            _ => None,
        }
    }

    pub fn is_played_here(&self, seat: Seat) -> bool {
        self.own_seats.contains(&seat) && self[seat].computer().is_none()
    }

    /// A player, for a message.
    pub fn player(&self, seat: Seat) -> Argument {
        let name = self[seat].name().as_str().to_owned();
        Argument::Name { name, is_reader: self.viewer() == Some(seat) }
    }

    pub fn acting(&self) -> Option<Seat> {
        match self.phase() {
            Phase::Turn(seat) => Some(seat),
            Phase::Won(_) => None,
        }
    }

    /// Whether it is the turn of someone at this device.
    pub fn can_act(&self) -> bool {
        self.acting().is_some_and(|seat| self.is_played_here(seat))
    }

    pub fn is_computers_turn(&self) -> bool {
        self.acting().is_some_and(|seat| self[seat].computer().is_some())
    }

    /// The person who acts now or soonest.
    pub fn next_person(&self) -> Option<Seat> {
        let mut in_order = self.acting().into_iter().chain(self.opponents());
        in_order.find(|&seat| self[seat].computer().is_none())
    }

    /// The person whom the last event killed or destroyed.
    pub fn person_just_out(&self) -> Option<Seat> {
        let turn = self.history().last().and_then(Event::turn)?;
        (turn.outcome.is_kill() && self[turn.target].computer().is_none()).then_some(turn.target)
    }

    /// The last person at this device to be killed, once none of them is in play.
    pub fn last_own_victim(&self) -> Option<Seat> {
        let last = self.finishing_order().into_iter().find(|&seat| self.is_played_here(seat))?;
        (!self[last].is_in_play()).then_some(last)
    }
}

impl Deref for Table {
    type Target = View;

    fn deref(&self) -> &View {
        &self.view
    }
}
