use game_logic::{Seat, TargetError, View};

use crate::Table;

/// Whom the next attack is for.
#[derive(Clone, Debug, PartialEq)]
pub enum Aim {
    /// Tapped, or the only one there is.
    Seat(Seat),
    /// The text in "Player to attack", and whom it names.
    Typed(String, Result<Seat, TargetError>),
}

impl Aim {
    /// Nobody, unless there is only one opponent to choose.
    pub(super) fn at_first(table: &Table) -> Self {
        let chooser = table.chooser();
        let others =
            table.seats().iter().filter(|seat| seat.is_in_play() && Some(seat.seat()) != chooser);
        match others.collect::<Vec<_>>()[..] {
            [only] if chooser.is_some() => Self::Seat(only.seat()),
            _ => Self::Typed(String::new(), Err(TargetError::Blank)),
        }
    }

    pub fn target(&self, view: &View) -> Result<Seat, TargetError> {
        let seat = match *self {
            Self::Seat(seat) => seat,
            Self::Typed(_, named) => named?,
        };
        match view.seats().get(seat.index()) {
            Some(named) if named.is_in_play() => Ok(seat),
            Some(_) => Err(TargetError::OutOfPlay(seat)),
            None => Err(TargetError::Unknown),
        }
    }

    /// Whether it is worth keeping while other people take their turns.
    pub(super) fn is_live(&self, view: &View) -> bool {
        match self {
            Self::Seat(_) => self.target(view).is_ok(),
            Self::Typed(text, _) => !text.is_empty(),
        }
    }
}
