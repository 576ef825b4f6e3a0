//! The forms of rules, players, actions and events. A change here needs a new protocol version.

use game_logic::{
    Action, Condition, Entrant, Event, GameId, Name, Outcome, Personality, Punch, Rules, Seat,
    Setup, View,
};

use super::{Wire, wire_struct};

// Each value's code is its index.
const PERSONALITIES: [Personality; 4] =
    [Personality::Wildcard, Personality::Bully, Personality::Avenger, Personality::Tactician];
const PUNCHES: [Punch; 3] = [Punch::Jab, Punch::Swing, Punch::Haymaker];
const OUTCOMES: [Outcome; 6] = {
    use Outcome::*;
    [Miss, Hit, Killed, Turned, Destroyed, Forfeit]
};
const CONDITIONS: [Condition; 10] = {
    use Condition::*;
    [Excellent, VeryGood, Good, Average, Poor, VeryPoor, Terrible, Critical, Zombie, Dead]
};

/// A value that is not listed gets a code that nothing reads.
fn code_of<T: PartialEq>(all: &[T], value: &T) -> usize {
    all.iter().take_while(|listed| *listed != value).count()
}

const QUICK_GAME: u8 = 1;
const LITERAL_ZOMBIES: u8 = 2;
const BRAWL: u8 = 4;

fn rules_code(rules: Rules) -> u8 {
    u8::from(rules.quick_game()) * QUICK_GAME
        + u8::from(rules.literal_zombies()) * LITERAL_ZOMBIES
        + u8::from(rules.brawl()) * BRAWL
}

impl Wire for Rules {
    fn write(&self, out: &mut Vec<u8>) {
        rules_code(*self).write(out);
    }

    fn read(input: &mut &[u8]) -> Option<Self> {
        let code = u8::read(input)?;
        let rules = Self::STANDARD
            .with_quick_game(code & QUICK_GAME != 0)
            .with_literal_zombies(code & LITERAL_ZOMBIES != 0)
            .with_brawl(code & BRAWL != 0);
        (rules_code(rules) == code).then_some(rules)
    }
}

/// An action's code is `seat * KINDS + kind`. A hand-over adds its personality's code to its kind,
/// and a punch its own.
const KINDS: usize = 16;
const ATTACK: usize = 0;
const LEAVE: usize = 1;
const HAND_OVER: usize = 2;
const PUNCH: usize = 12;
const UNKNOWN: usize = KINDS - 1;

fn action_code(action: Action) -> usize {
    let (seat, kind) = match action {
        Action::Attack(seat) => (seat, ATTACK),
        Action::Leave(seat) => (seat, LEAVE),
        Action::HandOver(seat, to) => (seat, HAND_OVER + code_of(&PERSONALITIES, &to)),
        Action::Punch(seat, punch) => (seat, PUNCH + code_of(&PUNCHES, &punch)),
        _ => return UNKNOWN,
    };
    seat.index() * KINDS + kind
}

fn action(code: usize) -> Option<Action> {
    let seat = Seat::new((code / KINDS).try_into().ok()?);
    Some(match code % KINDS {
        ATTACK => Action::Attack(seat),
        LEAVE => Action::Leave(seat),
        kind @ PUNCH.. => Action::Punch(seat, *PUNCHES.get(kind - PUNCH)?),
        kind => Action::HandOver(seat, *PERSONALITIES.get(kind - HAND_OVER)?),
    })
}

impl Wire for Action {
    fn write(&self, out: &mut Vec<u8>) {
        action_code(*self).write(out);
    }

    fn read(input: &mut &[u8]) -> Option<Self> {
        action(usize::read(input)?)
    }
}

/// An action and what came of it. The rest of an [`Event`] follows from the view.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct EventCode {
    action: usize,
    /// For a turn, `outcome * 10 + condition + 1`. Otherwise 0.
    result: usize,
}
wire_struct!(EventCode { action, result });

impl EventCode {
    pub(crate) fn of(event: &Event) -> Self {
        let result = event.turn().map_or(0, |turn| {
            let outcome = code_of(&OUTCOMES, &turn.outcome);
            outcome * CONDITIONS.len() + code_of(&CONDITIONS, &turn.after) + 1
        });
        Self { action: action_code(event.action()), result }
    }

    /// `None`, with the view unchanged, if this cannot happen next.
    pub(crate) fn apply_to(self, view: &mut View) -> Option<Event> {
        let result = match self.result.checked_sub(1) {
            Some(code) => {
                Some((*OUTCOMES.get(code / CONDITIONS.len())?, CONDITIONS[code % CONDITIONS.len()]))
            }
            None => None,
        };
        view.follow(action(self.action)?, result).ok()
    }
}

/// How a game began.
#[derive(Clone)]
pub(crate) struct Table {
    /// Which of the room's games this is. It stands in for the `GameId`, which is never sent.
    number: u32,
    entrants: Vec<Entrant>,
    rules: Rules,
    first: Seat,
}
wire_struct!(Table { number, entrants, rules, first });

impl Table {
    pub(crate) fn of(view: &View, number: u32) -> Self {
        let entrants = view.seats().iter().map(|seat| seat.entrant().clone()).collect();
        Self { number, entrants, rules: view.rules(), first: view.first_seat() }
    }

    pub(crate) fn start(&self, id: GameId) -> Option<View> {
        let setup = Setup::new(self.entrants.clone(), self.rules).ok()?;
        Some(View::new(id, setup.starting_with(self.first).ok()?))
    }
}

impl Wire for Seat {
    fn write(&self, out: &mut Vec<u8>) {
        self.index().write(out);
    }

    fn read(input: &mut &[u8]) -> Option<Self> {
        u16::read(input).map(Self::new)
    }
}

impl Wire for Personality {
    fn write(&self, out: &mut Vec<u8>) {
        code_of(&PERSONALITIES, self).write(out);
    }

    fn read(input: &mut &[u8]) -> Option<Self> {
        PERSONALITIES.get(usize::read(input)?).copied()
    }
}

impl Wire for Entrant {
    fn write(&self, out: &mut Vec<u8>) {
        self.name.as_str().len().write(out);
        out.extend_from_slice(self.name.as_str().as_bytes());
        (self.character, self.computer).write(out);
    }

    fn read(input: &mut &[u8]) -> Option<Self> {
        let length = usize::read(input)?;
        let name = Name::from_stored(str::from_utf8(input.split_off(..length)?).ok()?).ok()?;
        let (character, computer) = Wire::read(input)?;
        Some(Self::new(name).with_character(character).with_computer(computer))
    }
}
