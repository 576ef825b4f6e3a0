//! Getting into a room and out of it, and all that passes between a room and its sockets.

mod farewells;
mod joining;
mod record;
mod site;
mod status;
mod succession;

use std::rc::Rc;

use game_logic::{Entrant, Name};
use referee::{Declined, Newcomer, NextGame, Referee, Request};
use room::{
    Admission, Finding, Guest, Host, Input, NotResumed, Order, Output, Reaction, RelayCheck, Wish,
};

use farewells::Farewells;
use joining::Joining;
pub use joining::{JoinAction, JoinForm, JoinProgress};
pub use record::{Profile, RoomRecord, StoredRole};
use site::Site;
pub use status::{Role, RoomProblem, RoomStatus, TimeLeft};

use crate::{
    Chore, Context, Effect, Notice, Report,
    play::HeldMove,
    source::{Link, Source},
    storage::Spare,
};

/// The room that this device is in belongs to its [`Source`]. This is all that lies round that.
#[derive(Default)]
pub(crate) struct Rooms {
    site: Site,
    joining: Joining,
    farewells: Farewells,
    /// The latest.
    check: Option<RelayCheck>,
}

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
    CarryOn,
    CheckRelays,
    Order(Order),
    React(Reaction),
}

impl Rooms {
    /// Only a site that says that it has no relays has no rooms.
    pub fn are_offered(&self) -> bool {
        self.site.relays().is_none_or(|relays| !relays.is_empty())
    }

    /// Whether this device is in a room, or knocking at one.
    pub fn is_involved(&self, source: &Source) -> bool {
        source.is_in_room() || self.joining.knock().is_some()
    }

    pub fn needs_ticks(&self, source: &Source) -> bool {
        self.is_involved(source) || !self.farewells.is_empty() || self.is_checking()
    }

    pub fn is_checking(&self) -> bool {
        self.check.as_ref().is_some_and(|check| !check.is_finished())
    }

    /// Of the latest check, by each relay's address.
    pub fn findings(&self) -> Vec<(String, Finding)> {
        self.check.as_ref().map_or(Vec::new(), RelayCheck::findings)
    }

    pub fn status(&self, source: &Source) -> Option<RoomStatus> {
        RoomStatus::of(&source.link, &self.site, &self.joining.profile)
    }

    pub fn join_form(&self, source: &Source) -> Option<JoinForm> {
        self.joining.form(&self.site, source.is_host())
    }

    pub fn record(&self, source: &Source, held: Option<HeldMove>, now: u64) -> RoomRecord {
        let role = match &source.link {
            Link::Host(host) => Some(StoredRole::Host(host.store())),
            Link::Guest { room, .. } => Some(StoredRole::Guest(room.store())),
            Link::Alone(_) | Link::Displaced { .. } => {
                self.joining.knock().map(|guest| StoredRole::Guest(guest.store()))
            }
        };
        RoomRecord { written_at: now, profile: self.joining.profile.clone(), role, held }
    }

    pub fn open(
        &mut self,
        own: &[Newcomer],
        next_game: NextGame,
        source: &mut Source,
        context: &mut Context,
    ) {
        let seed = context.seed();
        let host = Host::open(own, next_game, context.outside.unicode, seed, context.now);
        (source.link, context.must_save) = (Link::Host(Box::new(host)), true);
        self.connect(source, context);
    }

