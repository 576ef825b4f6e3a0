//! An evening's Cup: who is in it, and how its earlier games went. The present game's points are
//! never kept. Every device works them out from the public rounds.

mod standings;

use game_logic::{
    PublicView, Seat,
    showdown::{self, CupLength, CupSetup, Score, ShowdownView, Twist, WIN_POINTS},
};
use rand::Rng;

use crate::{Evening, MemberId, credit};
pub use standings::{Standing, Standings};

/// How many games the evening had finished when the Cup began.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CupId(pub u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cup {
    pub id: CupId,
    pub length: CupLength,
    /// Everyone who has had a seat of their own in it, with the points that they were given to start.
    pub head_starts: Vec<(MemberId, u32)>,
    /// Those before the present one, oldest first.
    pub games: Vec<CupGame>,
    /// From its games that were finished under another host. They count, and the Cup is no shorter for them.
    pub recalled: Vec<Haul>,
}

/// What one game has added to a Cup.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CupGame {
    pub twist: Option<Twist>,
    /// Of everyone who scored.
    pub hauls: Vec<Haul>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Haul {
    pub member: MemberId,
    pub reads: u32,
    /// For the reads and the win together.
    pub points: u32,
    pub has_won: bool,
}

impl CupGame {
    /// As far as it has been played.
    pub(crate) fn of(evening: &Evening, view: &ShowdownView) -> Self {
        let mut game = Self { twist: view.twist(), hauls: Vec::new() };
        for (member, read) in view.rounds().flat_map(|it| credit::reads(evening, view, it.number)) {
            let haul = game.haul_mut(member);
            (haul.reads, haul.points) = (haul.reads + 1, haul.points + read.points);
        }
        for member in credit::winners(evening, view) {
            let haul = game.haul_mut(member);
            (haul.has_won, haul.points) = (true, haul.points + WIN_POINTS);
        }
        game
    }

    pub fn haul(&self, member: MemberId) -> Haul {
        let found = self.hauls.iter().find(|haul| haul.member == member).copied();
        found.unwrap_or(Haul { member, reads: 0, points: 0, has_won: false })
    }

    fn haul_mut(&mut self, member: MemberId) -> &mut Haul {
        match self.hauls.iter().position(|haul| haul.member == member) {
            Some(known) => &mut self.hauls[known],
            None => self.hauls.push_mut(self.haul(member)),
        }
    }
}

impl Cup {
    pub const fn new(id: CupId, length: CupLength) -> Self {
        Self { id, length, head_starts: Vec::new(), games: Vec::new(), recalled: Vec::new() }
    }

    /// The Cup that the next game belongs to, if any, and how that game is set up for these players.
    /// `last` is the game before it, which is played again unless it has a winner.
    pub(crate) fn for_next_game(
        evening: &Evening,
        last: Option<&ShowdownView>,
        players: &[MemberId],
        random: &mut dyn Rng,
    ) -> Option<(Self, CupSetup)> {
        let size = players.len();
        let (mut cup, twist) = match evening.cup.clone().zip(last.filter(|it| it.cup().is_some())) {
            Some((mut cup, last)) if last.winner().is_none() => {
                // A first game that is given up has made nobody part of the Cup.
                cup.head_starts.retain(|_| !cup.games.is_empty());
                let twist =
                    last.twist().and_then(|it| it.keep_or_redraw(&cup.twists(), size, random));
                (cup, twist)
            }
            Some((mut cup, last)) if cup.games.len() + 1 < cup.length.games() => {
                cup.games.push(CupGame::of(evening, last));
                let twist = Twist::draw(&cup.twists(), size, random);
                (cup, twist)
            }
            _ => {
                let length = evening.next_game.cup_length()?;
                (Self::new(CupId(evening.games), length), None)
            }
        };
        cup.let_in(players);
        let scores = (0..).map(Seat::new).zip(players.iter().map(|&id| cup.score(id)));
        let setup = CupSetup::new(twist, showdown::standings(scores)).ok()?;
        Some((cup, setup))
    }

    /// What a lobby shows once `last` has been dropped: the finished games of a Cup that ended early.
    pub(crate) fn left_after(evening: &Evening, last: Option<&ShowdownView>) -> Option<Self> {
        let (mut cup, last) = evening.cup.clone().zip(last)?;
        cup.games.extend(last.winner().map(|_| CupGame::of(evening, last)));
        (1..cup.length.games()).contains(&cup.games.len()).then_some(cup)
    }

    fn twists(&self) -> Vec<Option<Twist>> {
        self.games.iter().map(|game| game.twist).collect()
    }

    /// Each newcomer among the next game's players comes level with the last of the others, unless
    /// they have scored more than that as a substitute.
    fn let_in(&mut self, players: &[MemberId]) {
        let (known, new): (Vec<_>, Vec<_>) =
            players.iter().partition(|&&id| self.head_start(id).is_some());
        let level = Score::newcomer(known.into_iter().map(|id| self.score(id))).points;
        for id in new {
            self.head_starts.push((id, level.saturating_sub(self.score(id).points)));
        }
    }

    fn head_start(&self, id: MemberId) -> Option<u32> {
        self.head_starts.iter().find(|&&(other, _)| other == id).map(|&(_, points)| points)
    }

    /// Whether this member has had a seat in it, or has scored.
    pub(crate) fn has(&self, id: MemberId) -> bool {
        self.head_start(id).is_some() || self.hauls(self.games.len(), id).any(|it| it.points > 0)
    }

    /// This member's, from the first this many games and any that were recalled.
    pub fn hauls(&self, games: usize, id: MemberId) -> impl Iterator<Item = Haul> {
        let recalled = self.recalled.iter().copied().filter(move |haul| haul.member == id);
        self.games.iter().take(games).map(move |game| game.haul(id)).chain(recalled)
    }

    /// After the first this many games.
    pub fn score_after(&self, games: usize, id: MemberId) -> Score {
        let start = Score { points: self.head_start(id).unwrap_or(0), wins: 0 };
        self.hauls(games, id).fold(start, |score, haul| Score {
            points: score.points.saturating_add(haul.points),
            wins: score.wins + u32::from(haul.has_won),
        })
    }

    fn score(&self, id: MemberId) -> Score {
        self.score_after(self.games.len(), id)
    }
}
