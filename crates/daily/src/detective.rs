use crate::{Habit, PLAYER, aim, haunting};
use game_logic::{
    Seat,
    showdown::{Move, Pick, ShowdownView},
};

/// The mean damage of a light hit and of a heavy one.
const LIGHT: f32 = 10.0;
const HEAVY: f32 = 30.0;
/// How much more it minds damage taken than it values damage dealt.
const CAUTION: f32 = 2.0;

/// The chance of each move, in the order of [`Move::ALL`].
type Odds = [f32; 3];

/// A player who infers the habits from the public rounds. It knows what the page tells a person, and
/// looks one round ahead. It sets each day's par, so a change to it changes them.
pub struct Detective {
    /// For seats 1 to 3, each habit that still fits, and what it foretold for the open round.
    suspects: [Vec<(Habit, Option<Move>)>; 3],
    /// The most that chance adds to the worth of a move, in damage.
    daring: f32,
}

impl Default for Detective {
    fn default() -> Self {
        Self::new()
    }
}

impl Detective {
    /// At a day's first try, any opponent may have any habit.
    pub fn new() -> Self {
        Self {
            suspects: [(); 3].map(|()| Habit::ALL.map(|habit| (habit, None)).into()),
            daring: 0.01,
        }
    }

    /// The habits are revealed when a try ends. It also varies its play, since the dice will not.
    pub fn after_losing(habits: [Habit; 3]) -> Self {
        Self { suspects: habits.map(|habit| vec![(habit, None)]), daring: 2.0 * LIGHT }
    }

    /// Whether it has one habit left for each opponent in play.
    pub fn has_solved(&self, view: &ShowdownView) -> bool {
        view.in_play()
            .filter(|&seat| seat != PLAYER)
            .all(|seat| self.suspects[seat.index() - 1].len() == 1)
    }

    /// Its pick in the round that it has just observed. `chance` gives numbers from 0 to 1.
    ///
    /// # Panics
    ///
    /// If the game is over.
    pub fn pick(&self, view: &ShowdownView, mut chance: impl FnMut() -> f32) -> Pick {
        let opponents = view.in_play().filter(|&seat| seat != PLAYER);
        let choices = opponents.flat_map(|seat| Move::ALL.map(|named| (named, seat)));
        let scored = choices.map(|(named, seat)| {
            let (worth, pick) = if view.is_ghost(PLAYER) {
                (HEAVY * self.odds(seat)[named as usize], Pick::Guess(seat, named))
            } else {
                (self.worth(view, named, seat), Pick::throwing(named, seat))
            };
            (worth + self.daring * chance(), pick)
        });
        scored.max_by(|a, b| a.0.total_cmp(&b.0)).expect("the game is not over").1
    }

    /// It must see the start of every round of one game, once.
    pub fn observe(&mut self, view: &ShowdownView) {
        for (suspects, seat) in self.suspects.iter_mut().zip((1..).map(Seat::new)) {
            if let Some(thrown) = view.rounds().next_back().and_then(|round| round.thrown(seat)) {
                suspects.retain(|it| it.1.is_none_or(|it| it == thrown));
            }
            suspects.iter_mut().for_each(|it| it.1 = it.0.next_move(view, seat));
        }
    }

    fn odds(&self, seat: Seat) -> Odds {
        let suspects = &self.suspects[seat.index() - 1];
        Move::ALL.map(|next| {
            let chance =
                |it: &(_, Option<Move>)| it.1.map_or(1.0 / 3.0, |it| f32::from(it == next));
            suspects.iter().map(chance).sum::<f32>() / suspects.len() as f32
        })
    }

    fn worth(&self, view: &ShowdownView, thrown: Move, target: Seat) -> f32 {
        let attacker = view.in_play().find(|&seat| seat != PLAYER && aim(view, seat) == PLAYER);
        let [jabbed, smashed, left_alone] = self.odds(attacker.expect("someone sits before it"));
        let [jabs, smashes, counters] = self.odds(target);
        let (dealt, mut taken) = match thrown {
            Move::Jab => (jabs * LIGHT + counters * HEAVY, jabbed * LIGHT + smashed * HEAVY),
            Move::Smash => ((jabs + smashes) * HEAVY, (smashed + counters) * HEAVY),
            Move::Counter => (smashed * HEAVY, jabbed * HEAVY + left_alone * LIGHT),
        };
        let is_haunted = (1..=3).any(|seat| view.is_ghost(Seat::new(seat)));
        if is_haunted && haunting(view) == Pick::Guess(PLAYER, thrown) {
            taken += LIGHT;
        }
        dealt - CAUTION * taken
    }
}
