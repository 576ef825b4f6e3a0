use std::ops::Index;

use crate::{
    Event, GameId, Moment, NameKey, Outcome, Punch, Rules, Seat, SeatView, Setup, Turn, Unicode,
    turn_order::TurnOrder,
};

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// It is this seat's turn.
    Turn(Seat),
    /// This seat is the last one standing.
    Won(Seat),
}

/// Why typed text names no target. It costs no turn: ask again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TargetError {
    /// Nothing visible was typed.
    #[error("no name was given")]
    Blank,
    /// Nobody at the table has that name.
    #[error("nobody here has that name")]
    Unknown,
    /// That player is dead, or has left.
    #[error("that player is out of the game")]
    OutOfPlay(Seat),
}

/// Everything that is public about a game. It is built from the setup and the [`Event`]s alone, so
/// no secret can reach it.
///
/// Index it by [`Seat`], which panics for a seat that the table does not have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub(crate) id: GameId,
    first: Seat,
    pub(crate) order: TurnOrder,
    rules: Rules,
    seats: Vec<SeatView>,
    history: Vec<Event>,
    turns_played: u32,
    stalemate_broken_at: Option<usize>,
}

impl View {
    /// The view of a game that has just begun, for a device that [follows](Self::follow) it.
    pub fn new(id: GameId, setup: Setup) -> Self {
        /// Enough for most games, so that the history seldom has to grow.
        const EVENTS_PER_PLAYER: usize = 24;
        let Setup { entrants, rules, first } = setup;
        Self {
            id,
            first,
            order: TurnOrder::new(entrants.len(), first),
            rules,
            history: Vec::with_capacity(entrants.len() * EVENTS_PER_PLAYER),
            seats: entrants
                .into_iter()
                .zip(0..)
                .map(|(entrant, index)| SeatView::new(Seat(index), entrant))
                .collect(),
            turns_played: 0,
            stalemate_broken_at: None,
        }
    }

    /// Which game this is.
    pub const fn id(&self) -> GameId {
        self.id
    }

    /// The house rules that the game began with.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The seat that the game began with, whether or not it is still in play.
    pub const fn first_seat(&self) -> Seat {
        self.first
    }

    /// Whether someone's leaving left only harmless zombies, so that every multiplier is now at
    /// least 1 despite [`Rules::literal_zombies`].
    pub const fn stalemate_broken(&self) -> bool {
        self.stalemate_broken_at.is_some()
    }

    /// Where in the [history](Self::history) the leaving is that
    /// [broke a stalemate](Self::stalemate_broken).
    pub const fn stalemate_broken_at(&self) -> Option<usize> {
        self.stalemate_broken_at
    }

    /// Every seat in order, the dead included.
    pub fn seats(&self) -> &[SeatView] {
        &self.seats
    }

    /// Everything that has happened, oldest first.
    pub fn history(&self) -> &[Event] {
        &self.history
    }

    /// The turns of the history, oldest first.
    pub fn turns(&self) -> impl DoubleEndedIterator<Item = &Turn> {
        self.history.iter().filter_map(Event::turn)
    }

    /// How many turns have been played, forfeits included.
    pub const fn turns_played(&self) -> u32 {
        self.turns_played
    }

    /// The current moment, for [`Game::play`](crate::Game::play).
    #[inline]
    pub const fn moment(&self) -> Moment {
        Moment { game: self.id, events: self.history.len() }
    }

    /// Whose turn it is, or who has won.
    #[inline]
    pub fn phase(&self) -> Phase {
        if self.order.is_decided() {
            Phase::Won(self.order.acting())
        } else {
            Phase::Turn(self.order.acting())
        }
    }

    /// The others in play, starting with whoever acts next. Empty once the game is won.
    pub fn opponents(&self) -> impl ExactSizeIterator<Item = Seat> {
        self.order.opponents()
    }

    /// Whether this seat chooses a punch on its turn, as the living do in a Brawl.
    #[inline]
    pub fn has_punches(&self, seat: Seat) -> bool {
        self.rules.brawl() && self[seat].condition.is_alive() && !self[seat].has_left
    }

    /// Those in play, then those who are out, the most recent first. Once the game is won this is
    /// its ranking.
    pub fn finishing_order(&self) -> Vec<Seat> {
        let out = self.history.iter().rev().filter_map(Event::eliminated);
        self.order.in_play().iter().copied().chain(out).collect()
    }

