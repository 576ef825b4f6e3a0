use game_logic::{Action, NameKey, Punch, Seat, SeatView, TargetError, Unicode, View};

use super::Table;
use crate::words::names;

/// A whole move. Outside a Brawl, and for a zombie, the punch is the plain attack: a Swing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blow {
    pub target: Seat,
    pub punch: Punch,
}

impl From<Blow> for Action {
    fn from(Blow { target, punch }: Blow) -> Self {
        Self::Punch(target, punch)
    }
}

/// Whom the next attack is for.
#[derive(Clone, Debug, PartialEq)]
pub enum Aim {
    Seat(Seat),
    Typed(String),
}

impl Aim {
    /// Nobody, unless there is only one opponent to choose.
    pub fn at_first(table: &Table) -> Self {
        let chooser = table.chooser();
        let others =
            table.seats().iter().filter(|seat| seat.is_in_play() && Some(seat.seat()) != chooser);
        match others.collect::<Vec<_>>()[..] {
            [only] if chooser.is_some() => Self::Seat(only.seat()),
            _ => Self::Typed(String::new()),
        }
    }

    /// The text in "Player to attack".
    pub fn text(&self, view: &View) -> String {
        match self {
            Self::Seat(seat) => names::shown(view[*seat].entrant()),
            Self::Typed(text) => text.clone(),
        }
    }

    pub fn target(&self, view: &View, unicode: &dyn Unicode) -> Result<Seat, TargetError> {
        match *self {
            Self::Seat(seat) if view[seat].is_in_play() => Ok(seat),
            Self::Seat(seat) => Err(TargetError::OutOfPlay(seat)),
            Self::Typed(ref text) => view.find_target(text, unicode).or_else(|cause| {
                // The rules know a translated character only by its stored name.
                let typed = NameKey::new(text, unicode);
                let is_meant = |seat: &&SeatView| {
                    NameKey::new(&names::shown(seat.entrant()), unicode) == typed
                };
                Self::Seat(view.seats().iter().find(is_meant).ok_or(cause)?.seat())
                    .target(view, unicode)
            }),
        }
    }

    /// Whether it is worth keeping while other people take their turns.
    pub fn is_live_choice(&self, view: &View) -> bool {
        match self {
            Self::Seat(seat) => {
                view.seats().get(seat.index()).is_some_and(|seat| seat.is_in_play())
            }
            Self::Typed(text) => !text.is_empty(),
        }
    }
}
