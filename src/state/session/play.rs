//! One game on this screen: its table, and the move that is being chosen.

use game_logic::{Action, Event, MoveError, Outcome, Punch, Seat, TargetError, Turn, Unicode};

use super::{Aim, Blow, Table};
use crate::{
    state::{Cue, Effect, Pace, effect::point_out},
    words::{commentary, problems},
};

/// Long enough to read an outcome.
const READING_MILLISECONDS: u32 = 1_300;
const FAST_MILLISECONDS: u32 = 450;
/// Whoever has lined up a move is watching, and needs less.
const LINED_UP_MILLISECONDS: u32 = 1_100;
/// Long enough for a person to take in that they are out.
const KNOCKOUT_MILLISECONDS: u32 = 4_000;

pub struct Play {
    pub table: Table,
    aim: Aim,
    /// The attack that plays by itself when the viewer's turn comes.
    pub lined_up: Option<Blow>,
    /// Why the last attack was refused, or a lined-up one dropped.
    pub slip: Option<Slip>,
    /// The event that the pictures are acting out. A game that was loaded has none.
    pub animated: Option<Event>,
    /// Whether "Skip" was pressed, and has not yet come to a person's turn or death.
    is_skipping: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    Target(TargetError),
    Refused(MoveError),
    /// The chooser tapped their own card. Only typing their own name forfeits.
    OwnCard,
    /// This player has turned or gone out since the move was lined up.
    LineUpDropped(Seat),
}

impl Play {
    pub(super) fn new(table: Table) -> Self {
        let aim = Aim::at_first(&table);
        Self { table, aim, lined_up: None, slip: None, animated: None, is_skipping: false }
    }

    pub fn target_text(&self) -> String {
        self.aim.text(&self.table)
    }

    pub fn target(&self, unicode: &dyn Unicode) -> Option<Seat> {
        self.table.chooser().and(self.aim.target(&self.table, unicode).ok())
    }

    pub fn is_target_filled_in(&self) -> bool {
        matches!(self.aim, Aim::Seat(_))
    }

    pub fn animated_turn(&self) -> Option<Turn> {
        self.animated?.turn().copied()
    }

    pub fn is_skipping(&self) -> bool {
        self.is_skipping
    }

    pub(super) fn tap(&mut self, seat: Seat, effects: &mut Vec<Effect>) {
        let (Some(chooser), Some(card)) =
            (self.table.chooser(), self.table.seats().get(seat.index()))
        else {
            return;
        };
        if seat == chooser {
            self.refuse(Slip::OwnCard, effects);
        } else if card.is_in_play() {
            self.aim(Aim::Seat(seat));
        } else {
            self.aim = Aim::Seat(seat);
            self.refuse(Slip::Target(TargetError::OutOfPlay(seat)), effects);
        }
    }

    pub(super) fn aim(&mut self, aim: Aim) {
        if self.table.chooser().is_none() {
            return;
        }
        (self.aim, self.slip) = (aim, None);
        if self.table.can_act() {
            // Whoever is choosing needs the cards more than the last turn's animation.
            (self.animated, self.lined_up) = (None, None);
        }
    }

    /// The target, or else says why there is none.
    pub(super) fn checked_target(
        &mut self,
        unicode: &dyn Unicode,
        effects: &mut Vec<Effect>,
    ) -> Option<Seat> {
        let target = self.aim.target(&self.table, unicode);
        target.map_err(|cause| self.refuse(Slip::Target(cause), effects)).ok()
    }

    pub(super) fn refuse(&mut self, slip: Slip, effects: &mut Vec<Effect>) {
        point_out(problems::slip(&self.table, slip), self.slip == Some(slip), effects);
        self.slip = Some(slip);
    }

    pub(super) fn line_up(
        &mut self,
        punch: Punch,
        unicode: &dyn Unicode,
        effects: &mut Vec<Effect>,
    ) {
        if self.table.can_line_up()
            && let Some(target) = self.checked_target(unicode, effects)
        {
            self.restore_line_up(Blow { target, punch });
            effects.push(Effect::StoreRoom);
        }
    }

    pub(super) fn restore_line_up(&mut self, blow: Blow) {
        if Aim::Seat(blow.target).is_live_choice(&self.table) {
            (self.aim, self.lined_up, self.slip) = (Aim::Seat(blow.target), Some(blow), None);
        }
    }

