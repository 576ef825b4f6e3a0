use serde::{Deserialize, Serialize};

use crate::{Condition, Entrant, Name, Personality, Punch};

/// A place at the table, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seat(pub(crate) u16);

impl Seat {
    /// The seat at this index.
    pub const fn new(index: u16) -> Self {
        Self(index)
    }

    /// The seat's index, counted from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// How a seat stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Still at the table, whether alive, a zombie or dead.
    Seated(Condition),
    /// Left before the end.
    Left,
}

impl Status {
    /// The condition word, or `left`.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Seated(condition) => condition.word(),
            Self::Left => "left",
        }
    }
}

/// What everyone knows about one seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatView {
    pub(crate) seat: Seat,
    pub(crate) entrant: Entrant,
    pub(crate) computer: Option<Personality>,
    /// For someone who has left, the condition that they left in.
    pub(crate) condition: Condition,
    pub(crate) has_left: bool,
    pub(crate) kills: u16,
    pub(crate) multiplier: Option<u16>,
    pub(crate) decay: Option<crate::Decay>,
    pub(crate) hits_in_condition: u32,
    pub(crate) last_attacker: Option<Seat>,
    /// The punch of the last attack on this seat, hit or miss.
    pub(crate) last_punch_faced: Option<Punch>,
    pub(crate) is_wide_open: bool,
}

impl SeatView {
    pub(crate) fn new(seat: Seat, entrant: Entrant) -> Self {
        Self {
            seat,
            computer: entrant.computer,
            entrant,
            condition: Condition::Excellent,
            has_left: false,
            kills: 0,
            multiplier: None,
            decay: None,
            hits_in_condition: 0,
            last_attacker: None,
            last_punch_faced: None,
            is_wide_open: false,
        }
    }

    /// Which seat this is.
    pub const fn seat(&self) -> Seat {
        self.seat
    }

    /// Who sat down here at the start.
    pub const fn entrant(&self) -> &Entrant {
        &self.entrant
    }

    /// The player's name.
    pub const fn name(&self) -> &Name {
        &self.entrant.name
    }

    /// The computer player that has the seat now, or `None` for a person.
    pub const fn computer(&self) -> Option<Personality> {
        self.computer
    }

    /// Whether a computer player has the seat of a person.
    pub const fn is_handed_over(&self) -> bool {
        self.computer.is_some() && self.entrant.computer.is_none()
    }

    /// The player's condition, unless they have left.
    pub const fn status(&self) -> Status {
        if self.has_left { Status::Left } else { Status::Seated(self.condition) }
    }

    /// Whether the player still takes turns: alive or a zombie, and has not left.
    #[inline]
    pub const fn is_in_play(&self) -> bool {
        !matches!(self.status(), Status::Left | Status::Seated(Condition::Dead))
    }

    /// Whether no attack on this player can miss. It lasts from missing a Haymaker until their own
    /// next turn starts, or they are out.
    pub const fn is_wide_open(&self) -> bool {
        self.is_wide_open && self.is_in_play()
    }

    /// How many players this one has killed or destroyed. Turning someone is no kill.
    pub const fn kills(&self) -> u16 {
        self.kills
    }

    /// What a zombie's rolls are multiplied by. `None` for anyone but a zombie in play.
    pub const fn multiplier(&self) -> Option<u16> {
        self.multiplier
    }

    /// For a zombie who is in play in a Showdown.
    pub fn decay(&self) -> Option<crate::Decay> {
        self.decay.filter(|_| !self.has_left)
    }

    /// The hits taken since the condition or the decay last changed.
    pub const fn hits_in_condition(&self) -> u32 {
        self.hits_in_condition
    }
}
