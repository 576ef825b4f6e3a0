//! The form that a guest fills in, and the knock that it sends. Nothing that this device has is
//! given up until the host has let it in.

use game_logic::{Entrant, Name};
use referee::{Character, Declined};
use room::{Admission, Code, Connection, Guest, Input};

use super::{Role, RoomProblem, Session};
use crate::state::{Announcement, Context, Effect};

/// A host who is there answers well within this.
const PROMPT_ANSWER: u64 = 3_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct JoinForm {
    /// As typed.
    pub code: String,
    /// The field is not shown for a code that came in a link.
    pub is_code_from_link: bool,
    pub name: String,
    pub character: Character,
    pub problem: Option<RoomProblem>,
    pub progress: Option<JoinProgress>,
}

/// How far a knock has got.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum JoinProgress {
    Looking,
    /// A relay answers, but no host does yet.
    NoAnswer,
    NoRelay,
    HostIsOlder,
    HostIsNewer,
    /// Going in would end this device's part in another room, so the player is asked first.
    Admitted {
        is_hosting: bool,
    },
}

#[derive(Default)]
pub(super) struct Joining {
    code: String,
    is_code_from_link: bool,
    name: String,
    /// `None` until one is picked.
    picked: Option<Character>,
    attempt: Attempt,
}

