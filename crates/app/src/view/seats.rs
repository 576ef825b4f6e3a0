//! The ways to keep a seat playing, which several screens and dialogs offer.

use game_logic::{Action, Personality, PublicView, Seat};
use referee::{ByKind, Request};

use super::Offering;
use crate::{AnyTable, Control, PlayAction, RoundAction};

/// The host makes the move that a guest's seat is waited for. Returns whether that is offered.
pub(super) fn play_for(seat: Seat, table: &AnyTable, offering: &mut Offering) -> bool {
    let moment = table.moment();
    match table.split() {
        _ if table.is_played_here(seat) => return false,
        ByKind::Turns(table)
            if table.acting() == Some(seat)
                && !table.can_act()
                && table.allows(&Request::Act(moment, Action::Attack(seat))) =>
        {
            offering.add(Control::PlayFor(seat), PlayAction::PlayForGuest(moment));
        }
        ByKind::Showdown(table) if table.may_pick(seat) => {
            offering.add(Control::PlayFor(seat), RoundAction::PickFor(moment, seat));
        }
        ByKind::Turns(_) | ByKind::Showdown(_) => return false,
    }
    true
}

pub(super) fn hand_over(seat: Seat, to: Personality, table: &AnyTable, offering: &mut Offering) {
    offering
        .ask(Control::HandOver(seat, to), Request::Act(table.moment(), Action::HandOver(seat, to)));
}

/// For a player who is away and waited for: their move if this device may make it, or else a stand-in.
pub(super) fn step_in(seat: Seat, table: &AnyTable, offering: &mut Offering) {
    if !play_for(seat, table, offering) {
        hand_over(seat, Personality::Wildcard, table, offering);
    }
}

pub(super) fn take_back(seat: Seat, table: &AnyTable, offering: &mut Offering) {
    offering.ask(Control::TakeBack(seat), Request::Act(table.moment(), Action::TakeBack(seat)));
}

pub(super) fn return_to_holder(seat: Seat, table: &AnyTable, offering: &mut Offering) {
    if let Some(holder) = table.evening().holder(seat) {
        offering.ask(
            Control::ReturnSeat(seat),
            Request::GiveSeat { game: table.id(), seat, to: holder.id },
        );
    }
}

/// The way back into a seat of this device's that a computer or a substitute has.
pub(super) fn reclaim(table: &AnyTable, offering: &mut Offering) {
    match (table.own_handed_over(), table.lent_seat()) {
        (Some(seat), _) => take_back(seat, table, offering),
        (None, Some(seat)) => return_to_holder(seat, table, offering),
        (None, None) => {}
    }
}
