use game_logic::{Condition, Outcome, Seat, Status, Turn, View};

use super::timeline;

const AWARDS: usize = 3;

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

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Award {
    pub feat: Feat,
    pub seat: Seat,
    pub count: u32,
    pub is_tied: bool,
}

/// Up to three awards, spread over as many players as earned one.
pub fn awards(view: &View) -> Vec<Award> {
    let mut earned: Vec<Award> =
        Feat::BEST_STORIES_FIRST.iter().flat_map(|feat| feat.leaders(view)).collect();
    let mut given: Vec<Award> = Vec::new();
    while given.len() < AWARDS {
        let is_second_helping = |award: &Award| given.iter().any(|other| other.seat == award.seat);
        let Some(&award) =
            earned.iter().min_by_key(|award| (is_second_helping(award), award.is_tied))
        else {
            break;
        };
        earned.retain(|other| other.feat != award.feat);
        given.push(award);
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

    fn leaders(self, view: &View) -> Vec<Award> {
        let counts: Vec<_> =
            view.seats().iter().map(|seat| (seat.seat(), self.count(view, seat.seat()))).collect();
        let best = counts.iter().map(|&(_, count)| count).max().unwrap_or(0);
        let leaders = counts.iter().filter(|&&(_, count)| count == best && best > 0);
        let is_tied = leaders.clone().count() > 1;
        leaders.map(|&(seat, count)| Award { feat: self, seat, count, is_tied }).collect()
    }

    fn count(self, view: &View, seat: Seat) -> u32 {
        let turns = |counts: &dyn Fn(&Turn) -> bool| {
            view.turns().filter(|turn| counts(turn)).count() as u32
        };
        match self {
            Self::TurnsUndead => {
                let undead = timeline(view, seat)
                    .into_iter()
                    .find(|spell| spell.status == Status::Seated(Condition::Zombie));
                undead.map_or(0, |spell| spell.until - spell.from)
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
