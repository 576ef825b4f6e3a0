//! What a screen reader is told.

use super::{commentary, problems, showdown};
use app::Announcement;
use referee::GHOST_SECONDS;

pub fn text(announcement: &Announcement) -> String {
    let message = match announcement {
        Announcement::Round(table) => return showdown::announcement(table),
        Announcement::Table(table) => commentary::announcement(table),
        Announcement::Slip(table, slip) => problems::slip(table, *slip),
        Announcement::LastChanceToGuess => say!(ghost_hurry, seconds = GHOST_SECONDS),
        Announcement::PlayerCount => problems::player_count(),
        Announcement::Name(cause) => problems::name(*cause),
        Announcement::Room(problem) => problems::room(*problem),
        Announcement::Import(cause) => say!(import_refused, cause = problems::unreadable(cause)),
    };
    message.text()
}
