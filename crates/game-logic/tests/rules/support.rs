//! Ways to set up a game and choose its rolls.

use std::{cell::Cell, rc::Rc};

use game_logic::*;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

pub const A: Seat = Seat::new(0);
pub const B: Seat = Seat::new(1);
pub const C: Seat = Seat::new(2);
pub const D: Seat = Seat::new(3);

pub const QUICK: Rules = Rules::STANDARD.with_quick_game(true);
pub const LITERAL: Rules = Rules::STANDARD.with_literal_zombies(true);

pub const BRAWL: Rules = Rules::STANDARD.with_brawl(true);

/// One of the eight combinations of house rules, by the number's lowest bits.
pub fn house_rules(number: u64) -> Rules {
    let [quick, literal, brawl] = [1, 2, 4].map(|bit| number & bit != 0);
    Rules::STANDARD.with_quick_game(quick).with_literal_zombies(literal).with_brawl(brawl)
}

pub fn name(text: &str) -> Name {
    Name::new(text, &UnicodeTables).unwrap()
}

pub fn setup(seats: &[Option<Personality>], rules: Rules) -> Setup {
    let entrant =
        |(&computer, number)| Entrant::new(name(&format!("P{number}"))).with_computer(computer);
    Setup::new(seats.iter().zip(1..).map(entrant).collect(), rules).unwrap()
}

pub fn seeded(setup: Setup, seed: u64) -> Game {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    Game::new(
        GameId::new(1),
        setup,
        Seeds::new(DiceSeed::new(rng.random()), ComputerSeed::new(rng.random())),
    )
}

pub fn act(game: &mut Game<impl Dice>, action: Action) -> Result<Event, MoveError> {
    game.play(game.view().moment(), action)
}

pub fn play_out(game: &mut Game) -> Seat {
    while let Some(action) = game.computer_move() {
        act(game, action).unwrap();
    }
    let Phase::Won(winner) = game.view().phase() else { panic!("a person is to move") };
    winner
}

/// A game in which the test picks every roll. Rolling when it has picked none is a failure.
pub struct ScriptedGame {
    pub inner: Game<Box<dyn FnMut() -> Roll>>,
    next_roll: Rc<Cell<Option<Roll>>>,
}

impl ScriptedGame {
    pub fn new(players: usize, rules: Rules) -> Self {
        Self::with_computer_seed(players, rules, ComputerSeed::new(0))
    }

    pub fn with_computer_seed(players: usize, rules: Rules, seed: ComputerSeed) -> Self {
        let next_roll = Rc::new(Cell::new(None));
        let script = Rc::clone(&next_roll);
        let dice: Box<dyn FnMut() -> Roll> =
            Box::new(move || script.take().expect("no roll is due"));
        let setup = setup(&vec![None; players], rules);
        Self { inner: Game::with_dice(GameId::new(1), setup, dice, seed), next_roll }
    }

    pub fn view(&self) -> &View {
        self.inner.view()
    }

    pub fn act(&mut self, action: Action) -> Result<Event, MoveError> {
        act(&mut self.inner, action)
    }

    /// Has everyone forfeit until it is this seat's turn.
    pub fn forfeit_until(&mut self, seat: Seat) {
        assert!(self.view()[seat].is_in_play());
        while let Phase::Turn(other) = self.view().phase()
            && other != seat
        {
            self.act(Action::Attack(other)).unwrap();
        }
    }

    /// One attack for each roll. Returns the last.
    pub fn attack(&mut self, attacker: Seat, target: Seat, rolls: &[u8]) -> Turn {
        for &roll in rolls {
            self.forfeit_until(attacker);
            self.next_roll.set(Roll::new(roll));
            self.act(Action::Attack(target)).unwrap();
        }
        *self.view().turns().next_back().unwrap()
    }

    pub fn punch(&mut self, attacker: Seat, target: Seat, punch: Punch, roll: u8) -> Turn {
        self.forfeit_until(attacker);
        self.next_roll.set(Roll::new(roll));
        *self.act(Action::Punch(target, punch)).unwrap().turn().unwrap()
    }

    /// From 100 health to 0.
    pub fn kill(&mut self, attacker: Seat, target: Seat) {
        assert_eq!(self.attack(attacker, target, &[20; 5]).outcome, Outcome::Killed);
    }

    /// From 100 health to 5, then to -13.
    pub fn make_zombie(&mut self, attacker: Seat, target: Seat) {
        assert_eq!(
            self.attack(attacker, target, &[20, 20, 20, 20, 15, 18]).outcome,
            Outcome::Turned
        );
    }
}
