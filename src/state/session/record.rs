//! What a browser keeps about rooms, apart from the save and never exported.

use std::rc::Rc;

use referee::Character;
use room::{Admission, Guest, Host, NotResumed};

use super::{HeldMove, Occasion, Role, Session};
use crate::state::{Context, Effect, Spare};

/// A guest who comes back later than this finds its own game, and not last night's room.
const GUEST_LIFETIME: u64 = 24 * 60 * 60 * 1_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct RoomRecord {
    /// Makes each write differ from the last, which is how a tab can tell that another has the room.
    pub written_at: u64,
    pub profile: Profile,
    pub part: Option<StoredPart>,
    pub held: Option<HeldMove>,
}

/// A line that the `room` crate wrote.
#[derive(Clone, Debug, PartialEq)]
pub enum StoredPart {
    Host(String),
    Guest(String),
}

/// Who this phone last joined as.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Profile {
    pub name: String,
    pub character: Option<Character>,
    /// What a place in a room belongs to. It is drawn when the phone first joins one.
    pub key: Option<[u8; 32]>,
}

impl Profile {
    /// Until the phone has one it follows the name, so that a room is not all Vikings.
    pub(super) fn character_for(&self, name: &str) -> Character {
        let figure = |figure, byte| (figure * 5 + usize::from(byte)) % Character::FIGURES;
        self.character.unwrap_or_else(|| Character::new(name.bytes().fold(0, figure), 0))
    }
}

impl Session {
    pub(in crate::state) fn record(&self, now: u64) -> RoomRecord {
        let part = match &self.role {
            Role::Host(host) => Some(StoredPart::Host(host.store())),
            Role::Guest { room, .. } => Some(StoredPart::Guest(room.store())),
            Role::Alone(_) | Role::Displaced { .. } => {
                self.knock().map(|guest| StoredPart::Guest(guest.store()))
            }
        };
        let held = self.held_move();
        RoomRecord { written_at: now, profile: self.profile.clone(), part, held }
    }

    /// Goes back to the room in whichever was written later.
    pub(super) fn resume(
        &mut self,
        stored: Option<Rc<RoomRecord>>,
        spare: Option<Rc<Spare>>,
        context: &mut Context,
    ) {
        if self.has_part_in_room() {
            return;
        }
        let stored = stored.map(Rc::unwrap_or_clone).unwrap_or_default();
        let (kept, _) = self.take_role(context.now);
        let (record, kept) = match spare.map(Rc::unwrap_or_clone) {
            Some(Spare { room, occasion }) if room.written_at >= stored.written_at => {
                (room, occasion.or(kept))
            }
            _ => (stored, kept),
        };
        self.profile = record.profile;
        self.role = Role::Alone(kept);
        let is_recent = context.now.saturating_sub(record.written_at) < GUEST_LIFETIME;
        match record.part {
            Some(StoredPart::Host(line)) => self.resume_hosting(&line, context),
            Some(StoredPart::Guest(line)) if is_recent => self.resume_visit(&line, context),
            Some(StoredPart::Guest(_)) | None => {}
        }
        self.reset_play();
        if let Some((play, held)) = self.play.as_mut().zip(record.held) {
            play.restore(held);
        }
        self.connect(context);
    }

    fn resume_hosting(&mut self, line: &str, context: &mut Context) {
        if self.role.rung().is_some() {
            return;
        }
        let saved = self.take_role(context.now).0.map(|own| own.referee().clone());
        self.role = match Host::resume(line, saved, context.seed(), context.now) {
            Ok(host) => Role::Host(Box::new(host)),
            Err(NotResumed(saved)) => Role::Alone(saved.map(|it| Occasion::Evening(*it))),
        };
        // A room of an earlier release has just moved its members into the save.
        context.must_save |= self.is_host();
    }

    fn resume_visit(&mut self, line: &str, context: &mut Context) {
        let Some(guest) = Guest::resume(line, context.seed(), context.now) else { return };
        match guest.admission() {
            Admission::Admitted => {
                self.role =
                    Role::Guest { room: Box::new(guest), kept: self.take_role(context.now).0 };
            }
            Admission::Asking => {
                let wants_seat = guest.wants_seat();
                self.start_knocking(guest, wants_seat, context);
            }
            Admission::Refused(_) => {}
        }
    }

    /// Gives the room up without a word to anyone in it, since the other tab carries on.
    pub(super) fn yield_to(&mut self, record: &RoomRecord, context: &mut Context) {
        let (kept, _) = self.take_role(context.now);
        self.role =
            if record.part.is_some() { Role::Displaced { kept } } else { Role::Alone(kept) };
        self.profile = record.profile.clone();
        if self.knock().is_some() {
            self.joining = None;
        }
        self.farewells.clear();
        self.reset_play();
        context.effects.push(Effect::HangUpAll);
    }
}
