use std::ops::Index;

use super::{
    CupSetup, LAST_RISING_ROUND, Pick, RIGHT_GUESSES_TO_RISE, Round, ShowdownError, ShowdownEvent,
};
use crate::{
    Condition, Decay, Entrant, GameId, Moment, PublicView, Rules, Seat, SeatView, Setup, SetupError,
};

/// What a Showdown adds to a seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Marks {
    pub(super) has_picked: bool,
    pub(super) right_guesses: u8,
}

/// Everything that is public about a Showdown. It is built from the entrants, any [`CupSetup`] and
/// the [events](ShowdownEvent) alone, so no number and no open pick can reach it.
///
/// Index it by [`Seat`], which panics for a seat that the table does not have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShowdownView {
    id: GameId,
    cup: Option<CupSetup>,
    pub(super) seats: Vec<SeatView>,
    pub(super) marks: Vec<Marks>,
    /// In seat order.
    pub(super) in_play: Vec<Seat>,
    pub(super) history: Vec<ShowdownEvent>,
    pub(super) rounds_played: u32,
    pub(super) winner: Option<Seat>,
}

impl ShowdownView {
    /// The view of a game that has just begun, for a device that [follows](Self::follow) it.
    ///
    /// # Errors
    ///
    /// If there are too few entrants, or too many.
    pub fn new(id: GameId, entrants: Vec<Entrant>) -> Result<Self, SetupError> {
        if !Setup::PLAYERS.contains(&entrants.len()) {
            return Err(SetupError::PlayerCount(entrants.len()));
        }
        let marks = vec![Marks::default(); entrants.len()];
        let in_play = (0..entrants.len() as u16).map(Seat).collect();
        let seats = (0..).zip(entrants).map(|(at, it)| SeatView::new(Seat(at), it)).collect();
        Ok(Self {
            id,
            cup: None,
            seats,
            marks,
            in_play,
            history: Vec::with_capacity(16),
            rounds_played: 0,
            winner: None,
        })
    }

    /// The same for one of a Cup's games.
    ///
    /// # Errors
    ///
    /// Also if the standings are for a table of another size.
    pub fn in_cup(id: GameId, entrants: Vec<Entrant>, cup: CupSetup) -> Result<Self, SetupError> {
        let mut view = Self::new(id, entrants)?;
        if cup.standings().len() != view.seats.len() {
            return Err(SetupError::WrongStandings);
        }
        let health = cup.starting_health();
        let condition = health.condition(Rules::STANDARD);
        let decay = (condition == Condition::Zombie).then(|| Decay::of(health));
        view.seats.iter_mut().for_each(|seat| (seat.condition, seat.decay) = (condition, decay));
        view.cup = Some(cup);
        view.settle();
        Ok(view)
    }

    /// What a Cup's game was started with, or `None` for a single Showdown.
    #[inline]
    pub const fn cup(&self) -> Option<&CupSetup> {
        self.cup.as_ref()
    }

    /// Everything that has happened, oldest first.
    pub fn history(&self) -> &[ShowdownEvent] {
        &self.history
    }

    /// The closed rounds, oldest first.
    pub fn rounds(&self) -> impl DoubleEndedIterator<Item = &Round> + Clone {
        self.history.iter().filter_map(ShowdownEvent::round)
    }

    /// How many rounds have closed.
    pub const fn rounds_played(&self) -> u32 {
        self.rounds_played
    }

    /// The living and the zombies, in seat order.
    pub fn in_play(&self) -> impl Iterator<Item = Seat> + Clone {
        self.in_play.iter().copied()
    }

    /// Whether this player is dead, and has not left.
    pub fn is_ghost(&self, seat: Seat) -> bool {
        !self[seat].has_left && !self[seat].is_in_play()
    }

    /// Whether the round need not wait for this seat. A computer player is always ready, since it
    /// chooses from this view as the round closes.
    pub fn has_picked(&self, seat: Seat) -> bool {
        let is_ready = self.marks[seat.index()].has_picked || self[seat].computer.is_some();
        is_ready && self.winner.is_none() && !self[seat].has_left
    }

