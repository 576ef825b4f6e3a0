//! The form that a guest fills in.

use game_logic::{Entrant, Name};
use room::{Code, Guest, Refusal};

use super::{Role, Room, RoomProblem};
use crate::{
    cast::Character,
    state::{Effect, session::Context},
};

#[derive(Clone, Debug, PartialEq)]
pub struct JoinForm {
    /// As typed.
    pub code: String,
    /// The field is not shown for a code that came in a link.
    pub is_code_from_link: bool,
    pub name: String,
    /// `None` until one is picked.
    picked: Option<Character>,
}

/// Who this phone last joined as.
#[derive(Default)]
pub(super) struct Profile {
    pub name: String,
    pub character: Character,
    /// What a seat belongs to. It is drawn when the phone first joins a room.
    pub key: Option<[u8; 32]>,
}

#[derive(Clone)]
pub enum JoinAction {
    Open,
    /// What followed the `#` in the page's address.
    OpenLink(String),
    TypeCode(String),
    TypeName(String),
    PickCharacter(Character),
    /// With two fresh seeds: a key, in case this phone has none, and one for the connection.
    Submit {
        wants_seat: bool,
        key: [u8; 32],
        seed: [u8; 32],
    },
    Close,
}

impl Room {
    pub(super) fn reduce_join(
        &mut self,
        action: JoinAction,
        context: Context,
        effects: &mut Vec<Effect>,
    ) {
        match (action, &mut self.join_form) {
            (JoinAction::Open, _) => self.open_join_form(None),
            (JoinAction::OpenLink(text), _) => {
                let code = text.parse().ok();
                let is_here_already = code.is_some() && self.code() == code;
                // Other people's anchors are words, and a code that was cut short still has a dash.
                if !is_here_already && (code.is_some() || text.contains('-')) {
                    self.open_join_form(Some(text));
                }
            }
            (JoinAction::TypeCode(code), Some(form)) => form.code = code,
            (JoinAction::TypeName(name), Some(form)) => form.name = name,
            (JoinAction::PickCharacter(character), Some(form)) => form.picked = Some(character),
            (JoinAction::Submit { wants_seat, key, seed }, Some(form)) => {
                match form.check(wants_seat, context) {
                    Ok((code, player)) => {
                        let key = self.profile.key.unwrap_or(key);
                        self.profile = Profile {
                            name: form.name.clone(),
                            character: form.character(),
                            key: Some(key),
                        };
                        let guest = Guest::join(code, player, key, seed, context.now);
                        self.enter(Role::Guest(Box::new(guest)), None, context.now);
                        effects.push(Effect::StoreRoom);
                    }
                    Err(problem) => self.object(problem, effects),
                }
            }
            (JoinAction::Close, _) => {
                if self.is_asking() {
                    self.depart(context.now);
                    effects.push(Effect::StoreRoom);
                }
                (self.join_form, self.problem) = (None, None);
                effects.push(Effect::ForgetLink);
            }
            (_, None) => {}
        }
    }

    pub(super) fn open_join_form(&mut self, link: Option<String>) {
        self.problem = None;
        self.join_form = Some(JoinForm {
            is_code_from_link: link.as_ref().is_some_and(|text| text.parse::<Code>().is_ok()),
            code: link.unwrap_or_default(),
            name: self.profile.name.clone(),
            picked: self.profile.key.map(|_| self.profile.character),
        });
    }

    /// A form for another room stays open: its link was followed while this phone was in this one.
    pub(super) fn close_join_form_once_in(&mut self) {
        let code = self.code();
        if self.status.is_none() {
            self.join_form.take_if(|form| form.code.parse().ok() == code);
        }
    }

    fn code(&self) -> Option<Code> {
        Some(match self.role.as_ref()? {
            Role::Host(host) => host.code(),
            Role::Guest(guest) => guest.code(),
        })
    }
}

impl JoinForm {
    /// Until one is picked it follows the name, so that a room is not all Vikings.
    pub fn character(&self) -> Character {
        let by_name = self
            .name
            .bytes()
            .fold(0, |figure, byte| (figure * 5 + usize::from(byte)) % Character::FIGURES);
        self.picked.unwrap_or(Character::new(by_name, 0))
    }

    fn check(
        &self,
        wants_seat: bool,
        context: Context,
    ) -> Result<(Code, Option<Entrant>), RoomProblem> {
        let code = self.code.parse().map_err(RoomProblem::Code)?;
        let name = wants_seat.then(|| Name::new(&self.name, context.unicode)).transpose();
        let name = name.map_err(|cause| RoomProblem::Refused(Refusal::Name(cause)))?;
        Ok((code, name.map(|name| Entrant::new(name).with_character(self.character().0))))
    }
}