    pub fn reduce(&mut self, action: RoomAction, source: &mut Source, context: &mut Context) {
        match (action, &mut source.link) {
            (RoomAction::FoundRelays { json, address }, _) => {
                self.site.learn(&json, address);
                self.connect(source, context);
            }
            (RoomAction::Network(input), _) => self.hear(&input, source, context),
            (RoomAction::Resume(..), Link::Host(_) | Link::Guest { .. }) => {}
            (RoomAction::Resume(..), _) if self.joining.knock().is_some() => {}
            (RoomAction::Resume(record, spare), _) => self.resume(record, spare, source, context),
            (RoomAction::Yield(record), _) => self.yield_to(&record, source, context),
            (RoomAction::CarryOn, _) => succession::carry_on(source, context),
            (RoomAction::CheckRelays, _) if self.is_checking() => {}
            (RoomAction::CheckRelays, _) => {
                self.check = Some(RelayCheck::new(
                    self.site.relays().unwrap_or_default(),
                    context.seed(),
                    context.now,
                ));
            }
            (RoomAction::TakeBack, _) => context.chores.push(Chore::ResumeRoom),
            (RoomAction::Depart, _) => {
                self.depart(source, context);
                context.effects.push(Effect::ForgetLink);
            }
            (RoomAction::AddPerson(name), _) => {
                let added = Name::new(&name, context.outside.unicode)
                    .map_err(Declined::Name)
                    .and_then(|name| source.ask(&Request::Add(Entrant::new(name)), context));
                added.unwrap_or_else(|cause| context.report_declined(cause));
            }
            (RoomAction::TakeSeat(name), _) => {
                self.take_seat(name, source, context)
                    .unwrap_or_else(|cause| context.report_declined(cause));
            }
            (RoomAction::Order(order), Link::Host(host)) => {
                host.order(order).unwrap_or_else(|cause| context.report_declined(cause));
            }
            (RoomAction::Order(order), Link::Guest { room, .. }) => {
                room.wish(Wish::Order(order), context.now);
            }
            (RoomAction::React(reaction), Link::Host(host)) => host.react(reaction, context.now),
            (RoomAction::React(reaction), Link::Guest { room, .. }) => {
                room.react(reaction, context.now);
            }
            (
                RoomAction::Order(_) | RoomAction::React(_),
                Link::Alone(_) | Link::Displaced { .. },
            ) => {}
        }
    }

    pub fn reduce_join(&mut self, action: JoinAction, source: &mut Source, context: &mut Context) {
        if action == JoinAction::Switch {
            return self.go_in(source, context);
        }
        let present = self.status(source).map(|room| room.code);
        if self.joining.reduce(action, present, &mut self.farewells, context) {
            self.connect(source, context);
        }
    }

    /// Gives up any place in a room, and goes back to what the save holds.
    pub fn depart(&mut self, source: &mut Source, context: &mut Context) {
        if source.is_in_room() {
            // A guest's save is as it was.
            context.must_save |= source.is_host();
            let (kept, farewell) = source.unlink(context.now);
            farewell.into_iter().for_each(|it| self.farewells.add(it));
            source.link = Link::Alone(kept.filter(|own| own.view().is_some()));
            (context.must_store_room, context.is_restored) = (true, true);
        }
    }

    /// Turns all that the protocol wants done into effects.
    pub fn take_outputs(&mut self, source: &mut Source, context: &mut Context) {
        let mut outputs = match &mut source.link {
            Link::Host(host) => host.take_outputs(),
            Link::Guest { room, .. } => room.take_outputs(),
            Link::Alone(_) | Link::Displaced { .. } => Vec::new(),
        };
        outputs.extend(self.joining.take_outputs());
        outputs.extend(self.farewells.take_outputs());
        outputs.extend(self.check.iter_mut().flat_map(RelayCheck::take_outputs));
        for output in outputs {
            match output {
                Output::Store => context.must_store_room = true,
                Output::Dial(socket, url) => context.effects.push(Effect::Dial(socket, url)),
                Output::Send(socket, bytes) => context.effects.push(Effect::Send(socket, bytes)),
                Output::HangUp(socket) => context.effects.push(Effect::HangUp(socket)),
            }
        }
    }

    fn take_seat(
        &mut self,
        name: String,
        source: &mut Source,
        context: &mut Context,
    ) -> Result<(), Declined> {
        let profile = &mut self.joining.profile;
        let checked = Name::new(&name, context.outside.unicode).map_err(Declined::Name)?;
        let player = Entrant::new(checked).with_character(profile.character_for(&name).number());
        (profile.name, context.must_store_room) = (name, true);
        match &mut source.link {
            Link::Guest { room, .. } => room.wish(Wish::TakeSeat(player), context.now),
            _ => source.ask(&Request::Add(player), context)?,
        }
        Ok(())
    }

