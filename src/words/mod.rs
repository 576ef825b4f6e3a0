//! Chooses what to say. The words themselves are in `locales/`. Every choice follows from names,
//! settings and public history alone.

/// The message with this id in `locales/en.ftl`: `say!(next_up, player = table.player(seat))`.
/// A wrong id, or a missing or misspelt argument, does not compile.
macro_rules! say {
    ($id:ident $(, $argument:ident = $value:expr)* $(,)?) => {
        $crate::words::messages::$id { $($argument: $value.into()),* }.message()
    };
}

pub mod announcements;
pub mod commentary;
pub mod cup;
pub mod daily;
pub mod ending;
pub mod game_length;
pub mod ghosts;
mod language;
mod message;
pub mod names;
pub mod problems;
pub mod questions;
pub mod scenes;
pub mod seats;
pub mod showdown;
pub mod speech;
#[cfg(test)]
mod tests;

pub use language::Language;
pub use message::{Argument, Message, Run};
pub use names::Names;

/// Written by `build.rs`.
#[expect(non_camel_case_types, reason = "named as in the Fluent files, so one search finds both")]
pub mod messages {
    use super::{Argument, Message};
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}
