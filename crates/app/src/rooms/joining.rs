//! The form that a guest fills in, and the knock that it sends. Nothing that this device has is
//! given up until the host has let it in.

use std::mem;

use game_logic::{Entrant, Name};
use referee::{Character, Declined};
use room::{Admission, Code, Connection, Guest, Input, Output};

use super::{Farewells, Profile, RoomProblem, Site};
use crate::{Announcement, Context, Effect};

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
    /// The room is locked, and has been asked to give this phone its owner's place.
    KeptWaiting,
    HostIsOlder,
    HostIsNewer,
    /// Going in would end this device's part in another room, so the player is asked first.
    Admitted {
        is_hosting: bool,
    },
}

#[derive(Default)]
pub(super) struct Joining {
    pub profile: Profile,
    /// Open from "Join a room" until this phone is in. Whatever it had carries on beneath.
    fields: Option<Fields>,
    knock: Knock,
}

#[derive(Default)]
struct Fields {
    code: String,
    is_code_from_link: bool,
    name: String,
    /// `None` until one is picked.
    picked: Option<Character>,
}

#[derive(Default)]
enum Knock {
    #[default]
    NotMade,
    Refused(RoomProblem),
    Waiting {
        guest: Box<Guest>,
        wants_seat: bool,
        since: u64,
        is_slow: bool,
    },
}

#[derive(Clone, Copy, PartialEq)]
enum Asking {
    Watch,
    Seat,
    /// That of the member with the typed name.
    OwnPlace,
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
    /// Says that the person in the room with this name is this phone's owner.
    Insist,
    /// Gives up the present room for the one that has answered.
    Switch,
    Close,
}

impl Joining {
    pub const fn is_open(&self) -> bool {
        self.fields.is_some()
    }

    pub fn knock(&self) -> Option<&Guest> {
        if let Knock::Waiting { guest, .. } = &self.knock { Some(guest) } else { None }
    }

    pub fn form(&self, site: &Site, is_hosting: bool) -> Option<JoinForm> {
        let fields = self.fields.as_ref()?;
        let (problem, progress) = match &self.knock {
            Knock::NotMade => (None, None),
            &Knock::Refused(problem) => (Some(problem), None),
            Knock::Waiting { .. } if site.is_unreadable() => {
                (Some(RoomProblem::UnreadableRelays), None)
            }
            Knock::Waiting { guest, is_slow, .. } => {
                (None, Some(progress(guest, *is_slow, is_hosting)))
            }
        };
        Some(JoinForm {
            code: fields.code.clone(),
            is_code_from_link: fields.is_code_from_link,
            name: fields.name.clone(),
            character: self.character(fields),
            problem,
            progress,
        })
    }

    /// `present` is the room that this device is in. Returns whether a new knock needs the relays.
    pub fn reduce(
        &mut self,
        action: JoinAction,
        present: Option<Code>,
        farewells: &mut Farewells,
        context: &mut Context,
    ) -> bool {
        let asking_for_seat = match self.knock {
            Knock::Waiting { wants_seat, .. } => Some(wants_seat),
            Knock::NotMade | Knock::Refused(_) => None,
        };
        match (action, &mut self.fields) {
            (JoinAction::Open, None) => self.open(String::new(), false),
            (JoinAction::OpenLink(text), _) => self.open_link(&text, present, farewells, context),
            (JoinAction::TypeCode(code), Some(fields)) => {
                (fields.code, fields.is_code_from_link) = (code, false);
                self.stop(Knock::NotMade, farewells, context);
            }
            (JoinAction::TypeName(name), Some(fields)) => {
                fields.name = name;
                self.stop(Knock::NotMade, farewells, context);
            }
            (JoinAction::PickCharacter(character), Some(fields)) => {
                fields.picked = Some(character);
                return asking_for_seat == Some(true)
                    && self.submit(Asking::Seat, present, farewells, context);
            }
            // The second tap of a double tap asks for what the first already has.
            (JoinAction::Submit { wants_seat }, Some(_)) if asking_for_seat != Some(wants_seat) => {
                return self.submit(
                    if wants_seat { Asking::Seat } else { Asking::Watch },
                    present,
                    farewells,
                    context,
                );
            }
            (JoinAction::Insist, Some(_)) => {
                return self.submit(Asking::OwnPlace, present, farewells, context);
            }
            (JoinAction::Close, _) => {
                self.stop(Knock::NotMade, farewells, context);
                self.fields = None;
                context.effects.push(Effect::ForgetLink);
            }
            (JoinAction::Open | JoinAction::Submit { .. } | JoinAction::Switch, Some(_))
            | (_, None) => {}
        }
        false
    }

    /// Goes on with a knock that was stored.
    pub fn resume(&mut self, guest: Guest, now: u64) {
        if self.fields.is_none() {
            self.open(guest.code().to_string(), false);
        }
        let wants_seat = guest.wants_seat();
        self.knock =
            Knock::Waiting { guest: Box::new(guest), wants_seat, since: now, is_slow: false };
    }

    /// Another tab goes on with any knock.
    pub fn yield_to(&mut self, profile: Profile) {
        self.profile = profile;
        if self.knock().is_some() {
            (self.fields, self.knock) = (None, Knock::NotMade);
        }
    }

