//! The public record of a room's game, as the host sends it and a guest keeps it.

use crate::wire::{EventCode, Table, digest, encode};

/// One point in one game. The digest tells two histories of one length apart.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Position {
    /// The digest of the game's [`Table`], or 0 in the lobby.
    pub(crate) game: u64,
    pub(crate) events: usize,
    pub(crate) digest: u64,
}

#[derive(Default)]
pub(crate) struct Log {
    position: Position,
    events: Vec<EventCode>,
}

impl Log {
    pub(crate) fn new(table: &Table) -> Self {
        let position = Position { game: digest(&encode(table)), events: 0, digest: 0 };
        Self { position, events: Vec::new() }
    }

    pub(crate) fn push(&mut self, event: EventCode) {
        self.events.push(event);
        self.position.events = self.events.len();
        self.position.digest = digest(&encode(&(self.position.digest, event)));
    }

    pub(crate) const fn position(&self) -> Position {
        self.position
    }

    pub(crate) fn events(&self) -> &[EventCode] {
        &self.events
    }
}