    pub(super) fn cancel_line_up(&mut self, effects: &mut Vec<Effect>) {
        (self.aim, self.lined_up) = (Aim::at_first(&self.table), None);
        effects.push(Effect::StoreRoom);
    }

    pub(super) fn take_due_line_up(&mut self) -> Option<Action> {
        self.lined_up.take_if(|_| self.table.is_viewers_turn()).map(Action::from)
    }

    pub(super) fn skip(&mut self) {
        self.is_skipping = self.table.is_computers_turn();
    }

    /// Moves on to a later table, and shows its last event unless that is being skipped.
    pub(super) fn advance(self, table: Table, pace: Pace, effects: &mut Vec<Effect>) -> Self {
        let is_skipping =
            self.is_skipping && table.is_computers_turn() && table.person_just_out().is_none();
        let mut next = Self { is_skipping, ..Self::new(table) };
        next.keep_choice(self);
        if next.computer_pause(pace) == Some(0) && !next.table.is_in_room() {
            return next;
        }
        next.animated = next.table.history().last().copied();
        let cue = match next.table.acting() {
            None => Some(Cue::Victory),
            Some(_) => next.animated_turn().map(|turn| Cue::Turn(turn.punch, turn.outcome)),
        };
        effects.extend(cue.map(Effect::Play));
        effects.extend(turn_call(&next.table));
        effects.push(Effect::Announce(commentary::announcement(&next.table)));
        next
    }

    /// In a room, the viewer chooses while others play. That choice lasts until their own turn.
    fn keep_choice(&mut self, before: Self) {
        let Some(viewer) = self.table.viewer().filter(|_| self.table.is_in_room()) else {
            return;
        };
        let since = &self.table.history()[before.table.history().len()..];
        let turns = || since.iter().filter_map(Event::turn);
        if before.table.chooser() != Some(viewer) || turns().any(|turn| turn.attacker == viewer) {
            return;
        }
        let has_changed = |&seat: &Seat| {
            let has_turned =
                turns().any(|turn| turn.target == seat && turn.outcome == Outcome::Turned);
            has_turned
                || !self.table.seats().get(seat.index()).is_some_and(|seat| seat.is_in_play())
        };
        match before.lined_up.and_then(|blow| [viewer, blow.target].into_iter().find(has_changed)) {
            Some(changed) => self.slip = Some(Slip::LineUpDropped(changed)),
            None => {
                self.lined_up = before.lined_up;
                self.slip = before.slip.filter(|slip| {
                    matches!(slip, Slip::LineUpDropped(_)) && self.table[viewer].is_in_play()
                });
                if before.aim.is_live_choice(&self.table) {
                    self.aim = before.aim;
                }
            }
        }
    }

    /// On a computer player's turn, the milliseconds to wait before it moves.
    pub(super) fn computer_pause(&self, pace: Pace) -> Option<u32> {
        let table = &self.table;
        let follows_a_person =
            table.last_turn().is_some_and(|turn| table[turn.attacker].computer().is_none());
        Some(self.allowing_for_drama(match pace {
            _ if !table.is_computers_turn() => return None,
            _ if self.is_skipping => 0,
            _ if table.person_just_out().is_some() => return Some(KNOCKOUT_MILLISECONDS),
            _ if follows_a_person => READING_MILLISECONDS,
            Pace::Normal => READING_MILLISECONDS,
            // With nobody left to wait for, the setting would skip what people stayed to watch.
            Pace::Skip if table.next_person().is_some() => 0,
            Pace::Fast | Pace::Skip => FAST_MILLISECONDS,
        }))
    }

    /// Once a lined-up move is due, the milliseconds for which the last outcome shows first.
    pub(super) fn lined_up_pause(&self) -> Option<u32> {
        let is_due = self.lined_up.is_some() && self.table.is_viewers_turn();
        is_due.then(|| self.allowing_for_drama(LINED_UP_MILLISECONDS))
    }

    /// A death or a turning takes longer to play out.
    fn allowing_for_drama(&self, pause: u32) -> u32 {
        let is_dramatic = |turn: &Turn| turn.outcome.is_kill() || turn.outcome == Outcome::Turned;
        if self.table.last_turn().is_some_and(is_dramatic) { pause * 7 / 4 } else { pause }
    }
}

/// In a room nobody hands you the phone, so it tells you when your turn has come.
pub(super) fn turn_call(table: &Table) -> Option<Effect> {
    (table.is_in_room() && table.can_act()).then_some(Effect::Play(Cue::YourTurn))
}
