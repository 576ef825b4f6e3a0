use std::ops::RangeInclusive;

use game_logic::{Condition, Outcome, Seat, Status, Turn, View};

use super::timeline;

/// The first few are given whoever earned them. The rest go only to somebody who has none yet.
const AWARDS: RangeInclusive<usize> = 3..=6;

/// Something to be best at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feat {
    TurnsUndead,
    Misses,
    TimesTargeted,
    Kills,
    Forfeits,
    Dodges,
    Hits,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Award {
    pub feat: Feat,
    /// Everyone who tied for it. Never empty.
    pub winners: Vec<Seat>,
    pub count: u32,
}

/// Awards, spread over as many players as earned one.
pub fn awards(view: &View) -> Vec<Award> {
    let mut earned: Vec<Award> =
        Feat::BEST_STORIES_FIRST.iter().filter_map(|feat| feat.award(view)).collect();
    let mut given: Vec<Award> = Vec::new();
    while given.len() < *AWARDS.end() {
        let has_an_award = |seat| given.iter().any(|award| award.winners.contains(seat));
        let staleness = |&index: &usize| {
            let winners = &earned[index].winners;
            (winners.iter().all(has_an_award), winners.len())
        };
        let is_wanted = |index: &usize| given.len() < *AWARDS.start() || !staleness(index).0;
        let Some(freshest) = (0..earned.len()).min_by_key(staleness).filter(is_wanted) else {
            break;
        };
        given.push(earned.remove(freshest));
    }
    given
}

impl Feat {
    const BEST_STORIES_FIRST: [Self; 7] = [
        Self::TurnsUndead,
        Self::Misses,
        Self::TimesTargeted,
        Self::Kills,
        Self::Forfeits,
        Self::Dodges,
        Self::Hits,
    ];

    fn award(self, view: &View) -> Option<Award> {
        let counts: Vec<_> =
            view.seats().iter().map(|seat| (seat.seat(), self.count(view, seat.seat()))).collect();
        let best = counts.iter().map(|&(_, count)| count).max().filter(|&best| best > 0)?;
        let leaders = counts.iter().filter(|&&(_, count)| count == best);
        Some(Award { feat: self, winners: leaders.map(|&(seat, _)| seat).collect(), count: best })
    }

    fn count(self, view: &View, seat: Seat) -> u32 {
        let turns = |counts: &dyn Fn(&Turn) -> bool| {
            view.turns().filter(|turn| counts(turn)).count() as u32
        };
        match self {
            Self::TurnsUndead => {
                let undead = timeline(view, seat)
                    .into_iter()
                    .find(|period| period.status == Status::Seated(Condition::Zombie));
                undead.map_or(0, |period| period.until - period.from)
            }
            Self::Misses => turns(&|turn| turn.attacker == seat && turn.outcome == Outcome::Miss),
            Self::TimesTargeted => {
                turns(&|turn| turn.target == seat && turn.outcome != Outcome::Forfeit)
            }
            Self::Kills => view[seat].kills().into(),
            Self::Forfeits => {
                turns(&|turn| turn.attacker == seat && turn.outcome == Outcome::Forfeit)
            }
            Self::Dodges => turns(&|turn| turn.target == seat && turn.outcome == Outcome::Miss),
            Self::Hits => turns(&|turn| {
                turn.attacker == seat && !matches!(turn.outcome, Outcome::Miss | Outcome::Forfeit)
            }),
        }
    }
}