#[derive(Default)]
enum Attempt {
    #[default]
    NotMade,
    Refused(RoomProblem),
    Knocking {
        guest: Box<Guest>,
        wants_seat: bool,
        since: u64,
        is_slow: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum JoinAction {
    Open,
    /// What followed the `#` in the page's address.
    OpenLink(String),
    TypeCode(String),
    TypeName(String),
    PickCharacter(Character),
    Submit {
        wants_seat: bool,
    },
    /// Gives up the present room for the one that has answered.
    Switch,
    Close,
}

impl Session {
    pub(in crate::state) fn join_form(&self) -> Option<JoinForm> {
        let Joining { code, is_code_from_link, name, picked, attempt } = self.joining.as_ref()?;
        let (problem, progress) = match attempt {
            Attempt::NotMade => (None, None),
            &Attempt::Refused(problem) => (Some(problem), None),
            Attempt::Knocking { .. } if self.site.is_unreadable() => {
                (Some(RoomProblem::UnreadableRelays), None)
            }
            Attempt::Knocking { guest, is_slow, .. } => {
                (None, Some(self.progress(guest, *is_slow)))
            }
        };
        Some(JoinForm {
            code: code.clone(),
            is_code_from_link: *is_code_from_link,
            name: name.clone(),
            character: picked.unwrap_or_else(|| self.profile.character_for(name)),
            problem,
            progress,
        })
    }

    fn progress(&self, guest: &Guest, is_slow: bool) -> JoinProgress {
        match guest.connection() {
            _ if guest.admission() == Admission::Admitted => {
                JoinProgress::Admitted { is_hosting: self.is_host() }
            }
            Connection::HostIsOlder => JoinProgress::HostIsOlder,
            Connection::HostIsNewer => JoinProgress::HostIsNewer,
            _ if guest.has_no_relay() => JoinProgress::NoRelay,
            Connection::HostAway => JoinProgress::NoAnswer,
            Connection::Reconnecting if is_slow && guest.has_relay() => JoinProgress::NoAnswer,
            Connection::Online | Connection::Reconnecting => JoinProgress::Looking,
        }
    }

    pub(in crate::state) fn reduce_join(&mut self, action: JoinAction, context: &mut Context) {
        match (action, &mut self.joining) {
            (JoinAction::Open, None) => self.open_join_form(String::new(), false),
            (JoinAction::OpenLink(text), _) => self.open_link(&text, context),
            (JoinAction::TypeCode(code), Some(form)) => {
                (form.code, form.is_code_from_link) = (code, false);
                self.stop_knocking(Attempt::NotMade, context);
            }
            (JoinAction::TypeName(name), Some(form)) => {
                form.name = name;
                self.stop_knocking(Attempt::NotMade, context);
            }
            (JoinAction::PickCharacter(character), Some(form)) => {
                form.picked = Some(character);
                if matches!(form.attempt, Attempt::Knocking { wants_seat: true, .. }) {
                    self.submit(true, context);
                }
            }
            (JoinAction::Submit { wants_seat }, Some(form)) => {
                // The second tap of a double tap asks for what the first already has.
                if !matches!(form.attempt, Attempt::Knocking { wants_seat: it, .. } if it == wants_seat)
                {
                    self.submit(wants_seat, context);
                }
            }
            (JoinAction::Switch, Some(_)) => self.go_in(context),
            (JoinAction::Close, _) => {
                self.stop_knocking(Attempt::NotMade, context);
                self.joining = None;
                context.effects.push(Effect::ForgetLink);
            }
            (JoinAction::Open, Some(_)) | (_, None) => {}
        }
    }

    fn open_join_form(&mut self, code: String, is_code_from_link: bool) {
        let name = self.profile.name.clone();
        self.joining = Some(Joining { code, is_code_from_link, name, ..Joining::default() });
    }

    fn open_link(&mut self, text: &str, context: &mut Context) {
        let code = Code::find(text, context.outside.unicode).ok();
        // Other people's anchors are words, and a code that was cut short still has a dash.
        if (code.is_none() && !text.contains('-')) || (code.is_some() && code == self.code()) {
            return;
        }
        if code.is_some() && code == self.knock().map(Guest::code) {
            self.joining.iter_mut().for_each(|form| form.is_code_from_link = true);
        } else {
            self.stop_knocking(Attempt::NotMade, context);
            self.open_join_form(code.map_or(text.to_owned(), |it| it.to_string()), code.is_some());
        }
    }

    fn submit(&mut self, wants_seat: bool, context: &mut Context) {
        let (Some(form), unicode) = (self.join_form(), context.outside.unicode) else { return };
        let checked = Code::find(&form.code, unicode).map_err(RoomProblem::Code).and_then(|code| {
            let name = wants_seat.then(|| Name::new(&form.name, unicode)).transpose();
            Ok((code, name.map_err(Declined::Name)?))
        });
        let (code, name) = match checked {
            Ok(checked) => checked,
            Err(problem) => return self.refuse(problem, context),
        };
        if !form.is_code_from_link {
            // A reload must not follow the link that was typed over.
            context.effects.push(Effect::ForgetLink);
        }
        self.stop_knocking(Attempt::NotMade, context);
        if Some(code) == self.code() {
            return self.joining = None;
        }
        // The new knock has the same key, so a goodbye that is still on its way would undo it.
        for goodbye in self.farewells.extract_if(.., |it| it.left_room() == Some(code)) {
            context.effects.extend(goodbye.cut_short().into_iter().map(Effect::HangUp));
        }
        let (new_key, seed) = (context.seed(), context.seed());
        let key = *self.profile.key.get_or_insert(new_key);
        self.profile.name = form.name;
        self.profile.character = wants_seat.then_some(form.character).or(self.profile.character);
        let player = name.map(|name| Entrant::new(name).with_character(form.character.0));
        self.start_knocking(
            Guest::join(code, player, &key, seed, context.now),
            wants_seat,
            context,
        );
    }

    /// Opens the form too, for a knock that was stored.
    pub(super) fn start_knocking(&mut self, guest: Guest, wants_seat: bool, context: &mut Context) {
        if self.joining.is_none() {
            self.open_join_form(guest.code().to_string(), false);
        }
        if let Some(form) = &mut self.joining {
            let (guest, since) = (Box::new(guest), context.now);
            form.attempt = Attempt::Knocking { guest, wants_seat, since, is_slow: false };
        }
        self.connect(context);
    }

    fn stop_knocking(&mut self, next: Attempt, context: &mut Context) {
        let before = self.joining.as_mut().map(|form| std::mem::replace(&mut form.attempt, next));
        if let Some(Attempt::Knocking { guest, .. }) = before {
            self.farewells.push(guest.leave(context.now));
            context.must_store_room = true;
        }
    }

    fn refuse(&mut self, problem: RoomProblem, context: &mut Context) {
        let shown = self.join_form().and_then(|form| form.problem);
        context.point_out(Announcement::Room(problem), shown == Some(problem));
        self.stop_knocking(Attempt::Refused(problem), context);
    }

    pub(super) fn hear_at_the_door(&mut self, input: &Input, context: &mut Context) {
        let attempt = self.joining.as_mut().map(|form| &mut form.attempt);
        let Some(Attempt::Knocking { guest, since, is_slow, .. }) = attempt else { return };
        guest.handle(input.clone(), context.now);
        *is_slow = context.now.abs_diff(*since) >= PROMPT_ANSWER;
        match guest.admission() {
            Admission::Refused(refusal) => self.refuse(RoomProblem::Refused(refusal), context),
            Admission::Admitted if !self.is_in_room() => self.go_in(context),
            Admission::Admitted | Admission::Asking => {}
        }
    }

    fn go_in(&mut self, context: &mut Context) {
        let is_admitted = self.knock().is_some_and(|it| it.admission() == Admission::Admitted);
        if let Some(Joining { attempt: Attempt::Knocking { guest, .. }, .. }) =
            self.joining.take_if(|_| is_admitted)
        {
            self.depart(context);
            self.role = Role::Guest { room: guest, kept: self.take_role(context.now).0 };
            (self.play, context.must_store_room) = (None, true);
        }
    }

    pub(super) fn knock(&self) -> Option<&Guest> {
        match &self.joining.as_ref()?.attempt {
            Attempt::Knocking { guest, .. } => Some(guest),
            Attempt::NotMade | Attempt::Refused(_) => None,
        }
    }

    pub(super) fn knock_mut(&mut self) -> Option<&mut Guest> {
        match &mut self.joining.as_mut()?.attempt {
            Attempt::Knocking { guest, .. } => Some(guest),
            Attempt::NotMade | Attempt::Refused(_) => None,
        }
    }

    fn code(&self) -> Option<Code> {
        match &self.role {
            Role::Host(host) => Some(host.code()),
            Role::Guest { room, .. } => Some(room.code()),
            Role::Alone(_) | Role::Displaced { .. } => None,
        }
    }
}
