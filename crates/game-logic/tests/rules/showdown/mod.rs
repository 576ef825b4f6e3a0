//! Showdown, and ways to set one up.

mod computers;
mod cup;
mod decay;
mod games;
mod rounds;
mod saves;

use std::{cell::RefCell, collections::VecDeque, rc::Rc};

use game_logic::{showdown::*, *};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use crate::support::name;

fn entrants(seats: &[Option<Personality>]) -> Vec<Entrant> {
    let entrant = |(&it, number)| Entrant::new(name(&format!("P{number}"))).with_computer(it);
    seats.iter().zip(1..).map(entrant).collect()
}

fn seeds(seed: u64) -> Seeds {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    Seeds::new(DiceSeed::new(rng.random()), ComputerSeed::new(rng.random()))
}

fn seeded(entrants: Vec<Entrant>, seed: u64) -> Showdown {
    Showdown::new(GameId::new(1), entrants, seeds(seed)).unwrap()
}

fn play_out(mut game: Showdown) -> Showdown {
    while game.view().winner().is_none() {
        game.close(game.view().moment()).unwrap();
    }
    game
}

/// A game of people in which the test picks every roll.
struct Table {
    game: Showdown<Box<dyn FnMut() -> Roll>>,
    rolls: Rc<RefCell<VecDeque<u8>>>,
}

impl Table {
    fn new(players: usize) -> Self {
        Self::start(players, None)
    }

    fn in_cup(cup: CupSetup) -> Self {
        Self::start(cup.standings().len(), Some(cup))
    }

    fn start(players: usize, cup: Option<CupSetup>) -> Self {
        let rolls = Rc::new(RefCell::new(VecDeque::new()));
        let script = Rc::clone(&rolls);
        let dice: Box<dyn FnMut() -> Roll> =
            Box::new(move || Roll::new(script.borrow_mut().pop_front().unwrap_or(0)).unwrap());
        let entrants = entrants(&vec![None; players]);
        let (id, computers) = (GameId::new(1), ComputerSeed::new(0));
        let game = match cup {
            Some(cup) => Showdown::in_cup_with_dice(id, entrants, cup, dice, computers),
            None => Showdown::with_dice(id, entrants, dice, computers),
        };
        Self { game: game.unwrap(), rolls }
    }

    fn view(&self) -> &ShowdownView {
        self.game.view()
    }

    fn pick(&mut self, seat: Seat, pick: Pick) -> Result<bool, ShowdownError> {
        self.game.pick(self.view().moment(), seat, pick).map(|event| event.is_some())
    }

    /// The picks are by seat. Other seats in play Counter, and any roll after these is 0.
    fn round(&mut self, picks: &[Pick], rolls: &[u8]) -> Round {
        self.rolls.borrow_mut().extend(rolls);
        for seat in self.view().awaited().collect::<Vec<_>>() {
            let idle = if self.view().is_ghost(seat) { Pick::NoGuess } else { Pick::Counter };
            self.pick(seat, picks.get(seat.index()).copied().unwrap_or(idle)).unwrap();
        }
        let round = self.game.close(self.view().moment()).unwrap().round().unwrap().clone();
        assert!(self.rolls.borrow().is_empty(), "a roll was left over");
        round
    }

    /// Plays harmless rounds until this one is open.
    fn skip_to(&mut self, round: u32) {
        while self.view().rounds_played() + 1 < round {
            self.round(&[], &[]);
        }
    }

    fn condition(&self, seat: Seat) -> Condition {
        let Status::Seated(condition) = self.view()[seat].status() else { panic!("they left") };
        condition
    }
}
