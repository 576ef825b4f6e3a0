//! What a screen reader is told.

use super::{Message, commentary, problems};
use crate::state::Announcement;

pub fn message(announcement: &Announcement) -> Message {
    match announcement {
        Announcement::Table(table) => commentary::announcement(table),
        Announcement::Slip(table, slip) => problems::slip(table, *slip),
        Announcement::PlayerCount => problems::player_count(),
        Announcement::Name(cause) => problems::name(*cause),
        Announcement::Room(problem) => problems::room(*problem),
        Announcement::Import(cause) => say!(import_refused, cause = problems::unreadable(cause)),
    }
}
