//! A player who reads nothing: it goes round a cycle of moves, and aims by a fixed rule.

use std::fmt;

use daily::PLAYER;
use game_logic::{
    Seat, Status,
    showdown::{Move, Pick, ShowdownView},
};

pub struct Routine {
    cycle: Vec<Move>,
    aim: Aim,
}

#[derive(Clone, Copy, Debug)]
enum Aim {
    /// The first of these seats that is in play.
    Seats([u16; 3]),
    Weakest,
    Strongest,
    /// Each opponent in turn.
    Everyone,
}

const AIMS: [Aim; 9] = [
    Aim::Seats([1, 2, 3]),
    Aim::Seats([1, 3, 2]),
    Aim::Seats([2, 1, 3]),
    Aim::Seats([2, 3, 1]),
    Aim::Seats([3, 1, 2]),
    Aim::Seats([3, 2, 1]),
    Aim::Weakest,
    Aim::Strongest,
    Aim::Everyone,
];

impl Routine {
    pub const LONGEST: u32 = 4;

    /// Every cycle of that length, with every aim.
    pub fn all(length: u32) -> impl Iterator<Item = Self> {
        (0..3_usize.pow(length)).flat_map(move |code| {
            let step = move |at| Move::ALL[code / 3_usize.pow(at) % 3];
            AIMS.map(|aim| Self { cycle: (0..length).map(step).collect(), aim })
        })
    }

    pub fn pick(&self, view: &ShowdownView) -> Pick {
        let round = view.rounds_played() as usize;
        let opponents = view.in_play().filter(|&seat| seat != PLAYER);
        let condition = |&seat: &Seat| match view[seat].status() {
            Status::Seated(condition) => Some(condition),
            Status::Left => None,
        };
        let target = match self.aim {
            Aim::Seats(order) => order.map(Seat::new).into_iter().find(|&it| view[it].is_in_play()),
            Aim::Weakest => opponents.max_by_key(condition),
            Aim::Strongest => opponents.min_by_key(condition),
            Aim::Everyone => opponents.cycle().nth(round),
        };
        let target = target.expect("the game is not over");
        let named = self.cycle[round % self.cycle.len()];
        if view.is_ghost(PLAYER) {
            Pick::Guess(target, named)
        } else {
            Pick::throwing(named, target)
        }
    }
}

impl fmt::Display for Routine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words: Vec<_> = self.cycle.iter().map(|thrown| thrown.word()).collect();
        write!(f, "{} at {:?}", words.join("-"), self.aim)
    }
}
