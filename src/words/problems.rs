//! What went wrong, and what to do about it.

use game_logic::{Status, TargetError, View};

use super::{Part, Sentence};
use crate::state::{Notice, ReadError, Roster, Slip};

pub const UNSAVED: &str = "This game is not being saved: the browser’s storage is blocked or full. Keep the page open, or export from Settings.";

pub fn player_count() -> String {
    format!(
        "Enter a whole number of players from {} to {}.",
        Roster::PLAYERS.start(),
        Roster::PLAYERS.end()
    )
}

pub fn slip(view: &View, slip: Slip) -> Sentence {
    match slip {
        Slip::Target(TargetError::Blank) => Sentence::new("First tap a card, or type a name.", &[]),
        Slip::Target(TargetError::Unknown) => Sentence::new("Nobody here has that name.", &[]),
        Slip::Target(TargetError::OutOfPlay(seat)) => {
            let templates = match view[seat].status() {
                Status::Left => {
                    ["{} has left. Choose someone else.", "You have left. Choose someone else."]
                }
                Status::Seated(_) => {
                    ["{} is dead. Choose someone else.", "You are dead. Choose someone else."]
                }
            };
            Sentence::about(&view[seat], templates, &[])
        }
        Slip::Refused(cause) => {
            Sentence::new("That cannot be done: {}.", &[Part::Text(cause.to_string())])
        }
    }
}

pub fn notice(notice: &Notice) -> String {
    match notice {
        Notice::SetAside(cause) => format!(
            "The save could not be opened. {} It has been set aside, and can be downloaded from Settings.",
            unreadable(cause)
        ),
        Notice::Imported => "The file has been imported.".to_owned(),
    }
}

pub fn import_refused(cause: &ReadError) -> String {
    format!("That file cannot be imported. {} Nothing has changed.", unreadable(cause))
}

fn unreadable(cause: &ReadError) -> String {
    match cause {
        ReadError::Inaccessible => "The browser could not read it.".to_owned(),
        ReadError::TooLarge => "It is larger than 5 MB.".to_owned(),
        ReadError::NotText => "It is not UTF-8 or UTF-16 text.".to_owned(),
        ReadError::Empty => "It is empty.".to_owned(),
        ReadError::CutOff => "It is cut off before its end.".to_owned(),
        ReadError::NotJson { line, column } => {
            format!("It is not valid JSON at line {line}, column {column}.")
        }
        ReadError::NotOurs => "It is not a Last One Standing save.".to_owned(),
        ReadError::NewerVersion(version) => {
            format!("It comes from a newer version of the game (format {version}).")
        }
        ReadError::Field(cause) => format!("Part of it is wrong: {cause}."),
        ReadError::Roster => format!(
            "Its roster does not have {} to {} players.",
            Roster::PLAYERS.start(),
            Roster::PLAYERS.end()
        ),
        ReadError::Game(cause) => format!("The game in it is unusable: {cause}."),
    }
}
