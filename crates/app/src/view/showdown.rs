//! The screen of a Showdown.

use std::rc::Rc;

use game_logic::{PublicView, Seat, showdown::Move};

use referee::Request;

use super::{
    Offering, Sheet, daily,
    room::{offer_sidelines, offer_ways_on},
    seats,
};
use crate::{
    AnyTable, Control, Dialog, Offers, Picking, RoomStatus, RoundAction, RoundStage, parts::Parts,
};

/// More would not fit beside the heading.
const MOST_SIDE_BUTTONS: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct ShowdownModel {
    pub stage: RoundStage,
    pub room: Option<Rc<RoomStatus>>,
    pub sheet: Option<Sheet>,
    pub offers: Offers,
    /// What can be done beside picking.
    pub side_buttons: Offers,
}

impl ShowdownModel {
    pub(super) fn new(stage: RoundStage, room: Option<&Rc<RoomStatus>>, parts: &Parts) -> Self {
        let table = stage.table.any();
        let offering = &mut Offering::new(Some(&table), room.map(Rc::as_ref));
        let is_showing = stage.shown().is_some();
        let is_cut_off = !is_showing && room.is_some_and(|room| room.is_host_absent());
        if !is_showing && !is_cut_off {
            side_buttons(&stage, &table, offering);
        }
        let side_buttons = offering.take().first(MOST_SIDE_BUTTONS);
        match (stage.picking(), room) {
            _ if is_cut_off => offer_ways_on(offering),
            (Some(Picking { seat, is_covered: true, .. }), _) => {
                offering.add(Control::Ready(seat), RoundAction::PickFor(table.moment(), seat));
            }
            (Some(_), _) => picks(&table, offering),
            (None, None) if stage.is_ready_to_show() => {
                offering.ask(Control::StartShowing, Request::ComputerMove(table.moment()));
            }
            (None, None) if is_showing => offering.add(Control::SkipShow, RoundAction::SkipShow),
            (None, Some(room)) if !room.is_host() => offer_sidelines(offering),
            (None, _) => {}
        }
        let daily_try = parts.source.open_try();
        if stage.is_intro() {
            offering.ask(Control::SkipIntro, Request::SkipIntro(table.id()));
        } else if stage.is_lesson() {
            offering.add(Control::SkipLesson, RoundAction::SkipLesson);
        } else if let Some(daily_try) = daily_try.filter(|_| !is_showing) {
            daily::offer_beside_try(daily_try, parts, offering);
        } else if !is_showing
            && table.played() > 0
            && table.viewer().is_some()
            && table.seats().len() > 2
        {
            offering.open(Control::AllFacts, Dialog::Log);
        }
        let sheet = daily_try.map(|it| Sheet::of(it, parts));
        Self { offers: offering.take(), sheet, side_buttons, stage, room: room.cloned() }
    }
}

/// Any card can be tapped, and one that cannot be chosen says why.
fn picks(table: &AnyTable, offering: &mut Offering) {
    for seat in table.seats().iter().map(|it| it.seat()) {
        offering.add(Control::Card(seat), RoundAction::AimAt(seat));
    }
    for named in Move::ALL {
        offering.add(Control::Throw(named), RoundAction::Pick(table.moment(), Some(named)));
    }
}

fn side_buttons(stage: &RoundStage, any: &AnyTable, offering: &mut Offering) {
    let (table, picking, moment) = (&stage.table, stage.picking(), stage.table.moment());
    // Each offers the pick before, so that anyone at the device can get back to theirs.
    let change_before = |limit: Option<Seat>, offering: &mut Offering| {
        let picked = table.people_here().filter(|&it| table.has_picked(it) && table.may_pick(it));
        if let Some(seat) = picked.filter(|&it| limit.is_none_or(|limit| it < limit)).last() {
            offering.add(Control::ChangePick(seat), RoundAction::PickFor(moment, seat));
        }
    };
    match picking {
        Some(Picking { can_peek: true, peeked, is_changed, .. }) => {
            if is_changed {
                offering.add(Control::UndoChange, RoundAction::UndoChange(moment));
            }
            offering.add(Control::Peek(peeked.is_none()), RoundAction::Peek(peeked.is_none()));
        }
        Some(Picking { seat, is_covered: false, .. })
            if table.has_picked(seat) && table.viewer() != Some(seat) =>
        {
            offering.add(Control::KeepPick, RoundAction::KeepPick);
        }
        Some(Picking { seat, is_covered: false, .. }) if table.is_ghost(seat) => {
            offering.add(Control::NoGuess, RoundAction::Pick(moment, None));
        }
        Some(Picking { is_covered: false, .. }) => {}
        Some(Picking { is_covered: true, .. }) | None => change_before(None, offering),
    }
    if let Some(Picking { seat, .. }) = picking.filter(|it| table.has_picked(it.seat)) {
        change_before(Some(seat), offering);
    }
    let is_busy = picking.is_some_and(|it| !it.is_covered) && stage.is_called();
    let absentee = table.awaited().find(|&seat| table.is_away(seat) && !table.is_ghost(seat));
    if let Some(seat) = absentee.filter(|_| !is_busy) {
        seats::step_in(seat, any, offering);
    }
    if picking.is_none() {
        seats::reclaim(any, offering);
    }
}
