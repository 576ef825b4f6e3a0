use std::ops::Index;

use serde::{Deserialize, Serialize};

use super::{
    Fate, LAST_RISING_ROUND, Pick, RIGHT_GUESSES_TO_RISE, Reveal, Round, Strike, round::strikes,
};
use crate::{
    Condition, Entrant, GameId, Moment, Outcome, Personality, PublicView, Seat, SeatView, Setup,
    SetupError,
};

/// The most that a zombie's kills multiply its blows by.
const MAX_MULTIPLIER: u16 = 3;

/// One entry in a Showdown's public history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ShowdownEvent {
    /// This person made a pick. Changing it is no event.
    Picked(Seat),
    /// A round closed.
    Round(Round),
    /// A player or a ghost left.
    Left {
        /// Who left.
        seat: Seat,
        /// Those whose picks were aimed at them, and are to be made again.
        handed_back: Vec<Seat>,
    },
    /// This person gave their seat to a computer player.
    HandedOver(Seat, Personality),
    /// This person took their seat back.
    TookBack(Seat),
}

/// An event as another device is told it, for [`ShowdownView::follow`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ShowdownStep {
    /// As [`ShowdownEvent::Picked`].
    Picked(Seat),
    /// As [`ShowdownEvent::Round`].
    Round(Reveal),
    /// As [`ShowdownEvent::Left`].
    Left(Seat, Vec<Seat>),
    /// As [`ShowdownEvent::HandedOver`].
    HandedOver(Seat, Personality),
    /// As [`ShowdownEvent::TookBack`].
    TookBack(Seat),
}

impl ShowdownEvent {
    /// The round, if this was one.
    pub const fn round(&self) -> Option<&Round> {
        if let Self::Round(round) = self { Some(round) } else { None }
    }

    /// What another device needs to follow it.
    pub fn step(&self) -> ShowdownStep {
        match *self {
            Self::Picked(seat) => ShowdownStep::Picked(seat),
            Self::Round(ref round) => ShowdownStep::Round(round.reveal()),
            Self::Left { seat, ref handed_back } => ShowdownStep::Left(seat, handed_back.clone()),
            Self::HandedOver(seat, personality) => ShowdownStep::HandedOver(seat, personality),
            Self::TookBack(seat) => ShowdownStep::TookBack(seat),
        }
    }
}

/// Why something cannot happen next. The game is unchanged, its dice included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShowdownError {
    /// It was chosen in another game, or another round.
    #[error("the game has moved on since that was chosen")]
    Stale,
    /// Somebody has already won.
    #[error("the game is over")]
    GameOver,
    /// The table has no such seat, or its player has left.
    #[error("nobody is at seat {}", .0.index() + 1)]
    Absent(Seat),
    /// A ghost threw or a player guessed, or the target is their own seat or not in play.
    #[error("player {} cannot pick that", .0.index() + 1)]
    BadPick(Seat),
    /// That needs a person's seat and a computer has it, or the other way round.
    #[error("seat {} is not played that way", .0.index() + 1)]
    WrongPlayer(Seat),
    /// The step contradicts the view.
    #[error("that cannot have happened")]
    Impossible,
}

/// What a Showdown adds to a seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Marks {
    has_picked: bool,
    right_guesses: u8,
    has_risen: bool,
}

