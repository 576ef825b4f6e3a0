//! A room between games, and the offers that a room has during one too.

use std::rc::Rc;

use referee::{Member, MoveClock, Request, Setting};
use room::{Connection, Order, Reaction, Wish};

use super::{Offering, lobby};
use crate::{Availability, Control, Dialog, InterfaceAction, Offers, RoomAction, RoomStatus};

#[derive(Clone, Debug, PartialEq)]
pub struct RoomModel {
    pub room: Rc<RoomStatus>,
    pub offers: Offers,
}

impl RoomModel {
    /// A television that hosts keeps only the game's choice and Start, and has the rest in a dialog.
    pub(super) fn new(room: &Rc<RoomStatus>, is_television: bool) -> Self {
        let offering = &mut Offering::new(None, Some(room));
        let is_bare = is_television && room.is_host();
        if is_bare {
            offering.open(Control::RoomOptions, Dialog::RoomOptions);
        } else {
            offer_arrangements(room, offering);
        }
        for setting in
            lobby::settings(room.next_game()).into_iter().filter(|it| is_choice_of_game(*it))
        {
            offering.ask(Control::Set(setting), Request::Set(setting));
        }
        offering.ask(Control::Start, Request::Start { after: None });
        Self { room: room.clone(), offers: offering.take() }
    }
}

const fn is_choice_of_game(setting: Setting) -> bool {
    matches!(setting, Setting::Kind(_) | Setting::Cup(_))
}

/// All of a room's lobby but the game's choice and Start.
pub(super) fn offer_arrangements(room: &RoomStatus, offering: &mut Offering) {
    let evening = &room.listing.evening;
    evening.listed().for_each(|member| member_tools(member, room, offering));
    offer_seat(offering);
    if room.is_host() {
        offering.add(Control::AddPerson, RoomAction::AddPerson(String::new()));
        offering.open(Control::Depart, Dialog::Depart);
    } else {
        offering.add(Control::Depart, RoomAction::Depart);
    }
    offering.ask(Control::AddComputer, Request::AddComputer { beside: evening.computers() });
    offering.ask(Control::Shuffle, Request::Shuffle);
    for setting in
        lobby::settings(room.next_game()).into_iter().filter(|it| !is_choice_of_game(*it))
    {
        offering.ask(Control::Set(setting), Request::Set(setting));
    }
    offer_options(offering);
}

fn member_tools(member @ &Member { id, .. }: &Member, room: &RoomStatus, offering: &mut Offering) {
    offering.order(Control::MakeCaptain(id), Order::MakeCaptain(id));
    if let Some(past) = room.listing.evening.listed_before(id) {
        offering.ask(Control::MoveUp(id), Request::MoveUp { member: id, past });
    }
    // One's own way out is to leave the room.
    if !member.is_person() {
        offering.ask(Control::Remove(id), Request::Remove(id));
    } else if !room.is_me(id) {
        offering.ask_through(
            Control::Remove(id),
            Request::Remove(id),
            InterfaceAction::Open(Dialog::RemoveMember(id)),
        );
    }
}

/// The settings that can change during a game too.
pub(super) fn offer_options(offering: &mut Offering) {
    for clock in MoveClock::ALL {
        offering.ask(Control::Clock(clock), Request::SetClock(clock));
    }
    for on in [false, true] {
        offering.order(Control::Lock(on), Order::Lock(on));
        offering.order(Control::AllowReactions(on), Order::AllowReactions(on));
    }
    offering.order(Control::RemoveWatchers, Order::RemoveWatchers);
}

/// For a guest whose host cannot hear it.
pub(super) fn offer_ways_on(offering: &mut Offering) {
    if offering.room().is_some_and(RoomStatus::may_carry_on) {
        offering.add(Control::CarryOn, RoomAction::CarryOn);
    }
    offering.open(Control::Depart, Dialog::Depart);
}

/// To the guest who would be first to carry on.
pub(super) fn offer_hand_over(room: &RoomStatus, offering: &mut Offering) {
    let listing = &room.listing;
    let guests = listing.captain.into_iter().chain(listing.evening.listed().map(|it| it.id));
    if let Some(id) = listing
        .next_host
        .into_iter()
        .chain(guests)
        .find(|&id| room.allows_order(Order::HandOver(id)))
    {
        let availability = match listing.next_host {
            Some(_) => Availability::Pending,
            None if room.connection == Connection::Online => Availability::Ready,
            None => Availability::Blocked,
        };
        offering.add_as(
            availability,
            Control::HandRoomOver(id),
            RoomAction::Order(Order::HandOver(id)),
        );
    }
}

/// For the owner of a device that only watches.
pub(super) fn offer_seat(offering: &mut Offering) {
    if offering
        .room()
        .is_some_and(|room| room.is_seatless() && (room.is_host() || !room.listing.is_locked))
    {
        let availability = offering.availability(|wish| matches!(wish, Wish::TakeSeat(_)));
        offering.add_as(availability, Control::TakeSeat, RoomAction::TakeSeat(String::new()));
    }
}

/// For a guest who has no move to make.
pub(super) fn offer_sidelines(offering: &mut Offering) {
    // A watcher's reactions are in the toolbar.
    if offering.room().is_some_and(|room| room.is_seatless() && !room.listing.is_locked) {
        offer_seat(offering);
    } else {
        offer_reactions(offering);
    }
}

pub(super) fn offer_reactions(offering: &mut Offering) {
    if offering.room().is_some_and(|room| room.listing.allows_reactions) {
        for reaction in Reaction::ALL {
            offering.add(Control::React(reaction), RoomAction::React(reaction));
        }
    }
}
