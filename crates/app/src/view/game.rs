//! The screen of a game of turns.

use std::rc::Rc;

use game_logic::{Action, Punch, Seat};
use referee::{Asker, Request};
use room::{Hurry, Order};

use super::{
    Offering,
    room::{offer_sidelines, offer_ways_on},
    seats,
};
use crate::{
    AnyTable, AppAction, Availability, Control, Dialog, Offers, Pace, PlayAction, RoomAction,
    RoomStatus, Settings, Stage, Table,
};

#[derive(Clone, Debug, PartialEq)]
pub struct GameModel {
    pub stage: Stage,
    pub acting: Seat,
    pub room: Option<Rc<RoomStatus>>,
    pub offers: Offers,
    /// What can be done about a turn that is not this device's. Skip always has the last place.
    pub side_buttons: Offers,
}

impl GameModel {
    pub(super) fn new(
        stage: Stage,
        acting: Seat,
        settings: Settings,
        room: Option<&Rc<RoomStatus>>,
    ) -> Self {
        let table = stage.table.any();
        let offering = &mut Offering::new(Some(&table), room.map(Rc::as_ref));
        let is_cut_off = room.is_some_and(|room| room.is_host_absent());
        if !is_cut_off {
            side_buttons(&stage.table, &table, acting, settings, offering);
        }
        let side_buttons = offering.take();
        match stage.table.chooser() {
            _ if is_cut_off => offer_ways_on(offering),
            Some(chooser) => choosing(&stage, chooser, offering),
            None if side_buttons.is_empty() && room.is_some_and(|it| !it.is_host()) => {
                offer_sidelines(offering);
            }
            None => {}
        }
        if let Some(room) = room.filter(|_| !is_cut_off) {
            captains_pace(&stage.table, room, offering);
        }
        Self { offers: offering.take(), side_buttons, stage, acting, room: room.cloned() }
    }
}

fn choosing(stage: &Stage, chooser: Seat, offering: &mut Offering) {
    let (table, moment) = (&stage.table, stage.table.moment());
    for seat in table.seats().iter().map(|it| it.seat()) {
        offering.add(Control::Card(seat), PlayAction::AimAt(seat));
    }
    offering.add(Control::TargetName, PlayAction::TypeTarget(String::new(), None));
    let has_punches = table.has_punches(chooser) && stage.target() != Some(chooser);
    let availability = match offering.room() {
        Some(room) if room.is_sending => Availability::Pending,
        // The turn that is on the screen has been played.
        _ if stage.wind_up.is_some() => Availability::Blocked,
        _ => Availability::Ready,
    };
    for &punch in if has_punches { Punch::ALL } else { &[Punch::Swing] } {
        if !table.can_act() {
            offering.add(Control::LineUp(punch), PlayAction::LineUp(punch));
        } else if offering.allows(&Request::Act(moment, Action::Punch(chooser, punch))) {
            offering.add_as(
                availability,
                Control::Attack(punch),
                PlayAction::Attack(moment, punch),
            );
        }
    }
    if stage.lined_up.is_some() && !table.can_act() {
        offering.add(Control::CancelLineUp, PlayAction::CancelLineUp);
    }
}

fn side_buttons(
    table: &Table,
    any: &AnyTable,
    acting: Seat,
    settings: Settings,
    offering: &mut Offering,
) {
    let moment = table.moment();
    let is_held_up = table.is_away(acting) && !table.is_computers_turn() && !table.can_act();
    // In a room that has a captain, the pace is the captain's to set.
    let sets_pace = offering.allows(&Request::ComputerMove(moment))
        && offering.room().is_none_or(|room| room.listing.captain.is_none());
    if is_held_up && offering.allows(&Request::Act(moment, Action::Leave(acting))) {
        seats::step_in(acting, any, offering);
        offering.open(Control::Room, Dialog::Room);
    } else if let Some(rung) = table.rung().filter(|_| table.last_own_victim().is_some()) {
        offering.add(Control::TryAgain, AppAction::PlayRung(rung));
        offering.add(Control::Skip, PlayAction::Skip);
    } else if table.is_in_room() && table.own_handed_over().or(table.lent_seat()).is_some() {
        seats::reclaim(any, offering);
    } else if sets_pace && table.is_computers_turn() && !table.can_line_up() {
        let pace = if settings.pace == Pace::Normal { Pace::Fast } else { Pace::Normal };
        offering.add(Control::Pace(pace), Settings { pace, ..settings });
        offering.add(Control::Skip, PlayAction::Skip);
    }
}

/// They stay for as long as a computer is in play, so that the cards do not move with each turn.
fn captains_pace(table: &Table, room: &RoomStatus, offering: &mut Offering) {
    let has_computer =
        table.seats().iter().any(|seat| seat.is_in_play() && seat.computer().is_some());
    if has_computer && matches!(room.asker(), Some(Asker::Captain(_))) {
        let change = if room.listing.is_fast { Hurry::Slower } else { Hurry::Faster };
        let (control, skip) = (Control::Hurry(Hurry::Skip), Order::Hurry(Hurry::Skip));
        offering.order(Control::Hurry(change), Order::Hurry(change));
        if table.is_computers_turn() {
            offering.order(control, skip);
        } else {
            offering.add_as(Availability::Blocked, control, RoomAction::Order(skip));
        }
    }
}
