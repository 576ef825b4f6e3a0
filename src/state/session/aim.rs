use game_logic::{Seat, TargetError, Unicode, View};

use super::Table;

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
    pub fn text<'a>(&'a self, view: &'a View) -> &'a str {
        match self {
            Self::Seat(seat) => view[*seat].name().as_str(),
            Self::Typed(text) => text,
        }
    }

    pub fn target(&self, view: &View, unicode: &dyn Unicode) -> Result<Seat, TargetError> {
        match *self {
            Self::Seat(seat) if view[seat].is_in_play() => Ok(seat),
            Self::Seat(seat) => Err(TargetError::OutOfPlay(seat)),
            Self::Typed(ref text) => view.find_target(text, unicode),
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
