//! Checks each step against a view before the view takes it.

use super::{
    Fate, Pick, Reveal, ShowdownError, ShowdownEvent, ShowdownStep, ShowdownView, Strike,
    strike::{strikes, victims},
};
use crate::{Condition, Decay, Outcome, Seat};

impl ShowdownView {
    /// Follows a game that is played elsewhere by one step.
    ///
    /// # Errors
    ///
    /// If the step is against the rules. A view has no health, so it cannot tell whether the rolls
    /// could deal that much damage.
    pub fn follow(&mut self, step: ShowdownStep) -> Result<&ShowdownEvent, ShowdownError> {
        let require =
            |holds: bool, seat| holds.then_some(()).ok_or(ShowdownError::WrongPlayer(seat));
        let event = match step {
            ShowdownStep::Picked(seat) => {
                require(self.present(seat)?.computer.is_none() && !self.has_open_pick(seat), seat)?;
                self.marks[seat.index()].has_picked = true;
                ShowdownEvent::Picked(seat)
            }
            ShowdownStep::Round(reveal) => {
                self.check_picks(&reveal.picks)?;
                let strikes = strikes(&reveal.picks);
                let fates = self.reported_fates(&strikes, &reveal)?;
                return Ok(self.close(reveal.picks, strikes, fates, reveal.photo_finish));
            }
            ShowdownStep::Left(seat, handed_back) => {
                let could_be_aimed_at = self.present(seat)?.is_in_play();
                let had_aimed =
                    |&other: &Seat| could_be_aimed_at && other != seat && self.has_open_pick(other);
                if !handed_back.iter().all(had_aimed) || !handed_back.is_sorted_by(|a, b| a < b) {
                    return Err(ShowdownError::Impossible);
                }
                for other in handed_back.iter().chain([&seat]) {
                    self.marks[other.index()].has_picked = false;
                }
                self.seats[seat.index()].has_left = true;
                self.settle();
                ShowdownEvent::Left { seat, handed_back }
            }
            ShowdownStep::HandedOver(seat, personality) => {
                require(self.present(seat)?.computer.is_none(), seat)?;
                self.seats[seat.index()].computer = Some(personality);
                ShowdownEvent::HandedOver(seat, personality)
            }
            ShowdownStep::TookBack(seat) => {
                require(self.present(seat)?.is_handed_over(), seat)?;
                self.seats[seat.index()].computer = None;
                ShowdownEvent::TookBack(seat)
            }
        };
        Ok(self.history.push_mut(event))
    }

    /// Everyone in play must have one, and each must be legal.
    pub(super) fn check_picks(&self, picks: &[Option<Pick>]) -> Result<(), ShowdownError> {
        if self.winner.is_some() {
            return Err(ShowdownError::GameOver);
        } else if picks.len() != self.seats.len() {
            return Err(ShowdownError::Impossible);
        }
        self.seats.iter().zip(picks).try_for_each(|(it, pick)| match *pick {
            Some(Pick::NoGuess) => Err(ShowdownError::BadPick(it.seat)),
            Some(pick) => self.check(it.seat, pick),
            None if it.is_in_play() => Err(ShowdownError::BadPick(it.seat)),
            None => Ok(()),
        })
    }

    fn reported_fates(
        &self,
        strikes: &[Strike],
        reveal: &Reveal,
    ) -> Result<Vec<Fate>, ShowdownError> {
        let victims = victims(strikes).iter();
        let fates: Vec<_> = (victims.clone().zip(&reveal.results))
            .map(|(seat, &(outcome, after, decay))| Fate {
                seat,
                outcome,
                before: self[seat].condition,
                after,
                decay_before: self[seat].decay,
                // Every zombie has one, and it never gets better.
                decay_after: decay
                    .max(self[seat].decay)
                    .max(Some(Decay::Fresh))
                    .filter(|_| after == Condition::Zombie),
            })
            .collect();
        let is_possible = |&Fate { outcome, before, after, .. }: &Fate| match outcome {
            Outcome::Hit => after == before || (after > before && after.is_alive()),
            Outcome::Killed => before.is_alive() && after == Condition::Dead,
            Outcome::Turned => before.is_alive() && after == Condition::Zombie,
            Outcome::Destroyed => after == Condition::Dead,
            Outcome::Miss | Outcome::Forfeit => false,
        };
        let falls = |seat| fates.iter().any(|fate| fate.seat == seat && fate.outcome.is_kill());
        let standing = || self.in_play().filter(|&seat| !falls(seat));
        let barely_stands = |seat| {
            let is_barely = |fate: &Fate| fate.after == fate.before.max(Condition::Critical);
            standing().eq([seat]) && fates.iter().any(|fate| fate.seat == seat && is_barely(fate))
        };
        let is_sound = victims.count() == reveal.results.len()
            && fates.iter().all(is_possible)
            && standing().next().is_some()
            && reveal.photo_finish.is_none_or(barely_stands);
        is_sound.then_some(fates).ok_or(ShowdownError::Impossible)
    }
}
