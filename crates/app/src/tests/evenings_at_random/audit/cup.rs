//! Every device's standings equal the points that the audit counts from the public rounds.

use std::collections::BTreeMap;

use game_logic::{
    GameId, PublicView, Seat,
    showdown::{Move, Pick, Round},
};
use referee::{MemberId, Standings};

use super::{Audit, Situation, whole_table};
use crate::{AnyTable, Page, RoundTable};

type Points = BTreeMap<MemberId, u32>;

#[derive(Default)]
pub(super) struct CupCount {
    /// Of everyone who has had a seat or has scored, before the present game.
    before: Points,
    seated: Vec<MemberId>,
    present: Points,
    /// The totals at each point of each game: its id, its rounds, and whether it was over.
    known: Vec<((GameId, u32, bool), Points)>,
}

/// What a pick is worth, from the rules as they are written.
fn worth(table: &RoundTable, round: &Round, seat: Seat, pick: Pick) -> u32 {
    let is_read = |other: Seat| match (pick, round.thrown(other)) {
        (Pick::Smash(on), Some(Move::Jab)) | (Pick::Jab(on), Some(Move::Counter)) => on == other,
        (Pick::Guess(on, guessed), Some(thrown)) => (on, guessed) == (other, thrown),
        (Pick::Counter, _) => round.picks[other.index()] == Some(Pick::Smash(seat)),
        _ => false,
    };
    let value = |other| 1 + u32::from([table.bounty(), table.quarry(seat)].contains(&Some(other)));
    table
        .seats()
        .iter()
        .map(|it| it.seat())
        .filter(|&other| is_read(other))
        .map(value)
        .max()
        .unwrap_or(0)
}

fn stage(table: &AnyTable) -> Option<(GameId, u32, bool)> {
    Some((table.id(), table.borrowed().showdown()?.rounds_played(), table.winner().is_some()))
}

impl CupCount {
    pub fn score_pick(
        &mut self,
        table: &RoundTable,
        round: &Round,
        seat: Seat,
        pick: Pick,
        member: MemberId,
    ) {
        *self.present.entry(member).or_default() += worth(table, round, seat, pick);
    }

    pub fn score_win(&mut self, member: MemberId) {
        *self.present.entry(member).or_default() += 5;
    }

    fn totals(&self) -> Points {
        let mut totals = self.before.clone();
        self.present.iter().for_each(|(&id, points)| *totals.entry(id).or_default() += points);
        totals
    }
}

impl Audit {
    pub(super) fn begin_cup_game(&mut self, last: Option<&AnyTable>, table: &AnyTable) {
        let count = &mut self.cup;
        match table.standings().map(|it| it.game_number()) {
            None | Some(1) => (count.before, count.seated) = Default::default(),
            Some(_) if last.is_some_and(|it| it.winner().is_some()) => {
                count.before = count.totals();
            }
            Some(_) => self.met.extend([Situation::CupGameReplayed]),
        }
        count.present.clear();
        let holders =
            table.seats().iter().filter_map(|it| table.evening().holder(it.seat())).map(|it| it.id);
        let (known, new): (Vec<_>, Vec<_>) = holders.partition(|id| count.seated.contains(id));
        let last = known.iter().map(|id| count.before[id]).min().unwrap_or(0);
        for &id in &new {
            let points = count.before.entry(id).or_default();
            *points = last.max(*points);
        }
        count.seated.extend(&new);
        self.meet(Situation::CupLatecomer, last > 0 && !new.is_empty());
    }

    /// Notes the host's table, if the audit has followed its Cup from the start.
    pub(super) fn note_cup(&mut self, table: &AnyTable) {
        if let Some((stage, standings)) = stage(table).zip(table.standings()) {
            self.cup.known.retain(|(other, _)| *other != stage);
            self.cup.known.push((stage, self.cup.totals()));
            self.meet(Situation::Champion, standings.is_final);
            self.meet(Situation::PairWins, table.winners().len() == 2);
        }
    }

    pub(super) fn check_cup(&mut self, page: &Page) {
        let Some(table) = whole_table(page) else { return };
        let Some(Standings { rows, .. }) = table.standings() else { return };
        let Some((_, totals)) = self.cup.known.iter().rfind(|(it, _)| Some(*it) == stage(&table))
        else {
            return;
        };
        // Between games, whoever has yet to have a seat is shown where they will start.
        let is_settled = |id| {
            table.winner().is_none()
                || table.evening().member(id).is_some_and(|it| it.seat.is_some())
        };
        for row in rows.iter().filter(|row| is_settled(row.member.id)) {
            assert_eq!(
                row.score.points,
                totals.get(&row.member.id).copied().unwrap_or(0),
                "{:?}",
                row.member
            );
        }
        let has_points = rows.iter().any(|row| row.score.points > 0);
        self.meet(
            Situation::GuestsStandings,
            has_points && page.room.as_ref().is_some_and(|it| !it.is_host()),
        );
    }
}
