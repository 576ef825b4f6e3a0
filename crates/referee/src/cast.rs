//! The characters that players appear as. `assets/sprite.svg` draws them.

use serde::{Deserialize, Serialize};

const FIGURES: [&str; Character::FIGURES] = [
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
const OUTFITS: [&str; Character::OUTFITS] = ["", "Dapper ", "Dashing "];

/// A figure in an outfit. Any number is one: past the last, the cast starts again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Character(pub u8);

impl Character {
    pub const FIGURES: usize = 12;
    pub const OUTFITS: usize = 3;

    /// The person on the ladder. It looks like the first character, but no picker offers it, so
    /// somebody who types [`SOLO_NAME`](Self::SOLO_NAME) is not taken for them.
    pub const SOLO: Self = Self(252);
    pub const SOLO_NAME: &str = "You";

    pub fn new(figure: usize, outfit: usize) -> Self {
        Self((outfit * Self::FIGURES + figure) as u8)
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..(Self::FIGURES * Self::OUTFITS) as u8).map(Self)
    }

    pub fn figure(self) -> usize {
        usize::from(self.0) % Self::FIGURES
    }

    pub fn outfit(self) -> usize {
        usize::from(self.0) / Self::FIGURES % Self::OUTFITS
    }

    /// The figure's key in the Fluent files.
    pub fn figure_key(self) -> &'static str {
        FIGURES[self.figure()]
    }

    /// What a game stores as the name of a player who typed none. It is the same in every language.
    pub fn stored_name(self) -> String {
        [OUTFITS[self.outfit()], self.figure_key()].concat()
    }
}
