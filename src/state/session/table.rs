use std::{ops::Deref, rc::Rc};

use game_logic::{Event, Phase, Seat, SeatView, Turn, View};

use super::Evening;
use crate::words::{Argument, names};

/// A game's public [`View`], as this device sees it. It is cheap to clone and to compare.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    view: Rc<View>,
    seating: Rc<Seating>,
}

/// Where the people at a table are.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Seating {
    /// The seats of those who play on this device.
    pub here: Vec<Seat>,
    /// The seats of those whose phones are out of touch.
    pub away: Vec<Seat>,
    pub is_in_room: bool,
    /// Whether this device may take the present turn, whoever's it is.
    pub may_play_any: bool,
    /// The score so far, with this game in it once it is over.
    pub evening: Evening,
}

impl Seating {
    /// Everyone shares this device.
    pub fn shared(view: &View) -> Self {
        let people = view.seats().iter().filter(|seat| seat.entrant().computer.is_none());
        Self { here: people.map(SeatView::seat).collect(), ..Self::default() }
    }
}

impl Table {
    pub fn new(view: View, seating: Seating) -> Self {
        Self { view: Rc::new(view), seating: Rc::new(seating) }
    }

    pub(super) fn reseat(&mut self, seating: Seating) {
        if *self.seating != seating {
            self.seating = Rc::new(seating);
        }
    }

    /// The same game, for someone who has no seat in it.
    pub fn for_onlookers(&self) -> Self {
        Self { view: self.view.clone(), seating: Rc::default() }
    }

    /// The seat that is "you": that of the only person who plays on this device.
    pub fn viewer(&self) -> Option<Seat> {
        match self.seating.here[..] {
            [only] if self.is_played_here(only) => Some(only),
            _ => None,
        }
    }

    pub fn is_played_here(&self, seat: Seat) -> bool {
        self.seating.here.contains(&seat) && self[seat].computer().is_none()
    }

    pub fn is_away(&self, seat: Seat) -> bool {
        self.seating.away.contains(&seat) && self[seat].computer().is_none()
    }

    pub fn is_in_room(&self) -> bool {
        self.seating.is_in_room
    }

    /// Which game of the evening this is, counted from 1.
    pub fn game_number(&self) -> u32 {
        self.seating.evening.games.saturating_add(self.acting().is_some().into())
    }

    pub fn wins(&self, seat: Seat) -> u32 {
        self.seating.evening.wins.get(seat.index()).copied().unwrap_or(0)
    }

    /// Whether this seat has won a game this evening, and nobody has won more.
    pub fn is_champion(&self, seat: Seat) -> bool {
        self.wins(seat) > 0 && self.seating.evening.wins.iter().all(|&wins| wins <= self.wins(seat))
    }

    /// A player, for a message.
    pub fn player(&self, seat: Seat) -> Argument {
        let name = names::shown(self[seat].entrant());
        Argument::Name { name, is_reader: self.viewer() == Some(seat) }
    }

    /// The same, but still "you" after handing the seat over.
    pub fn person(&self, seat: Seat) -> Argument {
        let name = names::shown(self[seat].entrant());
        Argument::Name { name, is_reader: self.seating.here == [seat] }
    }

    pub fn acting(&self) -> Option<Seat> {
        match self.phase() {
            Phase::Turn(seat) => Some(seat),
            Phase::Won(_) => None,
        }
    }

    /// Whether the present turn is taken at this device.
    pub fn can_act(&self) -> bool {
        self.acting().is_some_and(|seat| self.is_played_here(seat) || self.seating.may_play_any)
    }

    pub fn is_viewers_turn(&self) -> bool {
        self.acting().is_some() && self.acting() == self.viewer()
    }

    pub fn can_line_up(&self) -> bool {
        self.chooser().is_some() && !self.can_act()
    }

    /// The seat that a target is being chosen for at this device, for now or in advance.
    pub fn chooser(&self) -> Option<Seat> {
        let acting = self.acting()?;
        let waiting = self.viewer().filter(|&seat| self.is_in_room() && self[seat].is_in_play());
        self.can_act().then_some(acting).or(waiting)
    }

    pub fn is_computers_turn(&self) -> bool {
        self.acting().is_some_and(|seat| self[seat].computer().is_some())
    }

    /// The person who acts now or soonest.
    pub fn next_person(&self) -> Option<Seat> {
        let mut in_order = self.acting().into_iter().chain(self.opponents());
        in_order.find(|&seat| self[seat].computer().is_none())
    }

    /// The last event, if it was a turn.
    pub fn last_turn(&self) -> Option<&Turn> {
        self.history().last().and_then(Event::turn)
    }

    /// The person whom the last event killed or destroyed.
    pub fn person_just_out(&self) -> Option<Seat> {
        let turn = self.last_turn()?;
        (turn.outcome.is_kill() && self[turn.target].computer().is_none()).then_some(turn.target)
    }

    /// The last person at this device to go out, once none of them is in play.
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
