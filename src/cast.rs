//! The characters that players appear as. `assets/sprite.svg` draws them.

use serde::{Deserialize, Serialize};

const FIGURES: [&str; 12] = [
    "Viking",
    "Witch",
    "Pirate",
    "Cat",
    "Chef",
    "Knight",
    "Granny",
    "Frog",
    "Cowpoke",
    "Astronaut",
    "Jester",
    "Rabbit",
];
const OUTFITS: [&str; 3] = ["", "Dapper ", "Dashing "];

/// A figure in an outfit. Any number is one: past the last, the cast starts again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Character(pub u8);

impl Character {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..(FIGURES.len() * OUTFITS.len()) as u8).map(Self)
    }

    pub fn figure(self) -> usize {
        usize::from(self.0) % FIGURES.len()
    }

    pub fn outfit(self) -> usize {
        usize::from(self.0) / FIGURES.len() % OUTFITS.len()
    }

    pub fn name(self) -> String {
        [OUTFITS[self.outfit()], FIGURES[self.figure()]].concat()
    }
}
