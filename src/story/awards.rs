use std::ops::RangeInclusive;

use game_logic::{
    Condition, Outcome, PublicView, Seat, Status, Turn,
    showdown::{Round, ShowdownView, Strike},
};
use referee::{AnyView, ByKind};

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
    Reads,
    Catches,
    Guesses,
    Foils,
    TimesRead,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Award {
    pub feat: Feat,
    /// Everyone who tied for it. Never empty.
    pub winners: Vec<Seat>,
    pub count: u32,
}

/// Awards, spread over as many players as earned one.
pub fn awards(view: AnyView) -> Vec<Award> {
    let mut earned: Vec<Award> =
        Feat::all(view).iter().filter_map(|feat| feat.award(view)).collect();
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
    /// The best stories come first. A Showdown's are for reading people, and none is for luck.
    const fn all(view: AnyView) -> &'static [Self] {
        use Feat::*;
        match view {
            ByKind::Turns(_) => {
                &[TurnsUndead, Misses, TimesTargeted, Kills, Forfeits, Dodges, Hits]
            }
            ByKind::Showdown(_) => &[Reads, Catches, Guesses, Foils, TimesRead],
        }
    }

    /// One of anything is no feat, and nor is what everybody did.
    fn award(self, view: AnyView) -> Option<Award> {
        let counts: Vec<_> =
            view.seats().iter().map(|seat| (seat.seat(), self.count(view, seat.seat()))).collect();
        let best = counts.iter().map(|&(_, count)| count).max().filter(|&best| best > 1)?;
        let leaders = counts.iter().filter(|&&(_, count)| count == best);
        let winners: Vec<_> = leaders.map(|&(seat, _)| seat).collect();
        let is_forced = counts.len() == 2 && self == Self::TimesTargeted;
        (winners.len() < counts.len() && !is_forced).then_some(Award {
            feat: self,
            winners,
            count: best,
        })
    }

    fn count(self, view: AnyView, seat: Seat) -> u32 {
        let turns = |counts: &dyn Fn(&Turn) -> bool| {
            view.turns().map_or(0, |view| view.turns().filter(|turn| counts(turn)).count()) as u32
        };
        let rounds = || view.showdown().into_iter().flat_map(ShowdownView::rounds);
        let strikes = |counts: &dyn Fn(&Round, Strike) -> bool| {
            rounds()
                .map(|round| round.strikes.iter().filter(|&&it| counts(round, it)).count() as u32)
                .sum()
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
            Self::Kills => view.seats()[seat.index()].kills().into(),
            Self::Forfeits => {
                turns(&|turn| turn.attacker == seat && turn.outcome == Outcome::Forfeit)
            }
            Self::Dodges => turns(&|turn| turn.target == seat && turn.outcome == Outcome::Miss),
            Self::Hits => turns(&|turn| {
                turn.attacker == seat && !matches!(turn.outcome, Outcome::Miss | Outcome::Forfeit)
            }),
            Self::Reads => strikes(&|round, it| read(round, it).is_some_and(|[by, _]| by == seat)),
            Self::TimesRead => {
                strikes(&|round, it| read(round, it).is_some_and(|[_, on]| on == seat))
            }
            Self::Catches => {
                strikes(&|_, it| matches!(it, Strike::CameBack { from, .. } if from == seat))
            }
            Self::Foils => strikes(&|_, it| match it {
                Strike::CameBack { from: by, .. } | Strike::Bounced { off: by, .. } => by == seat,
                _ => false,
            }),
            Self::Guesses => strikes(&|round, it| match it {
                Strike::Spooked(victim) => round.spookers(victim).any(|ghost| ghost == seat),
                _ => false,
            }),
        }
    }
}

/// The attacker and the target, if the attack was the one that beats the target's move.
fn read(round: &Round, strike: Strike) -> Option<[Seat; 2]> {
    let Strike::Heavy { by, on } = strike else { return None };
    (round.thrown(by)?.beats() == round.thrown(on)?).then_some([by, on])
}
