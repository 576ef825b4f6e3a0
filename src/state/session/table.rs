use std::{ops::Deref, rc::Rc};

use game_logic::{Event, Outcome, Phase, Seat, SeatView, Turn, View};
use referee::{Evening, Member};

/// A game's public [`View`], as this device sees it. It is cheap to clone and to compare.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    view: Rc<View>,
    seating: Rc<Seating>,
    /// Whether this device takes the present turn, whoever's it is.
    is_standing_in: bool,
}

/// Where the people at a table are.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Seating {
    /// The seats of those who play on this device.
    pub here: Vec<Seat>,
    /// The seats of those whose phones are out of touch.
    pub away: Vec<Seat>,
    /// The seats that this device may take out of the game, or hand to a computer.
    pub may_go: Vec<Seat>,
    pub is_in_room: bool,
    pub evening: Evening,
}

impl Seating {
    /// Everyone shares this device.
    pub fn shared(view: &View, evening: Evening, may_go: impl Fn(Seat) -> bool) -> Self {
        let people = view.seats().iter().filter(|seat| seat.entrant().computer.is_none());
        let may_go = view.seats().iter().map(SeatView::seat).filter(|&it| may_go(it)).collect();
        Self { here: people.map(SeatView::seat).collect(), may_go, evening, ..Self::default() }
    }
}

impl Table {
    /// It shares whatever is unchanged with the table `before`, which keeps comparing cheap.
    pub fn after(before: Option<&Self>, view: &View, seating: Seating) -> Self {
        let same_view = before.map(|it| &it.view).filter(|&it| **it == *view);
        let same_seating = before.map(|it| &it.seating).filter(|&it| **it == seating);
        Self {
            view: same_view.cloned().unwrap_or_else(|| Rc::new(view.clone())),
            seating: same_seating.cloned().unwrap_or_else(|| Rc::new(seating)),
            is_standing_in: false,
        }
    }

    pub(super) fn standing_in(self, is_standing_in: bool) -> Self {
        Self { is_standing_in, ..self }
    }

    /// Whether this is the same game as that, with nothing taken back.
    pub(super) fn goes_on_from(&self, before: &Self) -> bool {
        Rc::ptr_eq(&self.view, &before.view)
            || (self.id() == before.id() && self.history().starts_with(before.history()))
    }

    /// The same game, for someone who has no seat in it.
    pub fn for_onlookers(&self) -> Self {
        let seating = Seating { evening: self.evening().clone(), ..Seating::default() };
        Self { seating: Rc::new(seating), ..self.clone() }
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
        self.seating.away.contains(&seat)
    }

    pub fn is_in_room(&self) -> bool {
        self.seating.is_in_room
    }

    /// Which game of the evening this is, counted from 1.
    pub fn game_number(&self) -> u32 {
        self.seating.evening.games.saturating_add(self.acting().is_some().into())
    }

    pub fn wins(&self, seat: Seat) -> u32 {
        self.evening().member_at(seat).map_or(0, |member| member.wins)
    }

    /// Whether this seat has won a game this evening, and nobody has won more.
    pub fn is_champion(&self, seat: Seat) -> bool {
        self.wins(seat) > 0
            && self.evening().members.iter().all(|other| other.wins <= self.wins(seat))
    }

    pub fn evening(&self) -> &Evening {
        &self.seating.evening
    }

    /// The person who plays this seat in its holder's place.
    pub fn substitute(&self, seat: Seat) -> Option<&Member> {
        let holder = self.evening().member_at(seat)?;
        self.evening().member(holder.played_by()).filter(|player| player.id != holder.id)
    }

    /// Whether this is the only person's seat at this device, even if a computer has it.
    pub fn is_readers(&self, seat: Seat) -> bool {
        self.seating.here == [seat]
    }

    pub fn may_go(&self, seat: Seat) -> bool {
        self.seating.may_go.contains(&seat) && self[seat].is_in_play()
    }

    /// A seat in play that somebody at this device has handed to a computer.
    pub fn own_handed_over(&self) -> Option<Seat> {
        let mut here = self.seating.here.iter().copied();
        here.find(|&seat| self[seat].is_handed_over() && self[seat].is_in_play())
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
