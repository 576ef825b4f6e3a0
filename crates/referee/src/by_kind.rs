//! The two kinds of game, side by side.

use std::borrow::Borrow;

use game_logic::{
    Event, Game, GameId, LoadError, Moment, PublicView, Seat, SeatView, Status, View,
    showdown::{Showdown, ShowdownEvent, ShowdownView},
};
use serde::{Deserialize, Serialize};

use crate::{Mode, Opening, Step};

/// One thing for Classic and Brawl, or another for Showdown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ByKind<T, S> {
    Turns(T),
    Showdown(S),
}

pub type AnyGame = ByKind<Game, Showdown>;
pub type AnyView<'a> = ByKind<&'a View, &'a ShowdownView>;
pub type OwnedView = ByKind<View, ShowdownView>;

impl<T, S> ByKind<T, S> {
    pub fn turns(self) -> Option<T> {
        if let Self::Turns(it) = self { Some(it) } else { None }
    }

    pub fn showdown(self) -> Option<S> {
        if let Self::Showdown(it) = self { Some(it) } else { None }
    }

    pub const fn as_ref(&self) -> ByKind<&T, &S> {
        match self {
            Self::Turns(it) => ByKind::Turns(it),
            Self::Showdown(it) => ByKind::Showdown(it),
        }
    }

    pub const fn as_mut(&mut self) -> ByKind<&mut T, &mut S> {
        match self {
            Self::Turns(it) => ByKind::Turns(it),
            Self::Showdown(it) => ByKind::Showdown(it),
        }
    }
}

impl AnyGame {
    pub const fn view(&self) -> AnyView<'_> {
        match self {
            Self::Turns(game) => ByKind::Turns(game.view()),
            Self::Showdown(game) => ByKind::Showdown(game.view()),
        }
    }

    pub fn save(&self) -> String {
        match self {
            Self::Turns(game) => game.save(),
            Self::Showdown(game) => game.save(),
        }
    }

    pub fn load(save: &str) -> Result<Self, LoadError> {
        if Showdown::is_save(save) {
            Showdown::load(save).map(Self::Showdown)
        } else {
            Game::load(save).map(Self::Turns)
        }
    }
}

impl<T: Borrow<View>, S: Borrow<ShowdownView>> ByKind<T, S> {
    pub fn borrowed(&self) -> AnyView<'_> {
        match self {
            Self::Turns(view) => ByKind::Turns(view.borrow()),
            Self::Showdown(view) => ByKind::Showdown(view.borrow()),
        }
    }

    pub fn owned(&self) -> OwnedView {
        match self.borrowed() {
            ByKind::Turns(view) => ByKind::Turns(view.clone()),
            ByKind::Showdown(view) => ByKind::Showdown(view.clone()),
        }
    }

    pub fn mode(&self) -> Mode {
        self.borrowed().turns().map_or(Mode::Showdown, |view| view.rules().into())
    }

    /// The last one standing, or a winning pair.
    pub fn winners(&self) -> Vec<Seat> {
        match self.borrowed() {
            ByKind::Turns(view) => view.winner().into_iter().collect(),
            ByKind::Showdown(view) => view.winners().collect(),
        }
    }

    /// Counted from 1. In a Showdown it can be shared.
    pub fn place(&self, seat: Seat) -> usize {
        match self.borrowed() {
            ByKind::Turns(view) => {
                1 + view.finishing_order().iter().take_while(|&&it| it != seat).count()
            }
            ByKind::Showdown(view) => view.place(seat),
        }
    }

    /// Whoever left, if that is the last thing that happened.
    pub fn last_leaver(&self) -> Option<Seat> {
        match self.borrowed() {
            ByKind::Turns(view) if let Some(&Event::Left(seat)) = view.history().last() => {
                Some(seat)
            }
            ByKind::Showdown(view)
                if let Some(&ShowdownEvent::Left { seat, .. }) = view.history().last() =>
            {
                Some(seat)
            }
            _ => None,
        }
    }

    /// How many turns or rounds have been played.
    pub fn played(&self) -> u32 {
        match self.borrowed() {
            ByKind::Turns(view) => view.turns_played(),
            ByKind::Showdown(view) => view.rounds_played(),
        }
    }

    /// The game as it stood before its latest turn or round.
    pub fn rewound(&self) -> Option<OwnedView> {
        let (steps, mut view) = (Step::all(self.borrowed()), Opening::of(self.borrowed()).view()?);
        let latest = steps.iter().rposition(Step::is_play)?;
        steps[..latest].iter().try_for_each(|step| step.apply_to(&mut view))?;
        Some(view)
    }

    /// How many events its history holds.
    pub fn events(&self) -> usize {
        match self.borrowed() {
            ByKind::Turns(view) => view.history().len(),
            ByKind::Showdown(view) => view.history().len(),
        }
    }

    /// The place in the history at which this seat was last handed to a computer.
    pub fn last_hand_over(&self, seat: Seat) -> Option<usize> {
        match self.borrowed() {
            ByKind::Turns(view) => view
                .history()
                .iter()
                .rposition(|event| matches!(*event, Event::HandedOver(it, _) if it == seat)),
            ByKind::Showdown(view) => view.history().iter().rposition(
                |event| matches!(*event, ShowdownEvent::HandedOver(it, _) if it == seat),
            ),
        }
    }

    /// Whether this seat still has moves to make. In a Showdown the dead do.
    pub fn is_playing(&self, seat: Seat) -> bool {
        let plays = |it: &SeatView| match self {
            Self::Turns(_) => it.is_in_play(),
            Self::Showdown(_) => it.status() != Status::Left,
        };
        self.winner().is_none() && self.seats().get(seat.index()).is_some_and(plays)
    }

    fn public(&self) -> &dyn PublicView {
        match self.borrowed() {
            ByKind::Turns(view) => view,
            ByKind::Showdown(view) => view,
        }
    }
}

impl<T: Borrow<View>, S: Borrow<ShowdownView>> PublicView for ByKind<T, S> {
    fn id(&self) -> GameId {
        self.public().id()
    }

    fn moment(&self) -> Moment {
        self.public().moment()
    }

    fn seats(&self) -> &[SeatView] {
        self.public().seats()
    }

    fn winner(&self) -> Option<Seat> {
        self.public().winner()
    }

    fn finishing_order(&self) -> Vec<Seat> {
        self.public().finishing_order()
    }
}