/// Everything that is public about a Showdown. It is built from the entrants and the
/// [events](ShowdownEvent) alone, so no number and no open pick can reach it.
///
/// Index it by [`Seat`], which panics for a seat that the table does not have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShowdownView {
    id: GameId,
    seats: Vec<SeatView>,
    marks: Vec<Marks>,
    history: Vec<ShowdownEvent>,
    rounds_played: u32,
    winner: Option<Seat>,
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
        let seats = (0..).zip(entrants).map(|(at, it)| SeatView::new(Seat(at), it)).collect();
        Ok(Self {
            id,
            seats,
            marks,
            history: Vec::with_capacity(16),
            rounds_played: 0,
            winner: None,
        })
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
        self.seats.iter().filter(|seat| seat.is_in_play()).map(SeatView::seat)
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
        let Marks { right_guesses, has_risen, .. } = self.marks[seat.index()];
        let needed = RIGHT_GUESSES_TO_RISE.saturating_sub(right_guesses);
        let is_in_time = self.rounds_played + u32::from(needed) <= LAST_RISING_ROUND;
        (self.is_ghost(seat) && !has_risen && needed > 0 && is_in_time).then_some(needed)
    }

    /// Checks a pick against the rules.
    ///
    /// # Errors
    ///
    /// If the game is over, the seat is empty, or the pick is not one that it can make.
    pub fn check(&self, seat: Seat, pick: Pick) -> Result<(), ShowdownError> {
        self.present(seat)?;
        let is_other_in_play = |target: Seat| {
            target != seat && self.seats.get(target.index()).is_some_and(SeatView::is_in_play)
        };
        let is_legal =
            pick.is_ghosts() == self.is_ghost(seat) && pick.target().is_none_or(is_other_in_play);
        is_legal.then_some(()).ok_or(ShowdownError::BadPick(seat))
    }

    pub(super) fn present(&self, seat: Seat) -> Result<&SeatView, ShowdownError> {
        if self.winner.is_some() {
            return Err(ShowdownError::GameOver);
        }
        self.seats.get(seat.index()).filter(|it| !it.has_left).ok_or(ShowdownError::Absent(seat))
    }

    pub(super) fn has_open_pick(&self, seat: Seat) -> bool {
        self.marks[seat.index()].has_picked
    }

    /// Follows a game that is played elsewhere by one step. It is the only way that a view changes.
    ///
    /// # Errors
    ///
    /// If the step is against the rules. A view has no health, so it cannot tell whether the rolls
    /// could deal that much damage.
    pub fn follow(&mut self, step: ShowdownStep) -> Result<&ShowdownEvent, ShowdownError> {
        let require =
            |holds: bool, seat| holds.then_some(()).ok_or(ShowdownError::WrongPlayer(seat));
        let event = match step {
            ShowdownStep::Picked(seat) => {
                require(self.present(seat)?.computer.is_none() && !self.has_open_pick(seat), seat)?;
                self.marks[seat.index()].has_picked = true;
                ShowdownEvent::Picked(seat)
            }
            ShowdownStep::Round(reveal) => {
                self.check_picks(&reveal.picks)?;
                let strikes = strikes(&reveal.picks);
                let fates = self.reported_fates(&strikes, &reveal)?;
                return Ok(self.close(reveal.picks, strikes, fates, reveal.photo_finish));
            }
            ShowdownStep::Left(seat, handed_back) => {
                self.present(seat)?;
                if handed_back.iter().any(|other| other.index() >= self.seats.len()) {
                    return Err(ShowdownError::Impossible);
                }
                for other in handed_back.iter().chain([&seat]) {
                    self.marks[other.index()].has_picked = false;
                }
                self.seats[seat.index()].has_left = true;
                self.settle();
                ShowdownEvent::Left { seat, handed_back }
            }
            ShowdownStep::HandedOver(seat, personality) => {
                require(self.present(seat)?.computer.is_none(), seat)?;
                self.seats[seat.index()].computer = Some(personality);
                ShowdownEvent::HandedOver(seat, personality)
            }
            ShowdownStep::TookBack(seat) => {
                require(self.present(seat)?.is_handed_over(), seat)?;
                self.seats[seat.index()].computer = None;
                ShowdownEvent::TookBack(seat)
            }
        };
        Ok(self.history.push_mut(event))
    }

    /// Everyone in play must have one, and each must be legal.
    pub(super) fn check_picks(&self, picks: &[Option<Pick>]) -> Result<(), ShowdownError> {
        if self.winner.is_some() {
            return Err(ShowdownError::GameOver);
        } else if picks.len() != self.seats.len() {
            return Err(ShowdownError::Impossible);
        }
        self.seats.iter().zip(picks).try_for_each(|(it, pick)| match *pick {
            Some(Pick::NoGuess) => Err(ShowdownError::BadPick(it.seat)),
            Some(pick) => self.check(it.seat, pick),
            None if it.is_in_play() => Err(ShowdownError::BadPick(it.seat)),
            None => Ok(()),
        })
    }

    fn reported_fates(
        &self,
        strikes: &[Strike],
        reveal: &Reveal,
    ) -> Result<Vec<Fate>, ShowdownError> {
        let victims =
            self.in_play().filter(|&seat| strikes.iter().any(|it| it.victim() == Some(seat)));
        let fates: Vec<_> = (victims.clone().zip(&reveal.results))
            .map(|(seat, &(outcome, after))| Fate {
                seat,
                outcome,
                before: self[seat].condition,
                after,
            })
            .collect();
        let is_possible = |&Fate { outcome, before, after, .. }: &Fate| match outcome {
            Outcome::Hit => after == before || (after > before && after.is_alive()),
            Outcome::Killed => before.is_alive() && after == Condition::Dead,
            Outcome::Turned => before.is_alive() && after == Condition::Zombie,
            Outcome::Destroyed => after == Condition::Dead,
            Outcome::Miss | Outcome::Forfeit => false,
        };
        let falls = |seat| fates.iter().any(|fate| fate.seat == seat && fate.outcome.is_kill());
        let standing = || self.in_play().filter(|&seat| !falls(seat));
        let is_sound = victims.count() == reveal.results.len()
            && fates.iter().all(is_possible)
            && standing().next().is_some()
            && reveal.photo_finish.is_none_or(|seat| standing().eq([seat]));
        is_sound.then_some(fates).ok_or(ShowdownError::Impossible)
    }

    /// Takes a round whose parts have been checked.
    pub(super) fn close(
        &mut self,
        picks: Vec<Option<Pick>>,
        strikes: Vec<Strike>,
        fates: Vec<Fate>,
        photo_finish: Option<Seat>,
    ) -> &ShowdownEvent {
        let dozed = self.awaited().filter(|&seat| self[seat].is_in_play()).collect();
        self.rounds_played += 1;
        let (number, risen) = (self.rounds_played, Vec::new());
        let mut round = Round { number, picks, dozed, strikes, fates, risen, photo_finish };
        for fate in &round.fates {
            let seat = &mut self.seats[fate.seat.index()];
            seat.hits_in_condition =
                if fate.after == fate.before { seat.hits_in_condition + 1 } else { 0 };
            seat.condition = fate.after;
            if fate.outcome.is_kill() {
                round.hitters(fate.seat).for_each(|killer| self.seats[killer.index()].kills += 1);
            }
        }
        self.settle();
        round.risen = self.haunt(&round);
        self.settle();
        self.marks.iter_mut().for_each(|marks| marks.has_picked = false);
        self.history.push_mut(ShowdownEvent::Round(round))
    }

    /// Counts the right guesses, and raises each ghost who has enough.
    fn haunt(&mut self, round: &Round) -> Vec<Seat> {
        let may_rise = self.winner.is_none() && round.number <= LAST_RISING_ROUND;
        let mut risen = Vec::new();
        for (ghost, pick) in round.picks() {
            if matches!(pick, Pick::Guess(seat, guessed) if round.thrown(seat) == Some(guessed)) {
                let marks = &mut self.marks[ghost.index()];
                marks.right_guesses = marks.right_guesses.saturating_add(1);
                if may_rise && !marks.has_risen && marks.right_guesses == RIGHT_GUESSES_TO_RISE {
                    marks.has_risen = true;
                    self.seats[ghost.index()].condition = Condition::Zombie;
                    risen.push(ghost);
                }
            }
        }
        risen
    }

    /// Brings the multipliers and the winner up to date.
    fn settle(&mut self) {
        for seat in &mut self.seats {
            let is_zombie = seat.condition == Condition::Zombie && !seat.has_left;
            seat.multiplier = is_zombie.then(|| seat.kills.clamp(1, MAX_MULTIPLIER));
        }
        let mut in_play = self.in_play();
        let only = in_play.next().filter(|_| in_play.next().is_none());
        drop(in_play);
        self.winner = only;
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
        let mut order: Vec<_> = self.in_play().collect();
        for event in self.history.iter().rev() {
            let out = match event {
                ShowdownEvent::Round(round) => {
                    round.fates.iter().filter(|it| it.outcome.is_kill()).map(|it| it.seat).collect()
                }
                // A ghost who leaves keeps the place that they died in.
                ShowdownEvent::Left { seat, .. } if self[*seat].condition != Condition::Dead => {
                    vec![*seat]
                }
                _ => Vec::new(),
            };
            let is_placed = |seat: &Seat| order.contains(seat);
            let unplaced: Vec<_> = out.into_iter().filter(|seat| !is_placed(seat)).collect();
            order.extend(unplaced);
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
