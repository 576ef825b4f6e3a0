//! What a table of Classic or Brawl says about its turns.

use std::rc::Rc;

use game_logic::{Event, Outcome, Phase, Seat, Turn};

use crate::Table;

impl Table {
    pub(super) fn standing_in(self, is_standing_in: bool) -> Self {
        Self { is_standing_in, ..self }
    }

    /// Whether this is the same game as that, with nothing taken back.
    pub(super) fn goes_on_from(&self, before: &Self) -> bool {
        Rc::ptr_eq(&self.view, &before.view)
            || (self.id() == before.id() && self.history().starts_with(before.history()))
    }

    /// The event to show. The stand-ins that a rematch begins with are no news.
    pub fn last_event(&self) -> Option<&Event> {
        let is_opening = self.turns_played() == 0 && self.evening().games > 0;
        self.history()
            .last()
            .filter(|event| !(is_opening && matches!(event, Event::HandedOver(..))))
    }

    pub fn acting(&self) -> Option<Seat> {
        match self.phase() {
            Phase::Turn(seat) => Some(seat),
            Phase::Won(_) => None,
        }
    }

    /// Whether the present turn is taken at this device.
    pub fn can_act(&self) -> bool {
        self.acting().is_some_and(|seat| self.is_played_here(seat) || self.is_standing_in)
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

    /// Whether the last event put a person out, or turned one. No skipping passes over that.
    pub fn has_just_struck_a_person(&self) -> bool {
        self.last_turn().is_some_and(|turn| {
            (turn.outcome.is_kill() || turn.outcome == Outcome::Turned)
                && self[turn.target].computer().is_none()
        })
    }

    /// The last two in play.
    pub fn duellists(&self) -> Option<[Seat; 2]> {
        let in_play = self.seats().iter().filter(|it| it.is_in_play()).map(|it| it.seat());
        in_play.collect::<Vec<_>>().try_into().ok()
    }

    /// Whether the last event left two of them.
    pub fn has_just_come_to_a_duel(&self) -> bool {
        let is_one_fewer = matches!(self.history().last(), Some(Event::Left(_)))
            || self.last_turn().is_some_and(|turn| turn.outcome.is_kill());
        is_one_fewer && self.duellists().is_some()
    }

    /// The last person at this device to go out, once none of them is in play.
    pub fn last_own_victim(&self) -> Option<Seat> {
        let last = self.finishing_order().into_iter().find(|&seat| self.is_played_here(seat))?;
        (!self[last].is_in_play()).then_some(last)
    }
}
