//! What a browser keeps about rooms, apart from the save and never exported. `docs/saves.md` has
//! the format.

use game_logic::{Game, Seat};
use room::{Guest, Host};
use serde_json::{Value, json};

use super::{Profile, Role, Room};
use crate::{
    cast::Character,
    state::{
        Effect, Session,
        session::{Context, Play},
    },
};

const VERSION: u64 = 1;
/// A guest who comes back later than this finds its own game, and not last night's room.
const GUEST_LIFETIME_MILLISECONDS: u64 = 24 * 60 * 60 * 1000;

impl Session {
    /// It differs from one moment to the next, which is how another tab can tell that this one has
    /// taken the room.
    pub fn stored_room(&self, now: u64) -> String {
        let Profile { name, character, key } = &self.room.profile;
        let (host, guest) = match &self.room.role {
            Some(Role::Host(host)) => (Some(host.store()), None),
            Some(Role::Guest(guest)) => (None, Some(guest.store())),
            None => (None, None),
        };
        let lined_up = self.play().and_then(|play| play.lined_up).map(Seat::index);
        let stored = json!({
            "version": VERSION,
            "time": now,
            "name": name,
            "character": character.0,
            "key": key.as_ref().map(<[u8; 32]>::as_slice),
            "host": host,
            "guest": guest,
            "lined_up": lined_up,
        });
        serde_json::to_string(&stored).unwrap_or_default()
    }

    pub(super) fn resume_room(
        &mut self,
        text: &str,
        seed: [u8; 32],
        context: Context,
        effects: &mut Vec<Effect>,
    ) {
        let stored = self.room.read_profile(text);
        let game = self.game.as_deref().map(Game::view);
        let age = context.now.saturating_sub(stored["time"].as_u64().unwrap_or(0));
        let host = stored["host"]
            .as_str()
            .and_then(|host| Host::resume(host, game, context.unicode, seed, context.now));
        let guest = stored["guest"].as_str().filter(|_| age < GUEST_LIFETIME_MILLISECONDS);
        let guest = guest.and_then(|guest| Guest::resume(guest, seed, context.now));
        self.room.is_in_other_tab = false;
        let Some(role) =
            host.map(Box::new).map(Role::Host).or(guest.map(Box::new).map(Role::Guest))
        else {
            return;
        };
        self.room.enter(role, game, context.now);
        if let Some(guest) = self.room.guest().filter(|_| self.room.is_asking()) {
            self.room.open_join_form(Some(guest.code().to_string()));
        }
        self.play = self.table().map(Play::new);
        if let (Some(play), Some(seat)) = (&mut self.play, stored["lined_up"].as_u64()) {
            play.restore_line_up(Seat::new(seat as u16));
        }
        effects.push(Effect::StoreRoom);
    }
}

impl Room {
    /// Gives the room up without a word to anyone in it, since the other tab carries on.
    pub(super) fn yield_to(&mut self, text: &str, effects: &mut Vec<Effect>) {
        let stored = self.read_profile(text);
        self.is_in_other_tab = stored["host"].is_string() || stored["guest"].is_string();
        (self.role, self.departing) = (None, Vec::new());
        effects.push(Effect::HangUpAll);
    }

    /// Returns the whole record, or `null` if it cannot be read. A room is not worth a complaint.
    fn read_profile(&mut self, text: &str) -> Value {
        let stored =
            serde_json::from_str(text).ok().filter(|stored: &Value| stored["version"] == VERSION);
        let stored = stored.unwrap_or_default();
        let byte = |value: &Value| u8::try_from(value.as_u64()?).ok();
        let key = stored["key"]
            .as_array()
            .and_then(|key| key.iter().map(byte).collect::<Option<Vec<_>>>());
        self.profile = Profile {
            name: stored["name"].as_str().unwrap_or_default().to_owned(),
            character: Character(byte(&stored["character"]).unwrap_or(0)),
            key: key.and_then(|key| key.try_into().ok()),
        };
        stored
    }
}
