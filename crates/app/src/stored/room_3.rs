//! The form in which a browser's part in a room is written.

use referee::Character;
use serde::{Deserialize, Serialize};

use super::room_2::Held;
use crate::{
    LineUp,
    play::{HeldMove, OwnPick},
    rooms::{Profile, RoomRecord, StoredRole},
};

pub const VERSION: u32 = 3;

#[derive(Serialize, Deserialize)]
pub struct Document {
    pub version: u32,
    pub written_at: u64,
    pub name: String,
    pub character: Option<u8>,
    pub key: Option<[u8; 32]>,
    pub host: Option<String>,
    pub guest: Option<String>,
    pub held: Option<String>,
}

impl Document {
    pub fn of(record: &RoomRecord) -> Self {
        let RoomRecord { written_at, profile: Profile { name, character, key }, role, held } =
            record.clone();
        let (host, guest) = match role {
            Some(StoredRole::Host(line)) => (Some(line), None),
            Some(StoredRole::Guest(line)) => (None, Some(line)),
            None => (None, None),
        };
        let held = held.map(|held| match held {
            HeldMove::LinedUp(LineUp { game, after, target, punch }) => {
                Held::LinedUp { game, after, target, punch }
            }
            HeldMove::Picked(OwnPick { moment, pick }) => Held::Picked { moment, pick },
        });
        let (character, held) = (character.map(Character::number), held.map(|it| it.to_line()));
        Self { version: VERSION, written_at, name, character, key, host, guest, held }
    }

    pub fn open(self) -> RoomRecord {
        let held = self.held.as_deref().and_then(Held::from_line).map(|held| match held {
            Held::LinedUp { game, after, target, punch } => {
                HeldMove::LinedUp(LineUp { game, after, target, punch })
            }
            Held::Picked { moment, pick } => HeldMove::Picked(OwnPick { moment, pick }),
        });
        let character = self.character.map(Character::from_number);
        RoomRecord {
            written_at: self.written_at,
            profile: Profile { name: self.name, character, key: self.key },
            role: self.host.map(StoredRole::Host).or(self.guest.map(StoredRole::Guest)),
            held,
        }
    }
}
