//! A Cup as it stands, with the present game's points so far.

use std::cmp::Reverse;

use game_logic::{
    PublicView,
    showdown::{self, Score, ShowdownView},
};

use super::{Cup, CupGame};
use crate::{Evening, Member, MemberId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standings {
    /// Its last game is the present one, if there is one.
    pub cup: Cup,
    /// Whether the Cup's last game has been won.
    pub is_final: bool,
    /// The leader's first.
    pub rows: Vec<Standing>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub member: Member,
    pub score: Score,
    /// Counted from 1. Those who are level share one.
    pub place: usize,
    /// In the latest game.
    pub gained: u32,
    /// Which row this was before that game.
    pub earlier_row: usize,
}

impl Standings {
    /// With no game, those of a Cup that was ended early. `None` outside a Cup.
    pub fn of(evening: &Evening, view: Option<&ShowdownView>) -> Option<Self> {
        let mut cup = evening.cup.clone()?;
        if let Some(view) = view {
            view.cup()?;
            cup.games.push(CupGame::of(evening, view));
        }
        let is_over = view.is_some_and(|view| view.winner().is_some());
        let is_final = is_over && cup.games.len() >= cup.length.games();
        if is_over && !is_final {
            cup.let_in(&evening.listed().map(|member| member.id).collect::<Vec<_>>());
        }

        let members = || evening.members.iter().filter(|member| cup.has(member.id));
        let order =
            |games| showdown::standings(members().map(|it| (it, cup.score_after(games, it.id))));
        let (earlier, mut order) =
            (order(cup.games.len().saturating_sub(1)), order(cup.games.len()));
        // Wins break a tie only for the Cup itself.
        let merit = |member: &Member| {
            let Score { points, wins } = cup.score(member.id);
            Score { points, wins: if is_final { wins } else { 0 } }
        };
        order.sort_by_key(|member| Reverse(merit(member)));
        let row = |&member: &&Member| Standing {
            member: member.clone(),
            score: cup.score(member.id),
            place: 1 + members().filter(|other| merit(other) > merit(member)).count(),
            gained: cup.games.last().map_or(0, |game| game.haul(member.id).points),
            earlier_row: earlier.iter().take_while(|other| other.id != member.id).count(),
        };
        Some(Self { rows: order.iter().map(row).collect(), is_final, cup })
    }

    /// The present game's, counted from 1.
    pub const fn game_number(&self) -> usize {
        self.cup.games.len()
    }

    pub fn row(&self, id: MemberId) -> Option<&Standing> {
        self.rows.iter().find(|row| row.member.id == id)
    }

    pub fn leaders(&self) -> impl Iterator<Item = &Standing> + Clone {
        self.rows.iter().filter(|row| row.place == 1)
    }

    /// Nobody until the end.
    pub fn champions(&self) -> Vec<&Member> {
        let scores = self.rows.iter().filter(|_| self.is_final).map(|row| (&row.member, row.score));
        showdown::champions(scores)
    }
}
