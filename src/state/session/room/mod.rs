//! This device's part in a room. The protocol itself is in the `room` crate.

mod action;
mod join;
mod relays;
mod status;
mod stored;

use std::rc::Rc;

use game_logic::{Action, Setup, SetupError, View};
use room::{Admission, Guest, Host, Input, Output, Request};

pub use action::RoomAction;
use join::Profile;
pub use join::{JoinAction, JoinForm};
use relays::RelayList;
pub use status::{RoomProblem, RoomStatus};

use super::Seating;
use crate::state::Effect;

#[derive(Default)]
pub struct Room {
    role: Option<Role>,
    /// Rooms that this device has closed or left, until they have said so and hung up.
    departing: Vec<Role>,
    /// Open from "Join a room" until the host has let this phone in.
    pub join_form: Option<JoinForm>,
    /// Whether another tab of this browser has taken the room over.
    pub is_in_other_tab: bool,
    /// `None` until `relays.json` has been read.
    relays: Option<RelayList>,
    /// The page's own address, if others could open it.
    address: Option<String>,
    profile: Profile,
    pub problem: Option<RoomProblem>,
    status: Option<Rc<RoomStatus>>,
}

enum Role {
    Host(Box<Host>),
    Guest(Box<Guest>),
}

impl Role {
    fn handle(&mut self, input: Input, game: Option<&View>, now: u64) -> Vec<Request> {
        match self {
            Self::Host(host) => host.handle(input, game, now),
            Self::Guest(guest) => {
                guest.handle(input, now);
                Vec::new()
            }
        }
    }

    fn take_outputs(&mut self) -> Vec<Output> {
        match self {
            Self::Host(host) => host.take_outputs(),
            Self::Guest(guest) => guest.take_outputs(),
        }
    }

    fn is_finished(&self) -> bool {
        match self {
            Self::Host(host) => host.is_finished(),
            Self::Guest(guest) => guest.is_finished(),
        }
    }
}

impl Room {
    /// What the screen shows of the room, once this device is in one.
    pub fn status(&self) -> Option<&Rc<RoomStatus>> {
        self.status.as_ref()
    }

    /// A site with an empty list of relays has no rooms.
    pub fn is_offered(&self) -> bool {
        self.relays.as_ref().is_none_or(|list| list.is_unreadable || !list.relays.is_empty())
    }

    /// Whether anything needs the clock.
    pub fn is_active(&self) -> bool {
        self.role.is_some() || !self.departing.is_empty()
    }

    pub fn is_guest(&self) -> bool {
        self.guest().is_some()
    }

    /// Whether the host has yet to answer "Join".
    pub fn is_asking(&self) -> bool {
        self.guest().is_some_and(|guest| guest.admission() == Admission::Asking)
    }

    fn guest(&self) -> Option<&Guest> {
        match &self.role {
            Some(Role::Guest(guest)) => Some(guest),
            _ => None,
        }
    }

    fn host(&mut self) -> Option<&mut Host> {
        match &mut self.role {
            Some(Role::Host(host)) => Some(host),
            _ => None,
        }
    }

    /// `None` unless this is a guest, and `Some(None)` in the room's lobby.
    pub(super) fn guest_view(&self) -> Option<Option<&View>> {
        self.guest().map(Guest::view)
    }

    /// `None` unless this is the host.
    pub(in crate::state) fn next_game(&mut self) -> Option<Result<Setup, SetupError>> {
        self.host().map(Host::next_game)
    }

    pub(super) fn ask(&mut self, action: Action, now: u64) {
        if let Some(Role::Guest(guest)) = &mut self.role {
            guest.act(action, now);
        }
    }

    pub(super) fn seating(&self) -> Option<Seating> {
        let (listing, me) = match self.role.as_ref()? {
            Role::Host(host) => (Some(host.listing()), None),
            Role::Guest(guest) => (guest.listing(), Some(guest.member().map(|member| member.id))),
        };
        let mut seating = Seating { is_in_room: true, ..Seating::default() };
        seating.evening.games = listing.map_or(0, |listing| listing.games_finished);
        for member in listing.iter().flat_map(|listing| &listing.members) {
            if let Some(seat) = member.seat {
                let wins = &mut seating.evening.wins;
                wins.resize(wins.len().max(seat.index() + 1), 0);
                wins[seat.index()] = member.wins;
            }
            let is_person_on_host = !member.is_guest && member.entrant.computer.is_none();
            if me.map_or(is_person_on_host, |me| me == Some(member.id)) {
                seating.here.extend(member.seat);
            } else if member.is_guest && !member.is_here {
                seating.away.extend(member.seat);
            }
        }
        Some(seating)
    }

    /// Takes a new part, and gives up any other.
    fn enter(&mut self, mut role: Role, game: Option<&View>, now: u64) {
        self.depart(now);
        if let Some(list) = &self.relays {
            role.handle(Input::Relays(list.relays.clone()), game, now);
        }
        (self.role, self.is_in_other_tab) = (Some(role), false);
    }

    fn depart(&mut self, now: u64) {
        match &mut self.role {
            Some(Role::Host(host)) => host.close(),
            Some(Role::Guest(guest)) => guest.leave(now),
            None => {}
        }
        self.departing.extend(self.role.take());
        self.problem = None;
    }

    /// Tells the guests about the game, and turns all that the protocol wants done into effects.
    pub(super) fn settle(&mut self, game: Option<&View>, effects: &mut Vec<Effect>) {
        if let Some(host) = self.host() {
            host.sync(game);
        }
        let outputs: Vec<_> =
            self.role.iter_mut().chain(&mut self.departing).flat_map(Role::take_outputs).collect();
        if outputs.contains(&Output::Store) && !effects.contains(&Effect::StoreRoom) {
            effects.push(Effect::StoreRoom);
        }
        effects.extend(outputs.into_iter().filter_map(|output| match output {
            Output::Store => None,
            Output::Dial(socket, url) => Some(Effect::Dial(socket, url)),
            Output::Send(socket, bytes) => Some(Effect::Send(socket, bytes)),
            Output::HangUp(socket) => Some(Effect::HangUp(socket)),
        }));
        self.departing.retain(|role| !role.is_finished());

        let status = RoomStatus::of(self);
        if status.as_ref() != self.status.as_deref() {
            self.status = status.map(Rc::new);
        }
    }
}
