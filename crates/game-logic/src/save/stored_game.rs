//! The record that a save holds. Stored games depend on every field, code and order here.

use serde::{Deserialize, Serialize};

use super::LoadError;
use crate::{
    Action, ComputerSeed, DiceSeed, Entrant, Game, GameId, MAX_TURNS, Name, Personality, Punch,
    Rules, Seat, Seeds, Setup,
};

/// An action is stored as `seat * KINDS + kind`. A hand-over's kind is `LEAVE` plus the
/// personality's code.
const KINDS: u16 = 16;
const ATTACK: u16 = 0;
const LEAVE: u16 = 1;
const TAKE_BACK: u16 = 12;
const DOZE_OFF: u16 = 13;
/// Only in a Brawl, whose Swing is an `ATTACK`.
const JAB: u16 = 14;
const HAYMAKER: u16 = 15;

#[derive(Serialize, Deserialize)]
pub(super) struct StoredGame {
    pub(super) id: u64,
    pub(super) dice_seed: [u8; 32],
    pub(super) computer_seed: u64,
    pub(super) quick_game: bool,
    pub(super) literal_zombies: bool,
    /// Told by the version of the save.
    #[serde(skip)]
    pub(super) brawl: bool,
    pub(super) first: u16,
    pub(super) seats: Vec<StoredSeat>,
    pub(super) actions: Vec<u16>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredSeat {
    pub(super) name: String,
    pub(super) character: u8,
    pub(super) computer: u16,
}

impl StoredGame {
    pub(super) fn of(game: &Game) -> Self {
        let view = game.view();
        Self {
            id: view.id.0,
            dice_seed: game.dice.seed().0,
            computer_seed: game.computers.0,
            quick_game: view.rules().quick_game(),
            literal_zombies: view.rules().literal_zombies(),
            brawl: view.rules().brawl(),
            first: view.first_seat().0,
            seats: view.seats().iter().map(|seat| StoredSeat::of(seat.entrant())).collect(),
            actions: view.history().iter().map(|event| action_code(event.action())).collect(),
        }
    }

    pub(super) fn replay(&self) -> Result<Game, LoadError> {
        let is_turn = |code: &&u16| matches!(*code % KINDS, ATTACK | JAB | HAYMAKER);
        let turns = self.actions.iter().filter(is_turn).count();
        if turns > MAX_TURNS as usize {
            return Err(LoadError::TooManyTurns);
        }
        let setup = self.setup().ok_or(LoadError::ImpossibleSetup)?;
        let seeds = Seeds::new(DiceSeed(self.dice_seed), ComputerSeed(self.computer_seed));
        let mut game = Game::new(GameId(self.id), setup, seeds);
        for (&code, number) in self.actions.iter().zip(1..) {
            let action = action(code, self.brawl).ok_or(LoadError::Damaged)?;
            game.play(game.view().moment(), action)
                .map_err(|cause| LoadError::ImpossibleAction { number, cause })?;
        }
        Ok(game)
    }

    fn setup(&self) -> Option<Setup> {
        let entrants = self.seats.iter().map(StoredSeat::entrant).collect::<Option<_>>()?;
        let rules = Rules::STANDARD
            .with_quick_game(self.quick_game)
            .with_literal_zombies(self.literal_zombies)
            .with_brawl(self.brawl);
        Setup::new(entrants, rules).ok()?.starting_with(Seat(self.first)).ok()
    }
}

impl StoredSeat {
    fn of(entrant: &Entrant) -> Self {
        Self {
            name: entrant.name.as_str().to_owned(),
            character: entrant.character,
            computer: entrant.computer.map_or(0, personality_code),
        }
    }

    fn entrant(&self) -> Option<Entrant> {
        let computer = match self.computer {
            0 => None,
            code => Some(personality(code)?),
        };
        Some(Entrant {
            name: Name::from_stored(&self.name).ok()?,
            character: self.character,
            computer,
        })
    }
}

/// A person is 0.
const fn personality_code(personality: Personality) -> u16 {
    match personality {
        Personality::Wildcard => 1,
        Personality::Bully => 2,
        Personality::Avenger => 3,
        Personality::Tactician => 4,
    }
}

fn personality(code: u16) -> Option<Personality> {
    Personality::ALL.iter().copied().find(|&personality| personality_code(personality) == code)
}

const fn action_code(action: Action) -> u16 {
    let (seat, kind) = match action {
        Action::Attack(seat) | Action::Punch(seat, Punch::Swing) => (seat, ATTACK),
        Action::Punch(seat, Punch::Jab) => (seat, JAB),
        Action::Punch(seat, Punch::Haymaker) => (seat, HAYMAKER),
        Action::Leave(seat) => (seat, LEAVE),
        Action::HandOver(seat, personality) => (seat, LEAVE + personality_code(personality)),
        Action::TakeBack(seat) => (seat, TAKE_BACK),
        Action::DozeOff(seat) => (seat, DOZE_OFF),
    };
    seat.0 * KINDS + kind
}

fn action(code: u16, brawl: bool) -> Option<Action> {
    let seat = Seat(code / KINDS);
    Some(match code % KINDS {
        ATTACK => Action::Attack(seat),
        JAB if brawl => Action::Punch(seat, Punch::Jab),
        HAYMAKER if brawl => Action::Punch(seat, Punch::Haymaker),
        LEAVE => Action::Leave(seat),
        TAKE_BACK => Action::TakeBack(seat),
        DOZE_OFF => Action::DozeOff(seat),
        kind => Action::HandOver(seat, personality(kind - LEAVE)?),
    })
}
