//! The order and pace in which a Showdown's round is shown. Every screen works it out from the
//! round alone, so they keep step, and the next clock waits for as long.

use game_logic::{
    Outcome, Seat,
    showdown::{Read, ReadKind, Round, Strike, stakes},
};

/// How long the first Showdown's lesson lasts.
pub const LESSON_MILLISECONDS: u32 = 10_000;
/// How long a Cup's game shows its number and its twist, before any lesson.
pub const INTRO_MILLISECONDS: u32 = 6_000;

/// With more big moments than this, those of a kind share a scene.
const MOST_SINGLE_SCENES: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Scene {
    /// Every aim at once.
    Aims,
    /// The moves turn over.
    Moves,
    /// Hits, bounces, topples and spooks, all together.
    Flurry,
    /// These players' Counters caught a Smash.
    Catch(Vec<Seat>),
    Turning(Vec<Seat>),
    Death(Vec<Seat>),
    Rising(Vec<Seat>),
    PhotoFinish(Seat),
    /// What the next round is played for, when that rises.
    Stakes(u16),
}

impl Scene {
    pub fn all(round: &Round, is_last: bool) -> Vec<Self> {
        let catcher = |strike: &Strike| {
            if let Strike::CameBack { from, .. } = *strike { Some(from) } else { None }
        };
        let has_caught = |&seat: &Seat| round.strikes.iter().any(|it| catcher(it) == Some(seat));
        let catchers = round.picks().map(|(seat, _)| seat).filter(has_caught).collect();
        let fated = |is_meant: fn(Outcome) -> bool| -> Vec<_> {
            round.fates.iter().filter(|fate| is_meant(fate.outcome)).map(|fate| fate.seat).collect()
        };
        type Kind = (fn(Vec<Seat>) -> Scene, Vec<Seat>);
        let kinds: [Kind; 4] = [
            (Self::Catch, catchers),
            (Self::Turning, fated(|outcome| outcome == Outcome::Turned)),
            (Self::Death, fated(Outcome::is_kill)),
            (Self::Rising, round.risen.clone()),
        ];
        let are_few =
            kinds.iter().map(|(_, seats)| seats.len()).sum::<usize>() <= MOST_SINGLE_SCENES;

        let mut scenes = vec![Self::Aims, Self::Moves];
        scenes.extend(round.strikes.iter().any(|it| catcher(it).is_none()).then_some(Self::Flurry));
        for (scene, seats) in kinds {
            let together = if are_few { 1 } else { seats.len().max(1) };
            scenes.extend(seats.chunks(together).map(|seats| scene(seats.to_vec())));
        }
        scenes.extend(round.photo_finish.map(Self::PhotoFinish));
        let next = stakes(round.number + 1);
        scenes.extend((!is_last && next > stakes(round.number)).then_some(Self::Stakes(next)));
        scenes
    }

    /// How long the whole showing of a round lasts, when another round follows it.
    pub fn length_of_all(round: &Round) -> u32 {
        Self::all(round, false).iter().map(Self::milliseconds).sum()
    }

    pub const fn milliseconds(&self) -> u32 {
        match self {
            Self::Moves | Self::Stakes(_) => 1_300,
            Self::Aims => 1_500,
            Self::Catch(_) | Self::Turning(_) | Self::Death(_) | Self::Rising(_) => 1_600,
            Self::Flurry => 1_800,
            Self::PhotoFinish(_) => 2_400,
        }
    }

    /// Whether this read's points land in this scene.
    pub fn scores(&self, read: &Read) -> bool {
        match (self, read.kind) {
            (Self::Catch(seats), ReadKind::CounterOnSmash) => seats.contains(&read.by),
            (_, ReadKind::CounterOnSmash) => false,
            (scene, _) => *scene == Self::Flurry,
        }
    }

    /// Whether this scene does something to that seat. Its condition changes in the last that does.
    pub fn touches(&self, round: &Round, seat: Seat) -> bool {
        let mut strikes = round.strikes.iter().filter(|strike| strike.victim() == Some(seat));
        match self {
            Self::Aims | Self::Moves | Self::Stakes(_) => false,
            Self::Flurry => strikes.any(|it| !matches!(it, Strike::CameBack { .. })),
            Self::Catch(seats) => strikes
                .any(|it| matches!(it, Strike::CameBack { from, .. } if seats.contains(from))),
            Self::Turning(seats) | Self::Death(seats) | Self::Rising(seats) => {
                seats.contains(&seat)
            }
            Self::PhotoFinish(standing) => *standing == seat,
        }
    }
}
