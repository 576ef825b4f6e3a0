//! What the game's own things are called.

use game_logic::{Condition, Entrant, Personality, Rules, Status};
use ladder::RUNGS;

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

/// The same, with how it punches if the rules have punches.
pub fn personality_under(personality: Personality, rules: Rules) -> Message {
    let described = personality_described(personality);
    if !rules.brawl() {
        return described;
    }
    say!(
        personality_in_brawl,
        personality = described,
        punches = say!(personality_punches, personality = personality.name())
    )
}

pub fn rules(rules: Rules) -> Message {
    if rules.brawl() { say!(brawl) } else { say!(classic) }
}

pub fn rung(index: usize) -> Message {
    say!(rung_numbered, number = index + 1, name = say!(rung_name, rung = RUNGS[index].key))
}

pub fn lesson(index: usize) -> Message {
    say!(rung_lesson, rung = RUNGS[index].key)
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

/// A player's name as it is shown. One that the game supplied is stored in English, and translated.
pub fn shown(entrant: &Entrant) -> String {
    shown_as(entrant.name.as_str(), Character(entrant.character))
}

pub fn shown_as(name: &str, played: Character) -> String {
    if played == Character::SOLO && name == Character::SOLO_NAME {
        say!(solo_name).text()
    } else if name == played.stored_name() {
        character(played).text()
    } else {
        name.to_owned()
    }
}

pub fn entrant(entrant: &Entrant) -> Argument {
    Argument::typed(&shown(entrant))
}
