//! The characters that players appear as. `assets/sprite.svg` draws them.

use std::ops::Range;

use game_logic::Entrant;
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
    const COUNT: u8 = (Self::FIGURES * Self::OUTFITS) as u8;

    /// The person on the ladder. It looks like the first character, but no picker offers it, so
    /// somebody who types [`SOLO_NAME`](Self::SOLO_NAME) is not taken for them.
    pub const SOLO: Self = Self(252);
    pub const SOLO_NAME: &str = "You";

    /// The Daily's opponents have these numbers, which no picker offers.
    const MASKED: Range<u8> = 216..216 + Self::FIGURES as u8;

    pub fn masked(self) -> Self {
        Self(Self::MASKED.start + self.figure() as u8)
    }

    pub fn is_masked(self) -> bool {
        Self::MASKED.contains(&self.0)
    }

    pub fn new(figure: usize, outfit: usize) -> Self {
        Self((outfit * Self::FIGURES + figure) as u8)
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self)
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

    /// Whether a player with this name goes by the character's, and so is shown in translation.
    pub fn lends_name(self, name: &str) -> bool {
        (self.0 < Self::COUNT || self.is_masked()) && name == self.stored_name()
    }

    /// The first number that looks like this one.
    pub(crate) const fn look(self) -> Self {
        Self(self.0 % Self::COUNT)
    }
}

/// Somebody who typed their character's own name gets its next number, which looks the same and
/// lends no name.
pub fn with_typed_name(entrant: Entrant) -> Entrant {
    let character = Character(entrant.character);
    let skip = if character.lends_name(entrant.name.as_str()) { Character::COUNT } else { 0 };
    entrant.with_character(character.0 + skip)
}
