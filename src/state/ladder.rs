//! How far up the solo ladder this device has got. The rungs are in the `ladder` crate.

use game_logic::{Entrant, Name, PublicView, Rules, Status, Unicode};
use ladder::RUNGS;
use referee::{Character, Ending};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Progress {
    /// Games started, up to and including the first win.
    pub tries: u32,
    pub is_won: bool,
}

/// One [`Progress`] for each rung, from the bottom.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ladder(pub [Progress; RUNGS.len()]);

impl Ladder {
    /// The lowest rung that has not been won, or the top one.
    pub fn next_rung(&self) -> usize {
        self.0.iter().position(|rung| !rung.is_won).unwrap_or(RUNGS.len() - 1)
    }

    pub fn is_reached(&self, rung: usize) -> bool {
        rung <= self.next_rung() || self.0.get(rung).is_some_and(|rung| rung.is_won)
    }

    pub fn rungs_won(&self) -> usize {
        self.0.iter().filter(|rung| rung.is_won).count()
    }

    pub fn tries(&self) -> u32 {
        self.0.iter().fold(0, |sum, rung| sum.saturating_add(rung.tries))
    }

    /// Counts a try as its game starts, so that giving up is a try too.
    pub(super) fn attempt(
        &mut self,
        rung: usize,
        unicode: &dyn Unicode,
    ) -> Option<(Vec<Entrant>, Rules)> {
        let setup = setup(rung, unicode).filter(|_| self.is_reached(rung))?;
        let progress = &mut self.0[rung];
        progress.tries = progress.tries.saturating_add((!progress.is_won).into());
        Some(setup)
    }

    /// Counts a finished try. An opponent who left, as one could in a stored game, was not beaten.
    pub(super) fn count(&mut self, rung: usize, Ending { view, credited, .. }: &Ending) {
        let is_fair = view.seats().iter().all(|seat| seat.status() != Status::Left);
        self.0[rung].is_won |=
            is_fair && credited.is_some_and(|seat| view.seats()[seat.index()].computer().is_none());
    }
}

fn setup(rung: usize, unicode: &dyn Unicode) -> Option<(Vec<Entrant>, Rules)> {
    let rung = RUNGS.get(rung)?;
    let mut entrants = vec![
        Entrant::new(Name::new(Character::SOLO_NAME, unicode).ok()?)
            .with_character(Character::SOLO.0),
    ];
    for opponent in rung.opponents {
        let name = Name::new(&Character(opponent.character).stored_name(), unicode).ok()?;
        entrants.push(
            Entrant::new(name)
                .with_character(opponent.character)
                .with_computer(Some(opponent.personality)),
        );
    }
    Some((entrants, rung.rules))
}
