//! The characters that players appear as. `assets/sprite.svg` draws them.

use game_logic::{Entrant, Name, Personality};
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

/// A figure in an outfit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Character {
    figure: usize,
    outfit: usize,
}

/// Where a player's name came from. One that the game supplied is stored in English, and shown in
/// the reader's language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Naming {
    #[default]
    Typed,
    /// They go by their character's name.
    Character,
    /// They play alone, and are just "You".
    You,
}

/// Somebody who is about to join an evening.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Newcomer {
    pub entrant: Entrant,
    pub naming: Naming,
}

impl Character {
    pub const FIGURES: usize = 12;
    pub const OUTFITS: usize = 3;
    pub const COUNT: u8 = (Self::FIGURES * Self::OUTFITS) as u8;

    /// Past the last figure or outfit, they start again.
    pub const fn new(figure: usize, outfit: usize) -> Self {
        Self { figure: figure % Self::FIGURES, outfit: outfit % Self::OUTFITS }
    }

    /// A game's record takes any number, so the cast starts again past the last.
    pub const fn from_number(number: u8) -> Self {
        Self::new(number as usize, number as usize / Self::FIGURES)
    }

    pub const fn of(entrant: &Entrant) -> Self {
        Self::from_number(entrant.character)
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self::from_number)
    }

    pub const fn number(self) -> u8 {
        (self.outfit * Self::FIGURES + self.figure) as u8
    }

    pub const fn figure(self) -> usize {
        self.figure
    }

    pub const fn outfit(self) -> usize {
        self.outfit
    }

    /// The figure's key in the Fluent files.
    pub const fn figure_key(self) -> &'static str {
        FIGURES[self.figure]
    }

    /// What a game stores as the name of a player who typed none. It is the same in every language.
    pub fn stored_name(self) -> String {
        [OUTFITS[self.outfit], self.figure_key()].concat()
    }
}

impl Newcomer {
    /// The one person in a game for one.
    pub fn you() -> Self {
        Self { entrant: Entrant::new(supplied("You")), naming: Naming::You }
    }

    /// A computer player, under its character's name.
    pub fn computer(character: Character, personality: Personality) -> Self {
        let name = supplied(&character.stored_name());
        let entrant = Entrant { name, character: character.number(), computer: Some(personality) };
        Self { entrant, naming: Naming::Character }
    }
}

impl From<Entrant> for Newcomer {
    fn from(entrant: Entrant) -> Self {
        Self { entrant, naming: Naming::Typed }
    }
}

fn supplied(name: &str) -> Name {
    Name::from_stored(name).expect("the game's own names are short and plain")
}
