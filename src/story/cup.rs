//! What is worth telling of a finished Cup.

use game_logic::showdown::Twist;
use referee::{Member, Standings};

/// With more who tie for it, nobody stood out.
const MOST_BEST_READERS: usize = 3;

#[derive(Debug, PartialEq)]
pub enum Highlight<'a> {
    /// By this many points at worst, between two games.
    Comeback(&'a Member, u32),
    LedThroughout(&'a Member),
    TieBreak,
    /// With this many reads.
    BestReaders(Vec<&'a Member>, u32),
    UnbeatenPair([&'a Member; 2]),
}

pub fn highlights(standings: &Standings) -> Vec<Highlight<'_>> {
    let Standings { cup, rows, .. } = standings;
    let members = || rows.iter().map(|row| &row.member);
    let mut told = Vec::new();

    if let [champion] = standings.champions()[..] {
        let gap = |games| {
            let points = |member: &Member| cup.score_after(games, member.id).points;
            members().map(points).max().unwrap_or(0) - points(champion)
        };
        told.push(match (1..cup.games.len()).map(gap).max() {
            Some(gap @ 1..) => Highlight::Comeback(champion, gap),
            _ => Highlight::LedThroughout(champion),
        });
        let is_level =
            matches!(&rows[..], [first, second, ..] if first.score.points == second.score.points);
        told.extend(is_level.then_some(Highlight::TieBreak));
    }

    let reads = |member: &Member| {
        cup.hauls(cup.games.len(), member.id).fold(0_u32, |sum, it| sum.saturating_add(it.reads))
    };
    let most = members().map(reads).max().unwrap_or(0);
    let readers: Vec<_> = members().filter(|&member| reads(member) == most).collect();
    if most > 0 && readers.len() <= MOST_BEST_READERS {
        told.push(Highlight::BestReaders(readers, most));
    }

    if let Some(game) = cup.games.iter().find(|game| game.twist == Some(Twist::Partners)) {
        let winners: Vec<_> = members().filter(|member| game.haul(member.id).has_won).collect();
        told.extend(winners.try_into().map(Highlight::UnbeatenPair));
    }
    told
}

#[cfg(test)]
mod tests {
    use game_logic::{Entrant, Name, UnicodeTables, showdown::CupLength};
    use referee::{Cup, CupGame, CupId, Evening, Haul, MemberId};

    use super::*;

    /// Each game has the reads of members 0, 1 and 2, and its winners.
    fn finished(games: [(Option<Twist>, [u32; 3], &[u32]); 3]) -> Standings {
        let member = |id| {
            Member::new(MemberId(id), Entrant::new(Name::new("A", &UnicodeTables).unwrap()).into())
        };
        let game = |(twist, reads, winners): (_, [u32; 3], &[u32])| {
            let haul = |(id, reads)| {
                let has_won = winners.contains(&id);
                Haul {
                    member: MemberId(id),
                    reads,
                    points: reads + 5 * u32::from(has_won),
                    has_won,
                }
            };
            CupGame { twist, hauls: (0..).zip(reads).map(haul).collect() }
        };
        let cup = Cup { games: games.map(game).into(), ..Cup::new(CupId(0), CupLength::Three) };
        let evening =
            Evening { members: (0..3).map(member).collect(), cup: Some(cup), ..Evening::default() };
        Standings { is_final: true, ..Standings::of(&evening, None).unwrap() }
    }

    #[test]
    fn a_comeback_the_best_reader_and_the_winning_pair_are_told() {
        let cup = finished([
            (None, [1, 2, 4], &[1]),
            (Some(Twist::Partners), [3, 0, 1], &[0, 2]),
            (None, [1, 0, 1], &[0]),
        ]);
        let [first, second, _] = [0, 1, 2].map(|row| &cup.rows[row].member);
        assert_eq!([first.id, second.id], [MemberId(0), MemberId(2)]);
        let expected = [
            Highlight::Comeback(first, 6),
            Highlight::BestReaders(vec![second], 6),
            Highlight::UnbeatenPair([first, second]),
        ];
        assert_eq!(highlights(&cup), expected);
    }

    #[test]
    fn a_champion_who_was_never_behind_led_throughout_and_may_need_the_tie_break() {
        let cup =
            finished([(None, [0, 0, 0], &[0]), (None, [0, 0, 1], &[0]), (None, [0, 5, 0], &[1])]);
        assert_eq!(
            highlights(&cup)[..2],
            [Highlight::LedThroughout(&cup.rows[0].member), Highlight::TieBreak]
        );
    }
}
