//! A Showdown on this screen: its intro, its lesson, the pick that is being made, or the last round's showing.

mod hand;
mod showing;
mod stage;

use std::mem;

use game_logic::{
    Moment, PublicView, Seat,
    showdown::{Move, Pick, ShowdownEvent},
};
use referee::{INTRO_MILLISECONDS, LESSON_MILLISECONDS, Request, Wait};

use hand::Hand;
pub use hand::OwnPick;
use showing::Showing;
pub use stage::{OnStage, Picking, RoundPhase, RoundStage, Shown};

use super::on_screen::During;
use crate::{Announcement, Context, Cue, Effect, Place, RoundTable, Settings, Slip, Speech};

/// How long a result stays up before computers, with no person to wait for, play the next round.
const RESULT_MILLISECONDS: u32 = 1_200;

pub(super) struct RoundPlay {
    table: RoundTable,
    phase: Phase,
}

enum Phase {
    /// Whoever knows the game can pick at once, which ends this and the lesson.
    Intro(Hand),
    Lesson(Hand),
    Picking(Hand),
    Showing(Showing),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RoundAction {
    AimAt(Seat),
    /// A throw or a guess at the chosen card. With `None`, a ghost makes no guess.
    Pick(Moment, Option<Move>),
    /// Lifts the cover for this seat, changes its pick, or picks for a guest who is away.
    PickFor(Moment, Seat),
    /// Puts the cover back, and leaves the pick as it was.
    KeepPick,
    /// Makes the pick that the latest one replaced.
    UndoChange(Moment),
    Peek(bool),
    SkipShow,
    SkipLesson,
}

impl Phase {
    const fn hand(&self) -> Option<&Hand> {
        if let Self::Intro(hand) | Self::Lesson(hand) | Self::Picking(hand) = self {
            Some(hand)
        } else {
            None
        }
    }

    const fn hand_mut(&mut self) -> Option<&mut Hand> {
        if let Self::Intro(hand) | Self::Lesson(hand) | Self::Picking(hand) = self {
            Some(hand)
        } else {
            None
        }
    }
}

impl RoundPlay {
    pub fn new(table: RoundTable, own: Option<OwnPick>) -> Self {
        let own = own.filter(|own| own.moment == table.moment());
        Self { table, phase: Phase::Picking(Hand::with(own)) }
    }

    pub const fn table(&self) -> &RoundTable {
        &self.table
    }

    pub const fn is_showing(&self) -> bool {
        matches!(self.phase, Phase::Showing(_))
    }

    pub fn own_pick(&self) -> Option<OwnPick> {
        self.phase.hand()?.own
    }

    pub fn stage(&self) -> RoundStage {
        let phase = match &self.phase {
            Phase::Intro(hand) => RoundPhase::Intro(hand.picking(&self.table)),
            Phase::Lesson(hand) => RoundPhase::Lesson(hand.picking(&self.table)),
            Phase::Picking(hand) => RoundPhase::Picking(hand.picking(&self.table)),
            Phase::Showing(showing) => RoundPhase::Showing(showing.shown(&self.table)),
        };
        RoundStage {
            table: self.table.clone(),
            phase,
            slip: self.phase.hand().and_then(|it| it.slip),
        }
    }

