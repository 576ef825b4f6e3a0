//! One game on this screen: its table, and the turn that is being chosen.

use game_logic::{Event, MoveError, Outcome, Seat, TargetError, Turn, Unicode};

use super::Table;
use crate::{
    state::{Cue, Effect, Pace, effect::point_out},
    words::{commentary, problems},
};

/// Long enough to read an outcome.
const READING_MILLISECONDS: u32 = 1_300;
const FAST_MILLISECONDS: u32 = 450;
/// Long enough for a person to take in that they are out.
const KNOCKOUT_MILLISECONDS: u32 = 4_000;

pub struct Play {
    pub table: Table,
    aim: Aim,
    /// Why the last attack was refused.
    pub slip: Option<Slip>,
    /// The event that the pictures are acting out. A game that was loaded has none.
    pub animated: Option<Event>,
    /// Whether "Skip" was pressed, and has not yet come to a person's turn or death.
    is_skipping: bool,
}

/// Whom the next attack is for.
#[derive(Clone, Debug, PartialEq)]
pub enum Aim {
    Seat(Seat),
    Typed(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    Target(TargetError),
    Refused(MoveError),
}

impl Play {
    pub(super) fn new(table: Table) -> Self {
        let aim = match table.opponents().collect::<Vec<_>>()[..] {
            [only] => Aim::Seat(only),
            _ => Aim::Typed(String::new()),
        };
        Self { table, aim, slip: None, animated: None, is_skipping: false }
    }

    /// The text in "Player to attack".
    pub fn target_text(&self) -> &str {
        match &self.aim {
            Aim::Seat(seat) => self.table[*seat].name().as_str(),
            Aim::Typed(text) => text,
        }
    }

    pub fn target(&self, unicode: &dyn Unicode) -> Result<Seat, TargetError> {
        match self.aim {
            Aim::Seat(seat) if self.table[seat].is_in_play() => Ok(seat),
            Aim::Seat(seat) => Err(TargetError::OutOfPlay(seat)),
            Aim::Typed(ref text) => self.table.find_target(text, unicode),
        }
    }

    pub fn animated_turn(&self) -> Option<Turn> {
        self.animated?.turn().copied()
    }

    pub fn is_skipping(&self) -> bool {
        self.is_skipping
    }

    pub(super) fn aim(&mut self, aim: Aim) {
        if matches!(aim, Aim::Seat(seat) if seat.index() >= self.table.seats().len()) {
            return;
        }
        // Whoever is choosing needs the cards more than the last turn's animation.
        (self.aim, self.slip, self.animated) = (aim, None, None);
    }

    pub(super) fn refuse(&mut self, slip: Slip, effects: &mut Vec<Effect>) {
        point_out(problems::slip(&self.table, slip), self.slip == Some(slip), effects);
        self.slip = Some(slip);
    }

    pub(super) fn skip(&mut self) {
        self.is_skipping = self.table.is_computers_turn();
    }

    /// Moves on to the table after an event, and shows that event unless it is being skipped.
    pub(super) fn advance(&mut self, table: Table, pace: Pace, effects: &mut Vec<Effect>) {
        let is_skipping =
            self.is_skipping && table.is_computers_turn() && table.person_just_out().is_none();
        *self = Self { is_skipping, ..Self::new(table) };
        if self.computer_pause(pace) == Some(0) {
            return;
        }
        self.animated = self.table.history().last().copied();
        let cue = match self.table.acting() {
            None => Some(Cue::Victory),
            Some(_) => self.animated_turn().map(|turn| Cue::Turn(turn.outcome)),
        };
        effects.extend(cue.map(Effect::Play));
        effects.push(Effect::Announce(commentary::announcement(&self.table)));
    }

    /// On a computer player's turn, the milliseconds to wait before it moves.
    pub(super) fn computer_pause(&self, pace: Pace) -> Option<u32> {
        let table = &self.table;
        let last = table.history().last().and_then(Event::turn);
        let follows_a_person = last.is_some_and(|turn| table[turn.attacker].computer().is_none());
        let pause = match pace {
            _ if !table.is_computers_turn() => return None,
            _ if self.is_skipping => 0,
            _ if table.person_just_out().is_some() => return Some(KNOCKOUT_MILLISECONDS),
            _ if follows_a_person => READING_MILLISECONDS,
            Pace::Normal => READING_MILLISECONDS,
            // With nobody left to wait for, the setting would skip what people stayed to watch.
            Pace::Skip if table.next_person().is_some() => 0,
            Pace::Fast | Pace::Skip => FAST_MILLISECONDS,
        };
        let is_dramatic = |turn: &Turn| turn.outcome.is_kill() || turn.outcome == Outcome::Turned;
        Some(if last.is_some_and(is_dramatic) { pause * 7 / 4 } else { pause })
    }
}
