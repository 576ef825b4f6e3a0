//! A Showdown on this screen: the pick that is being made, and the showing of the last round.

mod showing;
mod stage;

use game_logic::{
    Moment, PublicView, Seat, TargetError,
    showdown::{Move, Pick, ShowdownEvent},
};
use referee::{LESSON_MILLISECONDS, Request};
use serde::{Deserialize, Serialize};

use showing::Showing;
pub use stage::{Picking, RoundStage, Telling};

use super::{RoundTable, Slip};
use crate::state::{Announcement, Context, Cue, Effect, Place, Speech};

/// How long a result stays up before computers, with no person to wait for, play the next round.
const RESULT_MILLISECONDS: u32 = 1_200;

pub(super) struct RoundPlay {
    table: RoundTable,
    showing: Option<Showing>,
    is_teaching: bool,
    hand: Hand,
    slip: Option<Slip>,
}

/// What this device holds of the open round. Each round gets a new one.
#[derive(Default)]
struct Hand {
    /// Whom the device has been given to: past the cover, or for somebody who is away.
    holder: Option<Seat>,
    target: Option<Seat>,
    /// Only a person who has the device to themselves can be shown theirs again.
    own: Option<OwnPick>,
    is_peeking: bool,
}

/// It names its round, so a stored one cannot be shown in another.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnPick {
    moment: Moment,
    pick: Pick,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RoundAction {
    AimAt(Seat),
    /// A throw or a guess at the chosen card. With `None`, a ghost makes no guess.
    Pick(Moment, Option<Move>),
    /// Lifts the cover for this seat, changes its pick, or picks for a guest who is away.
    PickFor(Moment, Seat),
    Peek(bool),
    SkipShow,
    SkipLesson,
}

impl RoundPlay {
    pub(super) fn new(table: RoundTable) -> Self {
        Self { table, showing: None, is_teaching: false, hand: Hand::default(), slip: None }
    }

    pub(super) const fn table(&self) -> &RoundTable {
        &self.table
    }

    pub(super) const fn own_pick(&self) -> Option<OwnPick> {
        self.hand.own
    }

    pub(super) fn restore_own_pick(&mut self, own: OwnPick) {
        self.hand.own = Some(own).filter(|own| own.moment == self.table.moment());
    }

    /// Whose pick this device makes next, and whether a cover stands before it.
    fn picker(&self) -> Option<(Seat, bool)> {
        let table = &self.table;
        let can_pick = |&seat: &Seat| table.is_playing(seat) && table[seat].computer().is_none();
        let here: Vec<_> = table.people_here().filter(can_pick).collect();
        // A guest who comes back and picks is not overruled by the host who was picking for them.
        let is_held =
            |seat: &Seat| can_pick(seat) && (here.contains(seat) || !table.has_picked(*seat));
        match (self.hand.holder.filter(is_held), &here[..]) {
            _ if self.showing.is_some() => None,
            (Some(holder), _) => Some((holder, false)),
            (None, &[only]) => Some((only, false)),
            (None, several) => {
                several.iter().find(|&&it| !table.has_picked(it)).map(|&it| (it, true))
            }
        }
    }

    /// The tapped card, or the only one that there is to tap.
    fn target(&self, picker: Seat) -> Option<Seat> {
        let others: Vec<_> = self.table.in_play().filter(|&seat| seat != picker).collect();
        let only = others.first().filter(|_| others.len() == 1);
        self.hand.target.filter(|tapped| others.contains(tapped)).or(only.copied())
    }

    /// Returns the pick, if the action commits one.
    pub(super) fn reduce(&mut self, action: RoundAction, context: &mut Context) -> Option<Request> {
        let picker = self.picker().filter(|&(_, is_covered)| !is_covered).map(|(seat, _)| seat);
        let now = self.table.moment();
        match (action, picker) {
            (RoundAction::AimAt(seat), Some(picker)) => self.aim(picker, seat, context),
            (RoundAction::Pick(moment, named), Some(picker)) if moment == now => {
                return self.pick(picker, named, context);
            }
            (RoundAction::PickFor(moment, seat), _) if moment == now && self.table.may_go(seat) => {
                (self.hand.holder, self.hand.target, self.slip) = (Some(seat), None, None);
            }
            (RoundAction::Peek(is_peeking), _) => self.hand.is_peeking = is_peeking,
            // The other screens in a room would not skip with it.
            (RoundAction::SkipShow, _) if !self.table.is_in_room() => self.end_showing(context),
            (RoundAction::SkipLesson, _) => self.is_teaching = false,
            (
                RoundAction::AimAt(_)
                | RoundAction::Pick(..)
                | RoundAction::PickFor(..)
                | RoundAction::SkipShow,
                _,
            ) => {}
        }
        None
    }

