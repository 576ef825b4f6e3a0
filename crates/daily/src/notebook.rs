use game_logic::{Seat, showdown::ShowdownView};

use crate::{Habit, Puzzle, is_decided};

/// The rounds that a wrong name adds to the score.
pub const WRONG_NAME_ROUNDS: u32 = 2;

/// What the player has crossed off and named in one try: a case for each of seats 1 to 3.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notebook(pub [Case; 3]);

/// The notes on one opponent.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Case {
    /// By the player's own hand.
    pub crossed: Vec<Habit>,
    /// The names that were wrong, oldest first.
    pub wrong: Vec<Habit>,
    /// How far it has got.
    pub state: CaseState,
}

/// Whether an opponent can still be named.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CaseState {
    /// It can.
    #[default]
    Open,
    /// It has been, rightly.
    Named(Habit),
    /// Its last name was wrong, or was given up.
    Missed,
}

/// How a finished try went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solution {
    /// All three were named.
    Solved {
        /// The rounds played, and those added for wrong names.
        score: u32,
    },
    /// Fewer were.
    Unsolved {
        /// How many.
        named: u32,
    },
}

impl Notebook {
    /// Each opponent's seat with its case.
    pub fn cases(&self) -> impl Iterator<Item = (Seat, &Case)> {
        (1..).map(Seat::new).zip(&self.0)
    }

    /// `None` for a seat that is no opponent's.
    pub fn case(&self, seat: Seat) -> Option<&Case> {
        self.0.get(seat.index().checked_sub(1)?)
    }

    fn open_case(&mut self, seat: Seat) -> Option<&mut Case> {
        self.0.get_mut(seat.index().checked_sub(1)?).filter(|case| case.state == CaseState::Open)
    }

    /// Crosses a habit off, or takes the crossing back.
    pub fn cross(&mut self, seat: Seat, habit: Habit, is_crossed: bool) {
        if let Some(case) = self.open_case(seat) {
            case.crossed.retain(|&other| other != habit);
            case.crossed.extend(is_crossed.then_some(habit));
        }
    }

    /// Whether this name can be tried: between rounds, and only once.
    pub fn may_name(&self, view: &ShowdownView, seat: Seat, habit: Habit) -> bool {
        let is_new = |case: &Case| case.state == CaseState::Open && !case.wrong.contains(&habit);
        view.rounds_played() > 0 && self.case(seat).is_some_and(is_new)
    }

    /// Whether it was right, or `None` if it cannot be tried. After the fight each mask has one try.
    pub fn name(
        &mut self,
        puzzle: &Puzzle,
        view: &ShowdownView,
        seat: Seat,
        habit: Habit,
    ) -> Option<bool> {
        let may_name = self.may_name(view, seat, habit);
        let case = self.open_case(seat).filter(|_| may_name)?;
        let is_right = puzzle.is_right(view, seat, habit);
        if is_right {
            case.state = CaseState::Named(habit);
        } else {
            case.wrong.push(habit);
            case.state = if is_decided(view) { CaseState::Missed } else { CaseState::Open };
        }
        Some(is_right)
    }

    /// Leaves unnamed whoever still is.
    pub fn give_up(&mut self) {
        let open = self.0.iter_mut().filter(|case| case.state == CaseState::Open);
        open.for_each(|case| case.state = CaseState::Missed);
    }

    /// The rounds so far, with those added for wrong names.
    pub fn score(&self, view: &ShowdownView) -> u32 {
        let wrong: usize = self.0.iter().map(|case| case.wrong.len()).sum();
        view.rounds_played() + WRONG_NAME_ROUNDS * wrong as u32
    }

    /// `None` while anyone can still be named.
    pub fn solution(&self, view: &ShowdownView) -> Option<Solution> {
        let count = |is_it: fn(CaseState) -> bool| {
            self.0.iter().filter(|case| is_it(case.state)).count() as u32
        };
        match (count(|it| it == CaseState::Open), count(|it| it == CaseState::Missed)) {
            (1.., _) => None,
            (0, 0) => Some(Solution::Solved { score: self.score(view) }),
            (0, missed) => Some(Solution::Unsolved { named: self.0.len() as u32 - missed }),
        }
    }
}
