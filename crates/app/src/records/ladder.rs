//! How far up the solo ladder this device has got. The rungs are in the `ladder` crate.

use ladder::RUNGS;
use referee::Ending;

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
    /// The one above the highest that has been won, or else the lowest that has not, or the top one.
    pub fn next_rung(&self) -> usize {
        let above = self.0.iter().rposition(|rung| rung.is_won).map(|highest| highest + 1);
        let lowest = self.0.iter().position(|rung| !rung.is_won);
        above.filter(|&rung| rung < RUNGS.len()).or(lowest).unwrap_or(RUNGS.len() - 1)
    }

    /// A rung that has been tried stays open, whatever is put below it.
    pub fn is_reached(&self, rung: usize) -> bool {
        let is_open =
            |it: &Progress| it.is_won || it.tries > 0 || rung == 0 || self.0[rung - 1].is_won;
        self.0.get(rung).is_some_and(is_open)
    }

    /// Where to go after winning this one, unless that was the top and all are won.
    pub fn after(&self, rung: usize) -> Option<usize> {
        Some(rung + 1)
            .filter(|&next| next < RUNGS.len())
            .or(self.0.iter().position(|it| !it.is_won))
    }

    pub fn rungs_won(&self) -> usize {
        self.0.iter().filter(|rung| rung.is_won).count()
    }

    pub fn tries(&self) -> u32 {
        self.0.iter().fold(0, |sum, rung| sum.saturating_add(rung.tries))
    }

    /// A try counts as its game starts, so that giving up is a try too.
    pub(crate) fn count_try(&mut self, rung: usize) {
        let progress = &mut self.0[rung];
        progress.tries = progress.tries.saturating_add((!progress.is_won).into());
    }

    /// An opponent who left, as one could in a stored game, was not beaten.
    pub(super) fn count(&mut self, rung: usize, ending: &Ending) {
        let has_won = ending.people.iter().any(|(person, _)| ending.winners.contains(&person.id));
        self.0[rung].is_won |= has_won && ending.is_complete;
    }
}
