//! Points, which follow from the public rounds alone.

use std::cmp::Reverse;

use super::Twist;
use crate::{
    Seat,
    showdown::{Move, Pick, Round, ShowdownView},
};

/// What each winner of a game scores.
pub const WIN_POINTS: u32 = 5;
const READ_POINTS: u32 = 1;
const PRIZE_POINTS: u32 = 2;

/// The way in which one player saw another's move coming.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ReadKind {
    /// A Smash on someone who Jabbed.
    SmashOnJab,
    /// A Jab on someone who Countered.
    JabOnCounter,
    /// A Counter that caught a Smash.
    CounterOnSmash,
    /// A ghost's right guess.
    RightGuess,
}

/// What a seat scores for in one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Read {
    /// Whose read it is.
    pub by: Seat,
    /// Whom they read.
    pub on: Seat,
    /// How they did it.
    pub kind: ReadKind,
    /// What it is worth under the game's twist.
    pub points: u32,
}

impl ShowdownView {
    /// The seat's read in one of this game's rounds, whoever made its pick. Of several Smashes that
    /// one Counter caught, it is the most valuable, and then the one from the earliest seat.
    pub fn read(&self, round: &Round, by: Seat) -> Option<Read> {
        let read = |kind, on| Read { by, on, kind, points: self.read_points(by, on) };
        let read_if = |kind, on, thrown| (round.thrown(on) == Some(thrown)).then(|| read(kind, on));
        match (*round.picks.get(by.index())?)? {
            Pick::Smash(on) => read_if(ReadKind::SmashOnJab, on, Move::Jab),
            Pick::Jab(on) => read_if(ReadKind::JabOnCounter, on, Move::Counter),
            Pick::Guess(on, guessed) => read_if(ReadKind::RightGuess, on, guessed),
            Pick::Counter => round
                .picks()
                .filter(|&(_, pick)| pick == Pick::Smash(by))
                .map(|(on, _)| read(ReadKind::CounterOnSmash, on))
                .min_by_key(|read| Reverse(read.points)),
            Pick::NoGuess => None,
        }
    }

    /// Each seat's [read](Self::read) in that round, in seat order.
    pub fn reads(&self, round: &Round) -> impl Iterator<Item = Read> + Clone {
        round.picks().filter_map(|(by, _)| self.read(round, by))
    }

    /// All that the seat has scored in this game, whoever made its picks: its reads, and
    /// [`WIN_POINTS`] if it is among the [winners](Self::winners).
    pub fn points(&self, seat: Seat) -> u32 {
        let reads = self.rounds().filter_map(|round| self.read(round, seat));
        let win = if self.winners().any(|winner| winner == seat) { WIN_POINTS } else { 0 };
        reads.map(|read| read.points).sum::<u32>() + win
    }

    /// Whom this seat scores more for reading: the bounty, or its quarry. They may be out of play.
    pub fn prize(&self, seat: Seat) -> Option<Seat> {
        match self.twist()? {
            Twist::Bounty => self.bounty().filter(|&bounty| bounty != seat),
            Twist::Hunt => self.quarry(seat),
            Twist::Undead | Twist::Partners => None,
        }
    }

    /// What a read by one seat on another is worth in this game.
    pub fn read_points(&self, by: Seat, on: Seat) -> u32 {
        if self.prize(by) == Some(on) { PRIZE_POINTS } else { READ_POINTS }
    }
}
