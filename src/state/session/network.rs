//! Opening a room, leaving one, and all that passes between a room and its sockets.

use std::{mem, rc::Rc};

use game_logic::{Entrant, Name};
use referee::{Declined, Mode, Request};
use room::{Admission, Farewell, Host, Input, Order, Output, Reaction, Wish};

use super::{Occasion, Role, RoomRecord, Session, asking::report};
use crate::state::{Context, Effect, Notice, Spare, context::Report};

#[derive(Clone, Debug, PartialEq)]
pub enum RoomAction {
    /// The text of `relays.json`, and the page's address if it is worth sharing.
    FoundRelays {
        json: String,
        address: Option<String>,
    },
    Network(Input),
    /// What this browser stored about rooms, and what this tab kept.
    Resume(Option<Rc<RoomRecord>>, Option<Rc<Spare>>),
    /// Another tab has stored this, so it has the room now.
    Yield(Rc<RoomRecord>),
    /// Asks for [`Resume`](Self::Resume), to take the room back.
    TakeBack,
    /// A guest leaves the room, and a host closes it and keeps the evening.
    Depart,
    /// A seat on the host's device, for the person with this name.
    AddPerson(String),
    /// A seat for this device's owner, under this name.
    TakeSeat(String),
    Order(Order),
    React(Reaction),
}

impl Session {
    pub(in crate::state) fn open_room(
        &mut self,
        own: &[Entrant],
        mode: Mode,
        context: &mut Context,
    ) {
        let seed = context.seed();
        let host = Host::open(own, mode, context.outside.unicode, seed, context.now);
        (self.role, context.must_save) = (Role::Host(Box::new(host)), true);
        self.connect(context);
    }

    pub(in crate::state) fn reduce_room(&mut self, action: RoomAction, context: &mut Context) {
        match (action, &mut self.role) {
            (RoomAction::FoundRelays { json, address }, _) => {
                self.site.learn(&json, address);
                self.connect(context);
            }
            (RoomAction::Network(input), _) => self.hear(&input, context),
            (RoomAction::Resume(record, spare), _) => self.resume(record, spare, context),
            (RoomAction::Yield(record), _) => self.yield_to(&record, context),
            (RoomAction::TakeBack, _) => context.effects.push(Effect::ResumeRoom),
            (RoomAction::Depart, _) => {
                self.depart(context);
                context.effects.push(Effect::ForgetLink);
            }
            (RoomAction::AddPerson(name), _) => match Name::new(&name, context.outside.unicode) {
                Ok(name) => self.ask(Request::Add(Entrant::new(name)), context),
                Err(cause) => report(Declined::Name(cause), context),
            },
            (RoomAction::TakeSeat(name), _) => self.take_seat(name, context),
            (RoomAction::Order(order), Role::Host(host)) => _ = host.order(order),
            (RoomAction::Order(order), Role::Guest { room, .. }) => {
                room.wish(Wish::Order(order), context.now);
            }
            (RoomAction::React(reaction), Role::Host(host)) => host.react(reaction, context.now),
            (RoomAction::React(reaction), Role::Guest { room, .. }) => {
                room.react(reaction, context.now);
            }
            (
                RoomAction::Order(_) | RoomAction::React(_),
                Role::Alone(_) | Role::Displaced { .. },
            ) => {}
        }
    }

    fn take_seat(&mut self, name: String, context: &mut Context) {
        let character = self.profile.character_for(&name);
        let player = match Name::new(&name, context.outside.unicode) {
            Ok(checked) => Entrant::new(checked).with_character(character.0),
            Err(cause) => return report(Declined::Name(cause), context),
        };
        (self.profile.name, context.must_store_room) = (name, true);
        match &mut self.role {
            Role::Guest { room, .. } => room.wish(Wish::TakeSeat(player), context.now),
            _ => self.ask(Request::Add(player), context),
        }
    }

    /// Whether anything needs the clock.
    pub(in crate::state) fn ticks(&self) -> bool {
        self.has_part_in_room() || !self.farewells.is_empty()
    }

    /// Whether this device is in a room, or knocking at one.
    pub(in crate::state) fn has_part_in_room(&self) -> bool {
        self.is_in_room() || self.knock().is_some()
    }

    /// Tells every room the relays, once they are known.
    pub(super) fn connect(&mut self, context: &mut Context) {
        if let Some(relays) = self.site.relays() {
            self.hear(&Input::Relays(relays.to_vec()), context);
        }
    }

    /// Gives up any part in a room, and goes back to what the save holds.
    pub(in crate::state) fn depart(&mut self, context: &mut Context) {
        if self.is_in_room() {
            // A guest's save is as it was.
            context.must_save |= self.is_host();
            let (kept, farewell) = self.take_role(context.now);
            self.farewells.extend(farewell);
            self.role = Role::Alone(kept.filter(|own| own.referee().view().is_some()));
            context.must_store_room = true;
            self.reset_play();
        }
    }

    /// Takes the role apart, into what the save holds and what is left to say to its room.
    pub(super) fn take_role(&mut self, now: u64) -> (Option<Occasion>, Option<Farewell>) {
        match mem::take(&mut self.role) {
            Role::Alone(kept) | Role::Displaced { kept } => (kept, None),
            Role::Guest { room, kept } => (kept, Some(room.leave(now))),
            Role::Host(host) => {
                let (referee, farewell) = host.close();
                (Some(Occasion::Evening(referee)), Some(farewell))
            }
        }
    }

    fn hear(&mut self, input: &Input, context: &mut Context) {
        for farewell in &mut self.farewells {
            farewell.handle(input.clone(), context.now);
        }
        match &mut self.role {
            Role::Host(host) => host.handle(input.clone(), &mut context.outside, context.now),
            Role::Guest { room, .. } => {
                room.handle(input.clone(), context.now);
                if let Admission::Refused(refusal) = room.admission() {
                    self.depart(context);
                    if self.joining.is_none() {
                        context.effects.push(Effect::ForgetLink);
                        context.reports.push(Report::Notice(Notice::OutOfRoom(refusal)));
                    }
                }
            }
            Role::Alone(_) | Role::Displaced { .. } => {}
        }
        self.hear_at_the_door(input, context);
    }

    /// Turns all that the protocol wants done into effects.
    pub(super) fn take_outputs(&mut self, context: &mut Context) {
        let mut outputs = match &mut self.role {
            Role::Host(host) => host.take_outputs(),
            Role::Guest { room, .. } => room.take_outputs(),
            Role::Alone(_) | Role::Displaced { .. } => Vec::new(),
        };
        outputs.extend(self.knock_mut().into_iter().flat_map(|guest| guest.take_outputs()));
        outputs.extend(self.farewells.iter_mut().flat_map(Farewell::take_outputs));
        self.farewells.retain(|farewell| !farewell.is_finished());
        for output in outputs {
            match output {
                Output::Store => context.must_store_room = true,
                Output::Dial(socket, url) => context.effects.push(Effect::Dial(socket, url)),
                Output::Send(socket, bytes) => context.effects.push(Effect::Send(socket, bytes)),
                Output::HangUp(socket) => context.effects.push(Effect::HangUp(socket)),
            }
        }
    }
}
