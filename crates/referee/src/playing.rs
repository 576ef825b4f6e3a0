//! The ways that a game moves on. Each ends in `record`, so no win can go uncounted or be counted
//! twice.

use game_logic::{
    Action, PublicView, Seat,
    showdown::{Pick, Showdown, ShowdownError, ShowdownEvent},
};

use crate::{ByKind, Change, Declined, Ending, Referee, Step};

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

    /// The last pick that the round was waiting for closes it.
    pub(crate) fn pick(&mut self, seat: Seat, pick: Pick) -> Result<Vec<Change>, Declined> {
        let game = self.showdown()?;
        let event = game.pick(game.view().moment(), seat, pick).map_err(|_| Declined::Late)?;
        let first = event.map(|event| Step::Showdown(event.step()));
        let is_last = game.view().awaited().next().is_none();
        let mut changes = first.map_or(vec![Change::Repicked], |step| self.record(step));
        if is_last {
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
        let game = self.showdown()?;
        let closed = step(game.close(game.view().moment()))?;
        Ok(self.record(closed))
    }

    fn showdown(&mut self) -> Result<&mut Showdown, Declined> {
        self.game.as_mut().and_then(|game| game.as_mut().showdown()).ok_or(Declined::NotAllowed)
    }

    fn record(&mut self, step: Step) -> Vec<Change> {
        let mut changes = vec![Change::Played(step)];
        let view = self.game.as_ref().map(|game| game.view());
        if let Some((view, seat)) = view.and_then(|view| Some((view, view.winner()?))) {
            let plays_it = view.seats()[seat.index()].computer();
            let winner = self.evening.members.iter_mut().find(|member| {
                member.seat == Some(seat)
                    && member.cover.is_none()
                    && member.entrant.computer == plays_it
            });
            let credited = winner.map(|winner| {
                winner.wins = winner.wins.saturating_add(1);
                seat
            });
            self.evening.games = self.evening.games.saturating_add(1);
            let absent = self.evening.members.iter().filter(|it| it.played_by() != it.id);
            let substituted = absent.filter_map(|member| member.seat).collect();
            let ending = Ending { view: view.owned(), credited, substituted };
            changes.push(Change::Finished(Box::new(ending)));
        }
        changes
    }
}

fn step(played: Result<&ShowdownEvent, ShowdownError>) -> Result<Step, Declined> {
    played.map(|event| Step::Showdown(event.step())).map_err(|_| Declined::Late)
}