    /// Returns the pick, if the action commits one.
    pub fn reduce(&mut self, action: RoundAction, context: &mut Context) -> Option<Request> {
        let (table, now) = (&self.table, self.table.moment());
        let Some(hand) = self.phase.hand_mut() else {
            // The other screens in a room would not skip with it.
            if action == RoundAction::SkipShow && !table.is_in_room() {
                self.end_showing(context);
            }
            return None;
        };
        match (action, hand.picking(table).filter(|it| !it.is_covered)) {
            (RoundAction::AimAt(seat), Some(picking)) => {
                if let Err(slip) = hand.aim(picking.seat, seat, table) {
                    self.refuse(slip, context);
                }
            }
            (RoundAction::Pick(moment, named), Some(picking)) if moment == now => {
                let pick =
                    picking.pick(named, table).map_err(|slip| self.refuse(slip, context)).ok()?;
                let replaced = self.own_pick().filter(|_| picking.can_peek).map(|own| own.pick);
                return Some(self.commit(picking.seat, pick, replaced, context));
            }
            (RoundAction::UndoChange(moment), Some(picking)) if moment == now => {
                let pick = hand.replaced.filter(|&pick| table.check(picking.seat, pick).is_ok())?;
                return Some(self.commit(picking.seat, pick, None, context));
            }
            (RoundAction::KeepPick, _) => hand.pass_to(None),
            (RoundAction::PickFor(moment, seat), _) if moment == now && table.may_pick(seat) => {
                hand.pass_to(Some(seat));
            }
            (RoundAction::Peek(is_peeking), _) => hand.is_peeking = is_peeking,
            (RoundAction::SkipLesson, _) => self.phase = Phase::Picking(mem::take(hand)),
            (
                RoundAction::AimAt(_)
                | RoundAction::Pick(..)
                | RoundAction::PickFor(..)
                | RoundAction::UndoChange(_)
                | RoundAction::SkipShow,
                _,
            ) => {}
        }
        None
    }

    fn commit(
        &mut self,
        seat: Seat,
        pick: Pick,
        replaced: Option<Pick>,
        context: &mut Context,
    ) -> Request {
        let moment = self.table.moment();
        let own = (self.table.viewer() == Some(seat)).then_some(OwnPick { moment, pick });
        let mut hand = Hand::with(own.or(self.own_pick()));
        hand.replaced = replaced;
        self.phase = Phase::Picking(hand);
        // Neither a sound nor a focus ring may tell a neighbour which button it was.
        context.play(Cue::Picked);
        context.effects.push(Effect::Focus(Place::ScreenHeading));
        Request::Pick(moment, seat, pick)
    }

    fn refuse(&mut self, slip: Slip, context: &mut Context) {
        if let Some(hand) = self.phase.hand_mut() {
            let was_showing = hand.slip.replace(slip) == Some(slip);
            context.point_out(Announcement::Slip(self.table.any(), slip), was_showing);
        }
    }

    /// The play for this table: the one `before` if the table goes on from it, and else a new one.
    /// `age` is that of the change, if it is to be acted out.
    pub fn following(
        before: Option<Self>,
        table: RoundTable,
        age: Option<u32>,
        context: &mut Context,
    ) -> Self {
        let play = match before.filter(|before| table.goes_on_from(&before.table)) {
            Some(mut play) => {
                play.go_on_to(table, age, context);
                play
            }
            None => Self::opening(table, context),
        };
        if !(matches!(play.phase, Phase::Intro(_) | Phase::Lesson(_)) || play.table.is_over()) {
            context.change_settings(Settings { knows_showdown: true, ..context.settings });
        }
        play
    }

    fn opening(table: RoundTable, context: &mut Context) -> Self {
        let mut play = Self { table, phase: Phase::Intro(Hand::default()) };
        if play.table.has_intro() {
            context.effects.push(Effect::Speak(Speech::Intro(play.table.clone())));
        } else {
            play.end_intro(context);
        }
        play.call(context);
        play
    }

    fn end_intro(&mut self, context: &Context) {
        let Phase::Intro(hand) = &mut self.phase else { return };
        let is_first = self.table.is_in_room() && self.table.evening().showdowns == 1;
        let has_lesson =
            self.table.rounds_played() == 0 && (is_first || !context.settings.knows_showdown);
        self.phase = if has_lesson { Phase::Lesson } else { Phase::Picking }(mem::take(hand));
    }