    /// The seat that a typed name means. It may be the acting player's own.
    ///
    /// # Errors
    ///
    /// If the name is blank, unknown, or belongs to someone who is out.
    pub fn find_target(&self, typed: &str, unicode: &dyn Unicode) -> Result<Seat, TargetError> {
        // Exact text first: a newer Unicode table may equate two names in a stored game.
        let found = match self.seats.iter().find(|seat| seat.name().as_str() == typed) {
            Some(exact) => exact,
            None => self.find_by_key(&NameKey::new(typed, unicode), unicode)?,
        };
        if found.is_in_play() { Ok(found.seat) } else { Err(TargetError::OutOfPlay(found.seat)) }
    }

    fn find_by_key(&self, key: &NameKey, unicode: &dyn Unicode) -> Result<&SeatView, TargetError> {
        if key.is_blank() {
            return Err(TargetError::Blank);
        }
        let is_meant = |seat: &&SeatView| NameKey::new(seat.name().as_str(), unicode) == *key;
        self.seats.iter().find(is_meant).ok_or(TargetError::Unknown)
    }

    /// The setup that this game began with.
    pub fn setup(&self) -> Setup {
        Setup {
            entrants: self.seats.iter().map(|seat| seat.entrant.clone()).collect(),
            rules: self.rules,
            first: self.first,
        }
    }

    #[inline]
    pub(crate) const fn rules_in_force(&self) -> Rules {
        if self.stalemate_broken() { self.rules.with_literal_zombies(false) } else { self.rules }
    }

    /// The only way that a view changes.
    #[inline]
    pub(crate) fn apply(&mut self, event: Event) {
        match event {
            Event::Turn(turn) => self.apply_turn(turn),
            Event::Left(seat) => self.apply_leaving(seat),
            Event::HandedOver(seat, personality) => {
                self.seats[seat.index()].computer = Some(personality);
            }
            Event::TookBack(seat) => self.seats[seat.index()].computer = None,
            Event::DozedOff(_) => {}
        }
        if self.rules.brawl() {
            // After any event, since a turn also starts when the player before leaves.
            self.seats[self.order.acting().index()].is_wide_open = false;
        }
        self.history.push(event);
    }

    #[inline]
    fn apply_turn(&mut self, turn: Turn) {
        self.turns_played = turn.number;
        let target = &mut self.seats[turn.target.index()];
        if turn.outcome != Outcome::Forfeit {
            target.last_attacker = Some(turn.attacker);
            target.last_punch_faced = turn.punch;
        }
        target.condition = turn.after;
        target.hits_in_condition = if turn.after == turn.before {
            target.hits_in_condition + u32::from(turn.outcome == Outcome::Hit)
        } else {
            0
        };
        if turn.punch.is_some_and(Punch::opens_on_a_miss) && turn.outcome == Outcome::Miss {
            self.seats[turn.attacker.index()].is_wide_open = true;
        }
        if turn.outcome.is_kill() {
            self.seats[turn.attacker.index()].kills += 1;
            self.order.remove(turn.target);
        }
        if turn.outcome.is_kill() || turn.outcome == Outcome::Turned {
            self.update_multipliers();
        }
        self.order.advance();
    }

    fn apply_leaving(&mut self, seat: Seat) {
        self.seats[seat.index()].has_left = true;
        self.order.remove(seat);
        let is_harmless = |&seat: &Seat| self[seat].multiplier == Some(0);
        if !self.order.is_decided() && self.order.in_play().iter().all(is_harmless) {
            self.stalemate_broken_at = Some(self.history.len());
        }
        self.update_multipliers();
    }

    fn update_multipliers(&mut self) {
        let rules = self.rules_in_force();
        for seat in &mut self.seats {
            seat.multiplier =
                rules.multiplier(seat.condition, seat.kills).filter(|_| !seat.has_left);
        }
    }
}

impl Index<Seat> for View {
    type Output = SeatView;

    #[inline]
    fn index(&self, seat: Seat) -> &SeatView {
        &self.seats[seat.index()]
    }
}

#[cfg(test)]
mod tests {
    use crate::{Personality::*, testing};

    /// The simulator's speed depends on it.
    #[test]
    fn a_turn_allocates_only_when_the_history_is_full() {
        let mut times_full = 0;
        for seed in 0..600 {
            let seats = [Wildcard, Bully, Avenger].map(Some).repeat(1 + seed / 150);
            let mut game = testing::game(&seats, testing::RULES[seed % 8], seed as u64);
            while !game.view().order.is_decided() {
                let history = &game.view().history;
                let is_full = u64::from(history.len() == history.capacity());
                let allocations = allocation_counter::measure(|| assert!(testing::step(&mut game)));
                assert_eq!(allocations.count_total, is_full, "seed {seed}");
                times_full += is_full;
            }
        }
        assert!(times_full > 0, "no game showed that allocations are counted");
    }
}
