//! Seats that somebody else plays, and their return.

use game_logic::{Action, Seat};

use crate::{Asker, Change, Cover, Declined, MemberId, Referee};

impl Referee {
    /// Plays an action, and notes whether it puts a computer in a seat unasked.
    pub(crate) fn act(&mut self, asker: Asker, action: Action) -> Result<Vec<Change>, Declined> {
        let mut changes = self.play(action)?;
        let (seat, cover) = match action {
            Action::HandOver(seat, _) => (seat, Some(Cover::Computer)),
            Action::TakeBack(seat) => (seat, None),
            Action::Attack(_) | Action::Punch(..) | Action::Leave(_) | Action::DozeOff(_) => {
                return Ok(changes);
            }
        };
        let holder = self.evening.members.iter_mut().find(|member| member.seat == Some(seat));
        if let Some(holder) = holder.filter(|holder| holder.played_by() == holder.id) {
            holder.cover = cover
                .filter(|_| asker != Asker::Guest(holder.id) && asker != Asker::Captain(holder.id));
            changes.push(Change::Arranged);
        }
        Ok(changes)
    }

    /// A member's phone is in touch again, so a computer that was covering for them stands up.
    /// Somebody who handed over by choice has to ask.
    pub fn welcome_back(&mut self, id: MemberId) -> Vec<Change> {
        let covered = self.evening.member(id).filter(|it| it.cover == Some(Cover::Computer));
        let seat = covered.and_then(|member| member.seat);
        seat.and_then(|seat| self.act(Asker::Host, Action::TakeBack(seat)).ok()).unwrap_or_default()
    }

    /// Both keep their own name and wins.
    pub(crate) fn give_seat(&mut self, seat: Seat, to: MemberId) -> Result<Vec<Change>, Declined> {
        let is_free = self.evening.seat_played_by(to).is_none()
            && self
                .evening
                .member(to)
                .is_some_and(|it| it.is_listed && it.is_person() && it.seat.is_none());
        let holder = self.evening.member_at(seat).filter(|holder| is_free && holder.is_person());
        let holder = holder.ok_or(Declined::NotAllowed)?.id;
        self.view().filter(|view| view.is_playing(seat)).ok_or(Declined::Late)?;
        // Refused unless a computer has the seat.
        let mut changes = self.play(Action::TakeBack(seat)).unwrap_or_default();
        if let Some(holder) = self.evening.member_mut(holder) {
            holder.cover = Some(Cover::Person(to));
        }
        changes.push(Change::Arranged);
        Ok(changes)
    }
}
