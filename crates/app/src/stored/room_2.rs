//! The second form held a pick as well as a lined-up move, each naming its game.

use game_logic::{GameId, Moment, Punch, Seat, showdown::Pick};
use referee::line;
use serde::{Deserialize, Serialize};

use super::room_3;

const HELD: &str = "los-move1.";

#[derive(Deserialize)]
pub struct Document {
    pub minute: u32,
    pub millisecond: u32,
    pub name: String,
    pub character: Option<u8>,
    pub key: Vec<u8>,
    pub host: Option<String>,
    pub guest: Option<String>,
    pub held: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub enum Held {
    LinedUp { game: GameId, after: usize, target: Seat, punch: Punch },
    Picked { moment: Moment, pick: Pick },
}

impl Held {
    pub fn to_line(&self) -> String {
        line::write(HELD, self)
    }

    pub fn from_line(text: &str) -> Option<Self> {
        line::read(HELD, text)
    }
}

impl Document {
    /// The `room` crate reads its own older lines.
    pub fn migrate(self) -> room_3::Document {
        let key = self.key.try_into().ok();
        room_3::Document {
            version: room_3::VERSION,
            written_at: u64::from(self.minute) * 60_000 + u64::from(self.millisecond),
            name: self.name,
            // Only joining chooses a character, and joining draws a key.
            character: key.and(self.character),
            key,
            host: self.host,
            guest: self.guest,
            held: self.held,
        }
    }
}
