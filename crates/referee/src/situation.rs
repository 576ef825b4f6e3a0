//! The one answer to "may they ask for that?". It needs only public facts, so a screen offers
//! exactly what the referee would grant.

use game_logic::{Action, Phase, PublicView, Seat, SeatView};

use crate::{AnyView, Asker, Declined, Evening, Member, MemberId, Occasion, Request, credit};

/// Where the members are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Venue {
    #[default]
    OnePhone,
    Room {
        /// The members whose phones are out of touch.
        away: Vec<MemberId>,
        /// The people who play on the host's device.
        with_host: Vec<MemberId>,
    },
}

/// All that is public about an evening and its game.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub occasion: Occasion,
    pub evening: &'a Evening,
    pub view: Option<AnyView<'a>>,
    pub venue: &'a Venue,
}

impl Venue {
    pub const fn is_room(&self) -> bool {
        matches!(self, Self::Room { .. })
    }

    pub fn is_away(&self, id: MemberId) -> bool {
        matches!(self, Self::Room { away, .. } if away.contains(&id))
    }

    /// Whether this member plays on the asker's device.
    pub fn is_with(&self, asker: Asker, id: MemberId) -> bool {
        match (asker.member(), self) {
            (Some(own), _) => own == id,
            (None, Self::OnePhone) => true,
            (None, Self::Room { with_host, .. }) => with_host.contains(&id),
        }
    }
}

