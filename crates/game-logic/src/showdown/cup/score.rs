//! A contestant's score, and the order that scores put contestants in.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

/// What one contestant has so far in a Cup. The greater score takes the Cup: points decide, and
/// then wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Score {
    /// For reads and wins together.
    pub points: u32,
    /// The games won.
    pub wins: u32,
}

impl Score {
    /// What a newcomer starts with: as many points as the last of the others, and no win.
    pub fn newcomer(others: impl IntoIterator<Item = Self>) -> Self {
        Self { points: others.into_iter().map(|it| it.points).min().unwrap_or(0), wins: 0 }
    }
}

/// Orders contestants by points, the most first. Give them in seat order, which level ones keep.
pub fn standings<T>(scores: impl IntoIterator<Item = (T, Score)>) -> Vec<T> {
    let mut order: Vec<_> = scores.into_iter().collect();
    order.sort_by_key(|(_, score)| Reverse(score.points));
    order.into_iter().map(|(contestant, _)| contestant).collect()
}

/// Who takes a Cup that ends with these scores, in the order given. Those with the greatest
/// [`Score`] share it.
pub fn champions<T>(scores: impl IntoIterator<Item = (T, Score)>) -> Vec<T> {
    let scores: Vec<_> = scores.into_iter().collect();
    let best = scores.iter().map(|&(_, score)| score).max();
    scores.into_iter().filter(|&(_, score)| Some(score) == best).map(|(it, _)| it).collect()
}
