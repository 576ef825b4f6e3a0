//! Kills and wins go to whoever made the moves.

use std::collections::{BTreeMap, BTreeSet};

use game_logic::Seat;
use referee::{Evening, EveningId, Member, MemberId};

use super::{Audit, Situation};
use crate::{AnyTable, Page};

#[derive(Default)]
pub(super) struct Credit {
    evening: EveningId,
    games: u32,
    wins: BTreeMap<MemberId, u32>,
    game: GameCredit,
}

#[derive(Default)]
struct GameCredit {
    /// By a person's name, as the hall of fame has them.
    kills: BTreeMap<String, u32>,
    last_movers: BTreeMap<Seat, MemberId>,
    /// The seats whose latest move was a stand-in's.
    stood_in: Vec<Seat>,
    /// Who made each pick of the open round.
    pickers: BTreeMap<Seat, Member>,
}

pub(super) enum Mover<'a> {
    Member(&'a Member),
    StandIn,
    Clock,
}

impl Credit {
    pub fn begin_game(&mut self) {
        self.game = GameCredit::default();
    }

    pub const fn pickers(&mut self) -> &mut BTreeMap<Seat, Member> {
        &mut self.game.pickers
    }
}

impl Audit {
    pub(super) fn credit_move(&mut self, seat: Seat, mover: &Mover, kills: usize) {
        let game = &mut self.credit.game;
        game.stood_in.retain(|&other| other != seat);
        match *mover {
            Mover::Member(member) => {
                game.last_movers.insert(seat, member.id);
                if member.is_person() && kills > 0 {
                    *game.kills.entry(member.entrant.name.as_str().to_owned()).or_default() +=
                        kills as u32;
                    self.meet(Situation::SubstitutesKill, member.seat != Some(seat));
                }
            }
            Mover::StandIn => game.stood_in.push(seat),
            Mover::Clock => {}
        }
    }

    pub(super) fn check_ending(&mut self, before: &Page, page: &Page, table: &AnyTable) {
        let Credit { games, wins, game, .. } = &mut self.credit;
        let winner = |seat: Seat| {
            let is_handed_over = table[seat].is_handed_over();
            let sitter = table.evening().player(seat).map(|it| it.id).filter(|_| !is_handed_over);
            let is_stand_ins = is_handed_over && game.stood_in.contains(&seat);
            game.last_movers.get(&seat).copied().or(sitter).filter(|_| !is_stand_ins)
        };
        let winners: BTreeSet<_> = table.winners().into_iter().filter_map(winner).collect();
        *games += 1;
        for &id in &winners {
            *wins.entry(id).or_default() += 1;
            self.cup.score_win(id);
        }

        let mut kills = BTreeMap::new();
        for row in page.records.hall_of_fame.players() {
            let earlier =
                before.records.hall_of_fame.players().iter().find(|it| it.name == row.name);
            let (earlier_kills, earlier_wins) = earlier.map_or((0, 0), |it| (it.kills, it.won));
            kills.extend(
                (row.kills > earlier_kills).then(|| (row.name.clone(), row.kills - earlier_kills)),
            );
            let has_won = winners
                .iter()
                .filter_map(|&id| table.evening().member(id))
                .any(|it| it.is_person() && it.entrant.name.as_str() == row.name);
            assert_eq!(row.won - earlier_wins, u32::from(has_won), "{}'s wins", row.name);
        }
        assert_eq!(kills, game.kills, "each kill is its maker's");
        self.meet(Situation::StandInsWin, winners.is_empty());
        self.meet(Situation::ShowdownWon, table.mode().rules().is_none());
    }

    pub(super) fn check_score(&mut self, evening: &Evening) {
        if evening.id != self.credit.evening {
            self.credit = Credit { evening: evening.id, ..Credit::default() };
        }
        let wins: BTreeMap<_, _> = evening.score().iter().map(|it| (it.id, it.wins)).collect();
        assert_eq!((evening.games, &wins), (self.credit.games, &self.credit.wins), "wins add up");
        self.meet(Situation::WinnerWhoHasGone, evening.score().iter().any(|it| !it.is_listed));
    }
}
