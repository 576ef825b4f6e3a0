//! What a screen offers. Markup decides how an offer looks, and never whether there is one.

use std::rc::Rc;

use referee::Request;
use room::{Order, Wish};

use crate::{AnyTable, AppAction, Control, Dialog, InterfaceAction, RoomAction, RoomStatus};

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub control: Control,
    pub action: AppAction,
    pub availability: Availability,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Availability {
    Ready,
    /// It has been asked for, and the host has yet to answer.
    Pending,
    /// It keeps its place, but cannot be asked for now.
    Blocked,
}

/// In the order that a list of them is shown.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Offers(Rc<[Offer]>);

impl Offer {
    pub fn is_ready(&self) -> bool {
        self.availability == Availability::Ready
    }

    /// A field's action, with this text in it.
    pub fn with_text(&self, text: String) -> AppAction {
        let mut action = self.action.clone();
        if let Some(field) = action.text_mut() {
            *field = text;
        }
        action
    }
}

impl Offers {
    pub fn iter(&self) -> impl Iterator<Item = &Offer> + Clone {
        self.0.iter()
    }

    pub fn controls(&self) -> impl Iterator<Item = Control> {
        self.iter().map(|offer| offer.control)
    }

    pub fn get(&self, control: Control) -> Option<Offer> {
        self.iter().find(|offer| offer.control == control).cloned()
    }

    pub fn has(&self, control: Control) -> bool {
        self.controls().any(|other| other == control)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn first(&self, most: usize) -> Self {
        Self(self.iter().take(most).cloned().collect())
    }

    /// Those whose control passes the test.
    #[must_use]
    pub fn only(&self, is_wanted: impl Fn(Control) -> bool) -> Self {
        Self(self.iter().filter(|offer| is_wanted(offer.control)).cloned().collect())
    }
}

/// Gathers a list. A request gets on it only if the referee would grant it.
pub(super) struct Offering<'a> {
    table: Option<&'a AnyTable>,
    room: Option<&'a RoomStatus>,
    list: Vec<Offer>,
}

impl<'a> Offering<'a> {
    /// The table is the one that is shown, so that no offer gives away what is still to come.
    pub const fn new(table: Option<&'a AnyTable>, room: Option<&'a RoomStatus>) -> Self {
        Self { table, room, list: Vec::new() }
    }

    pub const fn table(&self) -> Option<&'a AnyTable> {
        self.table
    }

    pub const fn room(&self) -> Option<&'a RoomStatus> {
        self.room
    }

    pub fn allows(&self, request: &Request) -> bool {
        match (self.table, self.room) {
            (Some(table), _) => table.allows(request),
            (None, room) => room.is_some_and(|room| room.allows(request)),
        }
    }

    pub fn add(&mut self, control: Control, action: impl Into<AppAction>) {
        self.add_as(Availability::Ready, control, action);
    }

    pub fn add_as(
        &mut self,
        availability: Availability,
        control: Control,
        action: impl Into<AppAction>,
    ) {
        self.list.push(Offer { control, action: action.into(), availability });
    }

    pub fn open(&mut self, control: Control, dialog: Dialog) {
        self.add(control, InterfaceAction::Open(dialog));
    }

    pub fn ask(&mut self, control: Control, request: Request) {
        self.ask_through(control, request.clone(), request);
    }

    /// For an action that leads to the request, such as opening a question about it.
    pub fn ask_through(
        &mut self,
        control: Control,
        request: Request,
        action: impl Into<AppAction>,
    ) {
        if self.allows(&request) {
            let wish = Wish::Request(request);
            self.add_as(self.availability(|pending| wish.repeats(pending)), control, action);
        }
    }

    pub fn order(&mut self, control: Control, order: Order) {
        if self.room.is_some_and(|room| room.allows_order(order)) {
            let availability = self.availability(|pending| *pending == Wish::Order(order));
            self.add_as(availability, control, RoomAction::Order(order));
        }
    }

    /// For something that the host has to hear of. `is_it` picks it out among the pending wishes.
    pub fn availability(&self, is_it: impl Fn(&Wish) -> bool) -> Availability {
        match self.room {
            Some(room) if room.pending.iter().any(is_it) => Availability::Pending,
            Some(room) if room.is_host_absent() => Availability::Blocked,
            _ => Availability::Ready,
        }
    }

    /// The list so far. Another can be gathered after it.
    pub fn take(&mut self) -> Offers {
        Offers(self.list.drain(..).collect())
    }
}
