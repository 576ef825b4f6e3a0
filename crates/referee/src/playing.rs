//! The ways that a game moves on. Each ends in `record`, so no win can go uncounted or be counted
//! twice.

use game_logic::{
    Action, PublicView, Seat,
    showdown::{Pick, Showdown, ShowdownError, ShowdownEvent},
};

use crate::{ByKind, Change, Declined, Ending, Referee, Step, Venue};

impl Referee {
    /// A Showdown has no attacks or turns, but is left and handed over like any game.
    pub(crate) fn play(&mut self, action: Action) -> Result<Vec<Change>, Declined> {
        let step = match self.game.as_mut().ok_or(Declined::Late)? {
            ByKind::Turns(game) => Step::of_turns(&game.play(game.view().moment(), action)?),
            ByKind::Showdown(game) => step(match action {
                Action::Leave(seat) => game.leave(seat),
                Action::HandOver(seat, personality) => game.hand_over(seat, personality),
                Action::TakeBack(seat) => game.take_back(seat),
                Action::Attack(_) | Action::Punch(..) | Action::DozeOff(_) => {
                    return Err(Declined::NotAllowed);
                }
            })?,
        };
        Ok(self.record(step))
    }

    /// The last pick that the round was waiting for closes it, unless one device is being passed round.
    pub(crate) fn pick(
        &mut self,
        seat: Seat,
        pick: Pick,
        venue: &Venue,
    ) -> Result<Vec<Change>, Declined> {
        let game = self.showdown()?;
        let event = game.pick(game.view().moment(), seat, pick).map_err(|_| Declined::Late)?;
        let first = event.map(|event| Step::Showdown(event.step()));
        let is_last = game.view().awaited().next().is_none();
        let mut changes = first.map_or(vec![Change::Repicked], |step| self.record(step));
        if is_last && !self.situation(venue).waits_to_be_shown() {
            changes.extend(self.close_round()?);
        }
        Ok(changes)
    }

    /// Plays the computer whose turn it is, or closes a round that waits for no person.
    pub(crate) fn play_computers(&mut self) -> Result<Vec<Change>, Declined> {
        match self.game.as_ref().ok_or(Declined::Late)? {
            ByKind::Turns(game) => self.play(game.computer_move().ok_or(Declined::Late)?),
            ByKind::Showdown(game) if game.view().awaited().next().is_some() => Err(Declined::Late),
            ByKind::Showdown(_) => self.close_round(),
        }
    }

    pub(crate) fn close_round(&mut self) -> Result<Vec<Change>, Declined> {
        let occasion = self.occasion;
        let game = self.showdown()?;
        let moment = game.view().moment();
        let closed = step(game.close_or(moment, |view, seat| occasion.habitual_pick(view, seat)))?;
        Ok(self.record(closed))
    }

    fn showdown(&mut self) -> Result<&mut Showdown, Declined> {
        self.game.as_mut().and_then(|game| game.as_mut().showdown()).ok_or(Declined::NotAllowed)
    }

    fn record(&mut self, step: Step) -> Vec<Change> {
        let mut changes = vec![Change::Played(step)];
        if let Some(view) = self.view().filter(|&view| self.occasion.is_over(view)) {
            let ending = Ending::of(&self.evening, view);
            // The Daily's results are kept by the day.
            if self.occasion.day().is_none() {
                self.evening.count(&ending.winners);
            }
            changes.push(Change::Finished(ending));
        }
        changes
    }
}

fn step(played: Result<&ShowdownEvent, ShowdownError>) -> Result<Step, Declined> {
    played.map(|event| Step::Showdown(event.step())).map_err(|_| Declined::Late)
}