impl Situation<'_> {
    /// Checks the moment, then the asker, then that there is such a thing to do. The referee can
    /// still decline for a cause that the asker has to be told, such as a name that is taken.
    pub fn check(self, asker: Asker, request: &Request) -> Result<(), Declined> {
        if request.is_late(self.view.map(|view| view.moment())) {
            Err(Declined::Late)
        } else if !(self.occasion.allows(request) && self.is_theirs(asker, request)) {
            Err(Declined::NotAllowed)
        } else if !self.applies(request) {
            Err(Declined::Late)
        } else {
            Ok(())
        }
    }

    /// Whether the person who plays this seat is at the asker's device.
    pub fn is_played_by(self, asker: Asker, seat: Seat) -> bool {
        let player = self.evening.player(seat);
        player.is_some_and(|it| it.is_person() && self.venue.is_with(asker, it.id))
    }

    /// Whether the phone of the person who plays this seat is out of touch.
    pub fn is_away(self, seat: Seat) -> bool {
        self.evening.player(seat).is_some_and(|player| self.venue.is_away(player.id))
    }

    /// The acting seat in a game of turns, if a person has it.
    pub fn person_to_move(self) -> Option<Seat> {
        let view = self.view?.turns()?;
        match view.phase() {
            Phase::Turn(seat) if view[seat].computer().is_none() => Some(seat),
            Phase::Turn(_) | Phase::Won(_) => None,
        }
    }

    fn is_theirs(self, asker: Asker, request: &Request) -> bool {
        let is_host = asker == Asker::Host;
        let is_own = |seat| self.is_played_by(asker, seat);
        let may_step_in = |seat| is_host || (asker.is_in_charge() && self.is_away(seat));
        match *request {
            Request::Act(_, Action::Attack(_) | Action::Punch(..)) => {
                is_host || self.person_to_move().is_some_and(is_own)
            }
            Request::Act(_, Action::Leave(seat) | Action::HandOver(seat, _)) => {
                is_own(seat) || may_step_in(seat)
            }
            Request::Act(_, Action::TakeBack(seat)) => {
                is_own(seat) || (is_host && !self.is_away(seat))
            }
            // A pick that somebody else has made stands.
            Request::Pick(_, seat, _) => match self.picker(seat) {
                Some(picker) => is_own(seat) && self.evening.seat_played_by(picker) == Some(seat),
                None => is_own(seat) || is_host,
            },
            Request::GiveSeat { seat, to, .. } if self.is_holder(to, seat) => {
                asker.is_in_charge() || is_own(seat) || asker.member() == Some(to)
            }
            Request::GiveSeat { seat, to, .. } => may_step_in(seat) && self.is_free(to),
            Request::Remove(other) => {
                let is_computer = self.evening.member(other).is_some_and(|it| !it.is_person());
                is_host
                    || asker.member() == Some(other)
                    || (asker.is_in_charge() && (is_computer || self.venue.is_away(other)))
            }
            Request::Start { .. }
            | Request::Replay(_)
            | Request::SkipIntro(_)
            | Request::EndGame(_)
            | Request::Set(_)
            | Request::SetClock(_)
            | Request::AddComputer { .. }
            | Request::MoveUp { .. }
            | Request::Shuffle => asker.is_in_charge(),
            Request::ComputerMove(_) | Request::Add(_) => is_host,
            // Only the clock makes anyone doze.
            Request::Act(_, Action::DozeOff(_)) => false,
        }
    }

    fn applies(self, request: &Request) -> bool {
        let is_persons = |seat| self.playing(seat).is_some_and(|it| it.computer().is_none());
        match *request {
            Request::Act(_, Action::Attack(_) | Action::Punch(..) | Action::DozeOff(_)) => {
                self.person_to_move().is_some()
            }
            Request::Act(_, Action::Leave(seat)) => self.playing(seat).is_some(),
            Request::Act(_, Action::HandOver(seat, _)) => is_persons(seat),
            Request::Act(_, Action::TakeBack(seat)) => {
                self.playing(seat).is_some_and(|it| it.is_handed_over())
            }
            Request::Pick(_, seat, pick) => {
                let view = self.view.and_then(AnyView::showdown);
                is_persons(seat) && view.is_some_and(|view| view.check(seat, pick).is_ok())
            }
            Request::GiveSeat { seat, to, .. } => {
                self.playing(seat).is_some_and(|it| it.entrant().computer.is_none())
                    && self.evening.member(to).is_some_and(|it| it.is_listed)
                    && !self.venue.is_away(to)
                    && self.evening.seat_played_by(to).is_none()
            }
            Request::Start { .. } => self.view.is_none_or(|view| view.winner().is_some()),
            Request::Replay(_) => self
                .view
                .and_then(AnyView::showdown)
                .is_some_and(|view| view.cup().is_some() && view.winner().is_none()),
            Request::SkipIntro(_) => self.has_intro(),
            Request::AddComputer { beside } => self.evening.computers() == beside,
            Request::Remove(id) => self.evening.member(id).is_some_and(|it| it.is_listed),
            Request::MoveUp { member, past } => self.evening.listed_before(member) == Some(past),
            Request::ComputerMove(_)
            | Request::EndGame(_)
            | Request::Set(_)
            | Request::SetClock(_)
            | Request::Add(_)
            | Request::Shuffle => true,
        }
    }

    /// The seat, if it still has moves to make.
    fn playing(&self, seat: Seat) -> Option<&SeatView> {
        let view = self.view.as_ref().filter(|&&view| !self.occasion.is_over(view))?;
        view.is_playing(seat).then(|| &view.seats()[seat.index()])
    }

    fn is_holder(self, id: MemberId, seat: Seat) -> bool {
        self.evening.holder(seat).is_some_and(|holder| holder.id == id)
    }

    /// Whether this is a person who is waiting for the next game.
    fn is_free(self, id: MemberId) -> bool {
        let is_waiting = |it: &Member| it.is_listed && it.is_person() && it.seat.is_none();
        self.evening.member(id).is_some_and(is_waiting) && self.evening.seat_played_by(id).is_none()
    }

    /// Who made this seat's pick in the open round, if it has one.
    fn picker(self, seat: Seat) -> Option<MemberId> {
        let view = self.view?.showdown()?;
        credit::picker(self.evening, view, seat, view.history().len())
    }
}