    pub fn hear(&mut self, input: &Input, farewells: &mut Farewells, context: &mut Context) {
        let Knock::Waiting { guest, since, is_slow, .. } = &mut self.knock else { return };
        guest.handle(input.clone(), context.now);
        *is_slow = context.now.abs_diff(*since) >= PROMPT_ANSWER;
        if let Admission::Refused(refusal) = guest.admission() {
            self.refuse(RoomProblem::Refused(refusal), farewells, context);
        }
    }

    pub fn take_outputs(&mut self) -> Vec<Output> {
        if let Knock::Waiting { guest, .. } = &mut self.knock {
            guest.take_outputs()
        } else {
            Vec::new()
        }
    }

    /// The guest, once the host has let it in. The form closes.
    pub fn take_admitted(&mut self) -> Option<Box<Guest>> {
        self.knock().filter(|guest| guest.admission() == Admission::Admitted)?;
        self.fields = None;
        if let Knock::Waiting { guest, .. } = mem::take(&mut self.knock) {
            Some(guest)
        } else {
            None
        }
    }

    fn character(&self, fields: &Fields) -> Character {
        fields.picked.unwrap_or_else(|| self.profile.character_for(&fields.name))
    }

    fn open(&mut self, code: String, is_code_from_link: bool) {
        let name = self.profile.name.clone();
        self.fields = Some(Fields { code, is_code_from_link, name, picked: None });
    }

    fn open_link(
        &mut self,
        text: &str,
        present: Option<Code>,
        farewells: &mut Farewells,
        context: &mut Context,
    ) {
        let code = Code::find(text, context.outside.unicode).ok();
        // Other people's anchors are words, and a code that was cut short still has a dash.
        if (code.is_none() && !text.contains('-')) || (code.is_some() && code == present) {
            return;
        }
        if code.is_some() && code == self.knock().map(Guest::code) {
            self.fields.iter_mut().for_each(|fields| fields.is_code_from_link = true);
        } else {
            self.stop(Knock::NotMade, farewells, context);
            self.open(code.map_or(text.to_owned(), |it| it.to_string()), code.is_some());
        }
    }

    /// Returns whether it knocked.
    fn submit(
        &mut self,
        asking: Asking,
        present: Option<Code>,
        farewells: &mut Farewells,
        context: &mut Context,
    ) -> bool {
        let (Some(fields), unicode) = (&self.fields, context.outside.unicode) else { return false };
        let wants_seat = asking != Asking::Watch;
        let (typed_name, character) = (fields.name.clone(), self.character(fields));
        let checked =
            Code::find(&fields.code, unicode).map_err(RoomProblem::Code).and_then(|code| {
                let name = wants_seat.then(|| Name::new(&typed_name, unicode)).transpose();
                Ok((code, name.map_err(Declined::Name)?))
            });
        let (code, name) = match checked {
            Ok(checked) => checked,
            Err(problem) => {
                self.refuse(problem, farewells, context);
                return false;
            }
        };
        // A reload must not follow the link that was typed over.
        context.effects.extend((!fields.is_code_from_link).then_some(Effect::ForgetLink));
        self.stop(Knock::NotMade, farewells, context);
        if Some(code) == present {
            self.fields = None;
            return false;
        }
        // The new knock has the same key, so a goodbye that is still on its way would undo it.
        context.effects.extend(farewells.take_back(code).into_iter().map(Effect::HangUp));
        let (new_key, seed) = (context.seed(), context.seed());
        let key = *self.profile.key.get_or_insert(new_key);
        self.profile.name = typed_name;
        self.profile.character = wants_seat.then_some(character).or(self.profile.character);
        let player = name.map(|name| Entrant::new(name).with_character(character.number()));
        let guest = Guest::join(code, player, &key, seed, context.now);
        self.resume(
            if asking == Asking::OwnPlace { guest.insisting() } else { guest },
            context.now,
        );
        true
    }

    fn stop(&mut self, next: Knock, farewells: &mut Farewells, context: &mut Context) {
        if let Knock::Waiting { guest, .. } = mem::replace(&mut self.knock, next) {
            farewells.add(guest.leave(context.now));
            context.must_store_room = true;
        }
    }

    fn refuse(&mut self, problem: RoomProblem, farewells: &mut Farewells, context: &mut Context) {
        let was_showing = matches!(self.knock, Knock::Refused(shown) if shown == problem);
        context.point_out(Announcement::Room(problem), was_showing);
        self.stop(Knock::Refused(problem), farewells, context);
    }
}

fn progress(guest: &Guest, is_slow: bool, is_hosting: bool) -> JoinProgress {
    match guest.connection() {
        _ if guest.admission() == Admission::Admitted => JoinProgress::Admitted { is_hosting },
        Connection::HostIsOlder => JoinProgress::HostIsOlder,
        Connection::HostIsNewer => JoinProgress::HostIsNewer,
        _ if guest.has_no_relay() => JoinProgress::NoRelay,
        Connection::HostAway => JoinProgress::NoAnswer,
        Connection::Reconnecting if is_slow && guest.has_relay() => JoinProgress::NoAnswer,
        Connection::Online if guest.is_kept_waiting() => JoinProgress::KeptWaiting,
        Connection::Online | Connection::Reconnecting => JoinProgress::Looking,
    }
}