    /// Tells every room the relays, once they are known.
    fn connect(&mut self, source: &mut Source, context: &mut Context) {
        if let Some(relays) = self.site.relays() {
            self.hear(&Input::Relays(relays.to_vec()), source, context);
        }
    }

    fn hear(&mut self, input: &Input, source: &mut Source, context: &mut Context) {
        self.farewells.hear(input, context.now);
        self.check.iter_mut().for_each(|check| check.handle(input, context.now));
        match &mut source.link {
            Link::Host(host) => host.handle(input.clone(), &mut context.outside, context.now),
            Link::Guest { room, .. } => {
                room.handle(input.clone(), context.now);
                if let Admission::Refused(refusal) = room.admission() {
                    self.depart(source, context);
                    if !self.joining.is_open() {
                        context.effects.push(Effect::ForgetLink);
                        context.reports.push(Report::Notice(Notice::OutOfRoom(refusal)));
                    }
                }
            }
            Link::Alone(_) | Link::Displaced { .. } => {}
        }
        succession::follow(source, context);
        self.joining.hear(input, &mut self.farewells, context);
        if !source.is_in_room() {
            self.go_in(source, context);
        }
    }

    /// Enters the room that has answered this device's knock, if one has.
    fn go_in(&mut self, source: &mut Source, context: &mut Context) {
        if let Some(room) = self.joining.take_admitted() {
            self.depart(source, context);
            source.link = Link::Guest { room, kept: source.unlink(context.now).0 };
            (context.must_store_room, context.is_restored) = (true, false);
        }
    }

    /// Goes back to the room in whichever was written later.
    fn resume(
        &mut self,
        stored: Option<Rc<RoomRecord>>,
        spare: Option<Rc<Spare>>,
        source: &mut Source,
        context: &mut Context,
    ) {
        let stored = stored.map(Rc::unwrap_or_clone).unwrap_or_default();
        let (kept, _) = source.unlink(context.now);
        let (record, kept) = match spare.map(Rc::unwrap_or_clone) {
            Some(Spare { room, referee }) if room.written_at >= stored.written_at => {
                (room, referee.or(kept))
            }
            _ => (stored, kept),
        };
        let is_recent = record.is_recent(context.now);
        self.joining.profile = record.profile;
        source.link = match record.role {
            Some(StoredRole::Host(line)) => resume_hosting(&line, kept, context),
            Some(StoredRole::Guest(line)) if is_recent => self.resume_visit(&line, kept, context),
            Some(StoredRole::Guest(_)) | None => Link::Alone(kept),
        };
        (context.is_restored, context.held) = (true, record.held);
        self.connect(source, context);
    }

    fn resume_visit(&mut self, line: &str, kept: Option<Referee>, context: &mut Context) -> Link {
        if let Some(guest) = Guest::resume(line, context.seed(), context.now) {
            match guest.admission() {
                Admission::Admitted => return Link::Guest { room: Box::new(guest), kept },
                Admission::Asking => self.joining.resume(guest, context.now),
                Admission::Refused(_) => {}
            }
        }
        Link::Alone(kept)
    }

    /// Gives the room up without a word to anyone in it, since the other tab carries on.
    fn yield_to(&mut self, record: &RoomRecord, source: &mut Source, context: &mut Context) {
        let (kept, _) = source.unlink(context.now);
        source.link =
            if record.role.is_some() { Link::Displaced { kept } } else { Link::Alone(kept) };
        self.joining.yield_to(record.profile.clone());
        (self.farewells, self.check) = (Farewells::default(), None);
        context.is_restored = true;
        context.effects.push(Effect::HangUpAll);
    }
}

fn resume_hosting(line: &str, saved: Option<Referee>, context: &mut Context) -> Link {
    if saved.as_ref().is_some_and(|it| it.occasion().rung().is_some()) {
        return Link::Alone(saved);
    }
    match Host::resume(line, saved, context.seed(), context.now) {
        Ok(host) => {
            // Reopening a room can change its evening, and the two have to be stored together.
            context.must_save = true;
            Link::Host(Box::new(host))
        }
        Err(NotResumed(saved)) => Link::Alone(saved.map(|it| *it)),
    }
}
