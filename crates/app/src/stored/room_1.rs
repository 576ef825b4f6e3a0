//! The first form of what a browser keeps about rooms.

use game_logic::{PublicView, Punch, Seat};
use serde::Deserialize;

use super::room_2::{self, Held};

#[derive(Deserialize)]
pub struct Document {
    minute: u32,
    millisecond: u32,
    name: String,
    character: Option<u8>,
    key: Vec<u8>,
    host: Option<String>,
    guest: Option<String>,
    /// A seat and a punch, or nothing.
    lined_up: Vec<u8>,
}

impl Document {
    pub fn migrate(self) -> room_2::Document {
        let held = self.lined_up_move().map(|held| held.to_line());
        let Self { minute, millisecond, name, character, key, host, guest, .. } = self;
        room_2::Document { minute, millisecond, name, character, key, host, guest, held }
    }

    /// It belongs to the game that a guest stored beside it. A host's stayed there after it had been
    /// played, and would be played again.
    fn lined_up_move(&self) -> Option<Held> {
        let &[target, punch] = &self.lined_up[..] else { return None };
        let view = room::stored_view(self.guest.as_deref()?)?;
        let punch = *Punch::ALL.get(usize::from(punch))?;
        Some(Held::LinedUp {
            game: view.id(),
            after: view.events(),
            target: Seat::new(target.into()),
            punch,
        })
    }
}