    /// The people, ghosts included, who have yet to pick.
    pub fn awaited(&self) -> impl Iterator<Item = Seat> + Clone {
        let present = self.seats.iter().filter(|seat| !seat.has_left && self.winner.is_none());
        present.map(SeatView::seat).filter(|&seat| !self.has_picked(seat))
    }

    /// How many more right guesses would raise this ghost, or `None` if none can any longer.
    pub fn guesses_to_rise(&self, seat: Seat) -> Option<u8> {
        let needed = RIGHT_GUESSES_TO_RISE.saturating_sub(self.marks[seat.index()].right_guesses);
        let is_in_time =
            self.winner.is_none() && self.rounds_played + u32::from(needed) <= LAST_RISING_ROUND;
        (self.is_ghost(seat) && needed > 0 && is_in_time).then_some(needed)
    }

    /// Counted from 1, and final once the game is over. A winning pair share one, and so do those
    /// who fell in one round.
    pub fn place(&self, seat: Seat) -> usize {
        let fall = |seat: Seat| {
            let is_out = self[seat].condition == Condition::Dead;
            self.rounds()
                .rfind(|round| is_out && round.fallen().any(|it| it == seat))
                .map(|round| round.number)
        };
        let has_won = |seat| self.winners().any(|winner| winner == seat);
        let is_level = |&other: &Seat| match has_won(seat) || has_won(other) {
            true => has_won(seat) == has_won(other),
            false => other == seat || fall(seat).is_some_and(|round| fall(other) == Some(round)),
        };
        1 + self.finishing_order().iter().take_while(|other| !is_level(other)).count()
    }

    /// Checks a pick against the rules.
    ///
    /// # Errors
    ///
    /// If the game is over, the seat is empty, or the pick is not one that it can make.
    pub fn check(&self, seat: Seat, pick: Pick) -> Result<(), ShowdownError> {
        self.present(seat)?;
        let is_legal = pick.is_ghosts() == self.is_ghost(seat)
            && pick.target().is_none_or(|target| self.may_aim_at(seat, target));
        is_legal.then_some(()).ok_or(ShowdownError::BadPick(seat))
    }

    pub(super) fn present(&self, seat: Seat) -> Result<&SeatView, ShowdownError> {
        if self.winner.is_some() {
            return Err(ShowdownError::GameOver);
        }
        self.seats.get(seat.index()).filter(|it| !it.has_left).ok_or(ShowdownError::Absent(seat))
    }

    pub(super) fn has_open_pick(&self, seat: Seat) -> bool {
        self.marks.get(seat.index()).is_some_and(|marks| marks.has_picked)
    }
}

impl PublicView for ShowdownView {
    fn id(&self) -> GameId {
        self.id
    }

    /// It is the same for the whole of a round.
    fn moment(&self) -> Moment {
        Moment { game: self.id, events: self.rounds_played as usize }
    }

    fn seats(&self) -> &[SeatView] {
        &self.seats
    }

    fn winner(&self) -> Option<Seat> {
        self.winner
    }

    fn finishing_order(&self) -> Vec<Seat> {
        let mut order: Vec<_> = self.winners().collect();
        // A seat keeps the first place that it is given. So of two falls, the later counts.
        let mut place = |seat| {
            if !order.contains(&seat) {
                order.push(seat);
            }
        };
        self.in_play().for_each(&mut place);
        for event in self.history.iter().rev() {
            match *event {
                ShowdownEvent::Round(ref round) => {
                    round.fallen().for_each(&mut place);
                }
                // A ghost who leaves keeps the place that they died in.
                ShowdownEvent::Left { seat, .. } if self[seat].condition != Condition::Dead => {
                    place(seat);
                }
                _ => {}
            }
        }
        order
    }
}

impl Index<Seat> for ShowdownView {
    type Output = SeatView;

    fn index(&self, seat: Seat) -> &SeatView {
        &self.seats[seat.index()]
    }
}