    fn go_on_to(&mut self, table: RoundTable, age: Option<u32>, context: &mut Context) {
        let before = mem::replace(&mut self.table, table);
        let rounds = self.table.rounds_played() - before.rounds_played();
        let showing = age
            .filter(|_| rounds == 1)
            .and_then(|age| Showing::begin(before.clone(), &self.table, age, context));
        if let Some(showing) = showing {
            self.phase = Phase::Showing(showing);
        } else if rounds > 0 || self.table.winner() != before.winner() {
            self.end_showing(context);
        } else if let Some(leaver) = self.leaver_aimed_at(before.history().len()) {
            self.phase.hand_mut().into_iter().for_each(|hand| hand.own = None);
            self.refuse(Slip::PickHandedBack(leaver), context);
        } else if self.is_last_chance(&self.table) && !self.is_last_chance(&before) {
            context.play(Cue::YourTurn);
            context.effects.push(Effect::Announce(Announcement::LastChanceToGuess));
        }
        if !self.table.has_intro() {
            self.end_intro(context);
        }
        if let Phase::Showing(showing) = &mut self.phase {
            showing.follow_seating(&self.table);
        }
    }

    /// Whether the round waits only a few seconds more, for a ghost at this device.
    fn is_last_chance(&self, table: &RoundTable) -> bool {
        self.phase.hand().is_some()
            && table.awaited().any(|seat| table.is_played_here(seat))
            && table.time_limit().is_some_and(|limit| matches!(limit.wait, Wait::Guesses { .. }))
    }

    /// Somebody who has left since then, and whom a pick from this device was aimed at.
    fn leaver_aimed_at(&self, since: usize) -> Option<Seat> {
        self.table.history()[since..].iter().find_map(|event| match event {
            ShowdownEvent::Left { seat, handed_back } => {
                handed_back.iter().any(|&it| self.table.is_played_here(it)).then_some(*seat)
            }
            _ => None,
        })
    }

    pub fn next_pause(&self, has_referee: bool) -> Option<(During, u32)> {
        let is_idle = !self.table.is_over()
            && !self.table.waits_to_be_shown()
            && self.table.awaited().next().is_none();
        match &self.phase {
            Phase::Showing(showing) => Some(showing.next_pause()),
            Phase::Intro(_) => Some((During::Intro, INTRO_MILLISECONDS)),
            Phase::Lesson(_) => Some((During::Lesson, LESSON_MILLISECONDS)),
            Phase::Picking(_) => {
                (has_referee && is_idle).then_some((During::Outcome, RESULT_MILLISECONDS))
            }
        }
    }

    /// Returns the request that closes the round, if that is what was due.
    pub fn end_pause(&mut self, context: &mut Context) -> Option<Request> {
        match &mut self.phase {
            Phase::Showing(showing) => {
                if !showing.go_on(&self.table, context) {
                    self.end_showing(context);
                }
            }
            Phase::Intro(_) => self.end_intro(context),
            Phase::Lesson(hand) => self.phase = Phase::Picking(mem::take(hand)),
            Phase::Picking(_) => return Some(Request::ComputerMove(self.table.moment())),
        }
        None
    }

    fn end_showing(&mut self, context: &mut Context) {
        self.phase = Phase::Picking(Hand::default());
        if self.table.winner().is_some() {
            let has_champion = self.table.standings().is_some_and(|it| it.is_final);
            context.play(if has_champion { Cue::Champion } else { Cue::Victory });
            context.effects.push(Effect::Speak(Speech::Victory(self.table.any())));
        }
        self.call(context);
    }

    /// Says how the table stands, and in a room rings for the next pick.
    fn call(&self, context: &mut Context) {
        context.effects.push(Effect::Announce(Announcement::Round(self.table.clone())));
        if self.is_last_chance(&self.table) {
            context.effects.push(Effect::Announce(Announcement::LastChanceToGuess));
        }
        if self.table.is_in_room() && self.stage().picking().is_some() {
            context.play(Cue::YourTurn);
        }
    }
}
