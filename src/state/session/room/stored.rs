//! What a browser keeps about rooms, apart from the save and never exported. `docs/saves.md` has
//! the format.

use game_logic::{Game, Punch, Seat};
use room::{Guest, Host};
use serde::Serialize;

use super::{Profile, Role, Room};
use crate::{
    cast::Character,
    save::{Field, ReadError},
    state::{
        Effect, Session,
        session::{Blow, Context, Play},
    },
};

const VERSION: u32 = 1;
/// A guest who comes back later than this finds its own game, and not last night's room.
const GUEST_LIFETIME_MINUTES: u32 = 24 * 60;

#[derive(Default, Serialize)]
struct StoredRoom {
    version: u32,
    minute: u32,
    /// Makes each write differ from the last, which is how a tab can tell that another has the room.
    millisecond: u32,
    name: String,
    character: u8,
    key: Vec<u8>,
    host: Option<String>,
    guest: Option<String>,
    /// The target's seat and the punch's place in [`Punch::ALL`], or nothing.
    lined_up: Vec<u8>,
}

impl StoredRoom {
    fn read(text: &str) -> Result<Self, ReadError> {
        let mut fields = Field::parse(text)?.object()?;
        let bytes = |field: Field| field.list()?.map(Field::byte).collect::<Result<_, _>>();
        match fields.take("version")?.number()? {
            VERSION => Ok(Self {
                minute: fields.take("minute")?.number()?,
                name: fields.take("name")?.text()?,
                character: fields.take("character")?.byte()?,
                key: bytes(fields.take("key")?)?,
                host: fields.text("host"),
                guest: fields.text("guest"),
                lined_up: bytes(fields.take("lined_up")?)?,
                ..Self::default()
            }),
            other => Err(ReadError::NewerVersion(other)),
        }
    }
}

fn minute(now: u64) -> u32 {
    (now / 60_000) as u32
}

impl Session {
    pub fn is_stored_in_room(text: &str) -> bool {
        StoredRoom::read(text).is_ok_and(|stored| stored.host.is_some() || stored.guest.is_some())
    }

    pub fn stored_room(&self, now: u64) -> String {
        let Profile { name, character, key } = &self.room.profile;
        let (host, guest) = match &self.room.role {
            Some(Role::Host(host)) => (Some(host.store()), None),
            Some(Role::Guest(guest)) => (None, Some(guest.store())),
            None => (None, None),
        };
        let lined_up = self.play().and_then(|play| play.lined_up).map(|Blow { target, punch }| {
            vec![
                target.index() as u8,
                Punch::ALL.iter().take_while(|&&other| other != punch).count() as u8,
            ]
        });
        let stored = StoredRoom {
            version: VERSION,
            minute: minute(now),
            millisecond: (now % 60_000) as u32,
            name: name.clone(),
            character: character.0,
            key: key.map(Vec::from).unwrap_or_default(),
            host,
            guest,
            lined_up: lined_up.unwrap_or_default(),
        };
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
        let is_recent = minute(context.now).saturating_sub(stored.minute) < GUEST_LIFETIME_MINUTES;
        let host = stored
            .host
            .and_then(|host| Host::resume(&host, game, context.unicode, seed, context.now));
        let guest = stored
            .guest
            .filter(|_| is_recent)
            .and_then(|guest| Guest::resume(&guest, seed, context.now));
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
        if let (Some(play), &[target, punch]) = (&mut self.play, &stored.lined_up[..])
            && let Some(&punch) = Punch::ALL.get(usize::from(punch))
        {
            play.restore_line_up(Blow { target: Seat::new(target.into()), punch });
        }
        effects.push(Effect::StoreRoom);
    }
}

impl Room {
    /// Gives the room up without a word to anyone in it, since the other tab carries on.
    pub(super) fn yield_to(&mut self, text: &str, effects: &mut Vec<Effect>) {
        self.read_profile(text);
        self.is_in_other_tab = Session::is_stored_in_room(text);
        (self.role, self.departing) = (None, Vec::new());
        effects.push(Effect::HangUpAll);
    }

    /// Returns the whole record, which is empty if it cannot be read: the room can be joined again.
    fn read_profile(&mut self, text: &str) -> StoredRoom {
        let stored = StoredRoom::read(text).unwrap_or_default();
        self.profile = Profile {
            name: stored.name.clone(),
            character: Character(stored.character),
            key: stored.key[..].try_into().ok(),
        };
        stored
    }
}