    fn aim(&mut self, picker: Seat, seat: Seat, context: &mut Context) {
        match self.table.seats().get(seat.index()) {
            None => {}
            Some(_) if seat == picker => self.refuse(Slip::OwnCardInShowdown, context),
            Some(card) if card.is_in_play() => (self.hand.target, self.slip) = (Some(seat), None),
            Some(_) => self.refuse(Slip::Target(TargetError::OutOfPlay(seat)), context),
        }
    }

    fn pick(&mut self, seat: Seat, named: Option<Move>, context: &mut Context) -> Option<Request> {
        let pick = match (self.table.is_ghost(seat), named, self.target(seat)) {
            (true, None, _) => Pick::NoGuess,
            (true, Some(guessed), Some(target)) => Pick::Guess(target, guessed),
            (false, Some(Move::Counter), _) => Pick::Counter,
            (false, Some(thrown), Some(target)) => Pick::throwing(thrown, target),
            (false, None, _) => return None,
            (_, Some(_), None) => {
                self.refuse(Slip::NoCard, context);
                return None;
            }
        };
        let moment = self.table.moment();
        let is_own = self.table.viewer() == Some(seat);
        let own = is_own.then_some(OwnPick { moment, pick }).or(self.hand.own);
        (self.hand, self.slip, self.is_teaching) = (Hand { own, ..Hand::default() }, None, false);
        // Neither a sound nor a focus ring may tell a neighbour which button it was.
        context.effects.extend([Effect::Play(Cue::Picked), Effect::Focus(Place::ScreenHeading)]);
        Some(Request::Pick(moment, seat, pick))
    }

    fn refuse(&mut self, slip: Slip, context: &mut Context) {
        context.point_out(Announcement::Slip(self.table.any(), slip), self.slip == Some(slip));
        self.slip = Some(slip);
    }

    /// The play for this table: the one `before` if the table goes on from it, and else a new one.
    /// `is_live` says whether the change has only just happened.
    pub(super) fn following(
        before: Option<Self>,
        table: RoundTable,
        is_live: bool,
        context: &mut Context,
    ) -> Self {
        let Some(mut play) = before.filter(|before| table.goes_on_from(&before.table)) else {
            let is_first = table.is_in_room() && table.evening().showdowns == 1;
            let is_teaching = table.rounds_played() == 0 && (is_first || !context.knows_showdown);
            let play = Self { is_teaching, ..Self::new(table) };
            play.call(context);
            return play;
        };
        let before = std::mem::replace(&mut play.table, table);
        let rounds = play.table.rounds_played() - before.rounds_played();
        if rounds > 0 {
            play = Self::new(play.table);
            play.showing =
                (rounds == 1 && is_live).then(|| Showing::begin(before, &play.table, context));
            if play.showing.is_none() {
                play.end_showing(context);
            }
        } else if play.table.winner() != before.winner() {
            play = Self::new(play.table);
            play.end_showing(context);
        } else if let Some(leaver) = play.leaver_aimed_at(before.history().len()) {
            play.hand.own = None;
            play.refuse(Slip::PickHandedBack(leaver), context);
        }
        play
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

    /// What happens next with no tap: a number that tells it from the last, and the pause before it.
    pub(super) fn next_beat(&self, has_referee: bool) -> Option<(usize, u32)> {
        let is_idle = self.table.winner().is_none() && self.table.awaited().next().is_none();
        match &self.showing {
            Some(showing) => Some(showing.next_beat()),
            None if self.is_teaching => Some((0, LESSON_MILLISECONDS)),
            None => (has_referee && is_idle).then_some((usize::MAX, RESULT_MILLISECONDS)),
        }
    }

    /// Returns the request that closes the round, if that is what was due.
    pub(super) fn beat(&mut self, context: &mut Context) -> Option<Request> {
        match &mut self.showing {
            Some(showing) => {
                if !showing.go_on(&self.table, context) {
                    self.end_showing(context);
                }
            }
            None if self.is_teaching => self.is_teaching = false,
            None => return Some(Request::ComputerMove(self.table.moment())),
        }
        None
    }

    fn end_showing(&mut self, context: &mut Context) {
        self.showing = None;
        if self.table.winner().is_some() {
            let speech = Speech::Victory(self.table.any());
            context.effects.extend([Effect::Play(Cue::Victory), Effect::Speak(speech)]);
        }
        self.call(context);
    }

    /// Says how the table stands, and in a room rings for the next pick.
    fn call(&self, context: &mut Context) {
        context.effects.push(Effect::Announce(Announcement::Round(self.table.clone())));
        let is_called = self.table.is_in_room() && self.picker().is_some();
        context.effects.extend(is_called.then_some(Effect::Play(Cue::YourTurn)));
    }
}
