//! What the game's own things are called.

use game_logic::{Condition, Entrant, Personality, Status};

use super::{Argument, Message};
use crate::{cast::Character, state::Row};

/// A status as it appears in the Fluent files, in `data-condition` and in the sprite's ids.
pub fn status_key(status: Status) -> &'static str {
    match status {
        Status::Seated(Condition::VeryGood) => "very-good",
        Status::Seated(Condition::VeryPoor) => "very-poor",
        _ => status.word(),
    }
}

pub fn status(status: Status) -> Message {
    say!(status, status = status_key(status))
}

pub fn personality(personality: Personality) -> Message {
    say!(personality_name, personality = personality.name())
}

/// Its name, and how it plays.
pub fn personality_described(personality: Personality) -> Message {
    say!(personality_described, personality = personality.name())
}

pub fn figure(character: Character) -> Message {
    say!(figure_name, figure = character.figure_key())
}

pub fn character(character: Character) -> Message {
    let figure = figure(character);
    match character.outfit() {
        0 => figure,
        1 => say!(character_dapper, figure = figure),
        _ => say!(character_dashing, figure = figure),
    }
}

/// A row of the lobby, by its name, or its character while it has none.
pub fn row(row: &Row) -> Argument {
    if row.name.trim().is_empty() {
        character(row.character).into()
    } else {
        Argument::typed(&row.name)
    }
}

/// A player's name as it is shown.
pub fn shown(entrant: &Entrant) -> String {
    entrant.name.as_str().to_owned()
}

pub fn entrant(entrant: &Entrant) -> Argument {
    Argument::typed(&shown(entrant))
}
