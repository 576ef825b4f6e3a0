use game_logic::{
    ComputerSeed, DiceSeed, Entrant, GameId, Moment, Name, Personality, PublicView, Seat, Seeds,
    SetupError,
    showdown::{Move, Pick, Showdown, ShowdownError, ShowdownView},
};

use crate::{Detective, Habit, PLAYER, habit::past_move, is_decided, result::can_throw_again};

/// The opponents' pictures are 1 to this. The player has 0.
const CHARACTERS: usize = 11;

/// Days since 1970-01-01, on the local calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub u32);

impl Day {
    /// 2026-12-29, which is number 1.
    pub const FIRST: Self = Self(20_816);

    /// The number that players see. Every day before the first is 0, and has a puzzle of its own.
    pub const fn number(self) -> u32 {
        self.0.saturating_sub(Self::FIRST.0 - 1)
    }
}

/// One day's table and dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    day: Day,
    habits: [Habit; 3],
    characters: [u8; 3],
    openings: [Move; 3],
}

impl Puzzle {
    /// The same on every device and in every release.
    pub fn of(day: Day) -> Self {
        let mut draws = Draws(day.0.into());
        Self {
            day,
            habits: draws.three_different(Habit::ALL.len()).map(|at| Habit::ALL[at]),
            characters: draws.three_different(CHARACTERS).map(|at| at as u8 + 1),
            openings: [(); 3].map(|()| Move::ALL[draws.below(3)]),
        }
    }

    /// The habits of seats 1 to 3, all different.
    pub const fn habits(&self) -> [Habit; 3] {
        self.habits
    }

    /// The [pictures](game_logic::Entrant::character) of seats 1 to 3: all different, from 1 to 11.
    /// They say nothing of the habits.
    pub const fn characters(&self) -> [u8; 3] {
        self.characters
    }

    /// Whether this names that opponent's habit. Once it can throw no more, any that fits does.
    pub fn is_right(&self, view: &ShowdownView, seat: Seat, habit: Habit) -> bool {
        habit == self.habits[seat.index() - 1]
            || (!can_throw_again(view, seat) && habit.fits(view, seat))
    }

    /// The round by which the [`Detective`] has one habit left for each opponent in play.
    ///
    /// # Panics
    ///
    /// Never: the table and the picks are its own.
    pub fn par(&self) -> u32 {
        let entrant = Entrant::new(Name::from_stored("Detective").expect("it is a plain name"));
        let mut game = self.start(GameId::new(0), vec![entrant; 4]).expect("four can play");
        let (mut detective, mut draws) = (Detective::new(), Draws(!u64::from(self.day.0)));
        loop {
            let view = game.view();
            detective.observe(view);
            if is_decided(view) || detective.has_solved(view) {
                return view.rounds_played();
            }
            let (moment, pick) =
                (view.moment(), detective.pick(view, || draws.below(1_000) as f32 / 1_000.0));
            self.play_round(&mut game, moment, pick).expect("it keeps to the rules");
        }
    }

    /// A new try for these four, of whom the first is the player. Every try has the same dice.
    ///
    /// # Errors
    ///
    /// If there are too few for a game.
    pub fn start(&self, id: GameId, mut entrants: Vec<Entrant>) -> Result<Showdown, SetupError> {
        for opponent in entrants.iter_mut().skip(1) {
            // A seat needs a personality to be a computer's. Its habit makes the picks.
            opponent.computer = Some(Personality::Wildcard);
        }
        let mut dice = [0; 32];
        dice[..4].copy_from_slice(&self.day.0.to_le_bytes());
        let seeds = Seeds::new(DiceSeed::new(dice), ComputerSeed::new(self.day.0.into()));
        Showdown::new(id, entrants, seeds)
    }

    /// Plays the round that is open at `moment`, at a table of the player and three computers.
    ///
    /// # Errors
    ///
    /// If the player's pick is stale or against the rules.
    pub fn play_round(
        &self,
        game: &mut Showdown,
        moment: Moment,
        pick: Pick,
    ) -> Result<(), ShowdownError> {
        game.pick(moment, PLAYER, pick)?;
        game.close_with(moment, |view, seat, _| self.pick(view, seat)).map(drop)
    }

    /// An opponent's pick in the open round.
    ///
    /// # Panics
    ///
    /// If the seat is not 1, 2 or 3.
    pub fn pick(&self, view: &ShowdownView, seat: Seat) -> Pick {
        let at = seat.index() - 1;
        self.habits[at].pick(view, seat, self.openings[at])
    }
}

/// Whether a game has the table that the habits need: the player, and three computers.
pub fn is_a_try(view: &ShowdownView) -> bool {
    view.seats().iter().map(|seat| seat.computer().is_some()).eq([false, true, true, true])
}

/// Whom an opponent attacks, whatever its habit: the next seat round the table that is in play.
pub fn aim(view: &ShowdownView, seat: Seat) -> Seat {
    let seats = view.seats().len();
    let mut after = (1..seats).map(|step| Seat::new(((seat.index() + step) % seats) as u16));
    after.find(|&other| view[other].is_in_play()).unwrap_or(seat)
}

/// What an opponent picks as a ghost, whatever its habit: that the player will repeat their last
/// move. It leaves a dead player alone.
pub fn haunting(view: &ShowdownView) -> Pick {
    match past_move(&view.rounds().collect::<Vec<_>>(), PLAYER, 0) {
        Some(last) if view[PLAYER].is_in_play() => Pick::Guess(PLAYER, last),
        _ => Pick::NoGuess,
    }
}

/// SplitMix64. It is written out because the days may never change, and `rand` keeps its small
/// generators and its ranges free to.
struct Draws(u64);

impl Draws {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        (((mixed >> 32) * limit as u64) >> 32) as usize
    }

    fn three_different(&mut self, limit: usize) -> [usize; 3] {
        loop {
            let [a, b, c] = [self.below(limit), self.below(limit), self.below(limit)];
            if a != b && b != c && a != c {
                return [a, b, c];
            }
        }
    }
}
