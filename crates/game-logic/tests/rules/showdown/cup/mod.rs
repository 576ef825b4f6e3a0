//! The Cup, and ways to set up one of its games.

mod computers;
mod reads;
mod reference;
mod saves;
mod scores;
mod twists;

use Pick::{Counter, Guess, Jab, NoGuess, Smash};
use Twist::{Bounty, Hunt, Partners, Undead};

use super::*;
use crate::support::{A, B, C, D};

const E: Seat = Seat::new(4);

fn seats(players: usize) -> Vec<Seat> {
    (0..players as u16).map(Seat::new).collect()
}

fn twisted(twist: Twist, standings: &[Seat]) -> Table {
    Table::in_cup(CupSetup::new(Some(twist), standings.to_vec()).unwrap())
}

fn seeded_in_cup(entrants: Vec<Entrant>, cup: CupSetup, seed: u64) -> Showdown {
    Showdown::in_cup(GameId::new(1), entrants, cup, seeds(seed)).unwrap()
}

/// A Cup as far as it has been played.
struct Cup {
    scores: Vec<(Seat, Score)>,
    played: Vec<Option<Twist>>,
    rounds: u32,
}

impl Cup {
    fn new(players: usize) -> Self {
        let scores = seats(players).into_iter().map(|seat| (seat, Score::default())).collect();
        Self { scores, played: Vec::new(), rounds: 0 }
    }

    /// A whole Cup of three between computer players.
    fn of_three(entrants: &[Entrant], seed: u64) -> Self {
        Self::of_three_with(entrants, seed, |game, _| _ = game.close(game.view().moment()).unwrap())
    }

    /// The same, but the test plays each round, with a seed for its own choices.
    fn of_three_with(
        entrants: &[Entrant],
        seed: u64,
        play_round: impl Fn(&mut Showdown, ComputerSeed),
    ) -> Self {
        let (mut cup, mut rng) = (Self::new(entrants.len()), ChaCha8Rng::seed_from_u64(seed));
        for _ in 0..CupLength::Three.games() {
            let twist = Twist::draw(&cup.played, entrants.len(), &mut rng);
            let mut game = seeded_in_cup(entrants.to_vec(), cup.setup(twist), rng.random());
            let choices = ComputerSeed::new(rng.random());
            while game.view().winner().is_none() {
                play_round(&mut game, choices);
            }
            cup.count(game.view());
        }
        cup
    }

    fn setup(&self, twist: Option<Twist>) -> CupSetup {
        CupSetup::new(twist, standings(self.scores.clone())).unwrap()
    }

    fn count(&mut self, view: &ShowdownView) {
        self.scores.iter_mut().for_each(|(seat, score)| score.points += view.points(*seat));
        view.winners().for_each(|seat| self.scores[seat.index()].1.wins += 1);
        self.played.push(view.twist());
        self.rounds += view.rounds_played();
    }

    fn champions(&self) -> Vec<Seat> {
        champions(self.scores.clone())
    }
}
