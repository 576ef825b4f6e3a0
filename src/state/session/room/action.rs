use game_logic::{Action, Entrant, Game, Name, Personality, Rules};
use room::{Admission, Host, Input, MemberId, Refusal};

use super::{RelayList, Role, RoomProblem, join::JoinAction};
use crate::{
    cast::Character,
    state::{
        Effect, Notice, Session,
        effect::point_out,
        session::{Context, Play},
    },
    words::problems,
};

#[derive(Clone)]
pub enum RoomAction {
    /// The text of `relays.json`, and the page's address if it is worth sharing.
    FoundRelays {
        json: String,
        address: Option<String>,
    },
    Network(Input),
    /// The module for rooms could not be fetched.
    ToolsMissing,
    /// What this browser stored about rooms, and a seed for carrying on.
    Resume(String, [u8; 32]),
    /// Another tab has stored this, so it has the room now.
    Yield(String),
    /// Asks for [`Resume`](Self::Resume), to take the room back.
    TakeBack,

    Join(JoinAction),
    /// A guest leaves the room, and a host closes it and keeps the game.
    Depart,

    /// A seat on the host's device, for the person with this name.
    AddPerson(String),
    AddComputer(Personality),
    Remove(MemberId),
    MoveUp(MemberId),
    Shuffle,
    Lock(bool),
    GiveSeat {
        from: MemberId,
        to: MemberId,
    },
}

impl Session {
    pub(in crate::state) fn open_room(
        &mut self,
        own: Vec<Entrant>,
        rules: Rules,
        seed: [u8; 32],
        context: Context,
    ) {
        let host = Host::open(own, rules, context.unicode, seed, context.now);
        self.room.enter(Role::Host(Box::new(host)), None, context.now);
    }

    pub(in crate::state) fn set_room_rules(&mut self, rules: Rules) {
        if let Some(host) = self.room.host() {
            host.set_rules(rules);
        }
    }

    /// Returns a notice if the action ended this device's time in a room.
    pub(in crate::state) fn reduce_room(
        &mut self,
        action: RoomAction,
        context: Context,
        effects: &mut Vec<Effect>,
    ) -> Option<Notice> {
        match action {
            RoomAction::FoundRelays { json, address } => {
                let list = RelayList::read(&json);
                let relays = Input::Relays(list.relays.clone());
                self.room.address = address.map(|own| list.site.clone().unwrap_or(own));
                self.room.relays = Some(list);
                return self.hear(relays, context, effects);
            }
            RoomAction::Network(input) => return self.hear(input, context, effects),
            RoomAction::ToolsMissing => return Some(Notice::RoomToolsMissing),
            RoomAction::Resume(stored, seed) => self.resume_room(&stored, seed, context, effects),
            RoomAction::Yield(stored) => {
                self.room.yield_to(&stored, effects);
                self.play = self.table().map(Play::new);
            }
            RoomAction::TakeBack => effects.push(Effect::ResumeRoom),
            RoomAction::Join(action) => self.room.reduce_join(action, context, effects),
            RoomAction::Depart => self.leave_room(context, effects),
            RoomAction::AddPerson(name) => {
                let named = Name::new(&name, context.unicode).map_err(Refusal::Name);
                self.add_seat(
                    |character| Ok(Entrant::new(named?).with_character(character.0)),
                    effects,
                );
            }
            RoomAction::AddComputer(personality) => {
                let entrant = |character: Character| {
                    let name = Name::new(&character.stored_name(), context.unicode)
                        .map_err(Refusal::Name)?;
                    Ok(Entrant::new(name)
                        .with_character(character.0)
                        .with_computer(Some(personality)))
                };
                self.add_seat(entrant, effects);
            }
            RoomAction::Remove(id) => self.remove_member(id, effects),
            RoomAction::MoveUp(id) => self.room.host()?.move_up(id),
            RoomAction::Shuffle => self.room.host()?.shuffle(),
            RoomAction::Lock(is_locked) => self.room.host()?.set_locked(is_locked),
            RoomAction::GiveSeat { from, to } => self.room.host()?.give_seat(from, to),
        }
        None
    }

    pub(in crate::state) fn leave_room(&mut self, context: Context, effects: &mut Vec<Effect>) {
        if self.room.role.is_some() {
            self.room.depart(context.now);
            self.play = self.table().map(Play::new);
            effects.extend([Effect::StoreRoom, Effect::ForgetLink]);
        }
    }

    fn hear(
        &mut self,
        input: Input,
        context: Context,
        effects: &mut Vec<Effect>,
    ) -> Option<Notice> {
        for role in &mut self.room.departing {
            role.handle(input.clone(), None, context.now);
        }
        let game = self.game.as_deref().map(Game::view);
        for request in self.room.role.as_mut()?.handle(input, game, context.now) {
            // Going does not depend on whose turn it is, and an earlier request may have moved that on.
            let is_going = matches!(request.action, Action::Leave(_) | Action::HandOver(..));
            let moment =
                self.view().filter(|_| is_going).map_or(request.moment, |view| view.moment());
            // The guest hears of a refusal from the protocol, and the host has nothing to mend.
            _ = self.referee(moment, request.action, effects);
        }
        match self.room.guest()?.admission() {
            Admission::Asking => {}
            Admission::Admitted => self.room.close_join_form_once_in(),
            Admission::Refused(refusal) => {
                self.room.departing.extend(self.room.role.take());
                self.play = self.table().map(Play::new);
                effects.push(Effect::StoreRoom);
                if self.room.join_form.is_none() {
                    effects.push(Effect::ForgetLink);
                    return Some(Notice::OutOfRoom(refusal));
                }
                self.room.object(RoomProblem::Refused(refusal), effects);
            }
        }
        None
    }

    fn add_seat(
        &mut self,
        entrant: impl FnOnce(Character) -> Result<Entrant, Refusal>,
        effects: &mut Vec<Effect>,
    ) {
        let Some(host) = self.room.host() else {
            return;
        };
        let is_free = |character: &Character| {
            host.listing().members.iter().all(|member| {
                let Entrant { name, character: taken, .. } = &member.entrant;
                *taken != character.0
                    && !name.as_str().eq_ignore_ascii_case(&character.stored_name())
            })
        };
        match entrant(Character::all().find(is_free).unwrap_or_default())
            .and_then(|entrant| host.add(entrant))
        {
            Ok(()) => self.room.problem = None,
            Err(refusal) => self.room.object(RoomProblem::Refused(refusal), effects),
        }
    }

    fn remove_member(&mut self, id: MemberId, effects: &mut Vec<Effect>) {
        let Some(host) = self.room.host() else {
            return;
        };
        let seat = host
            .listing()
            .members
            .iter()
            .find(|member| member.id == id)
            .and_then(|member| member.seat);
        host.remove(id);
        if let (Some(seat), Some(view)) = (seat, self.view()) {
            // Refused if they are out already, or the game is over.
            _ = self.referee(view.moment(), Action::Leave(seat), effects);
        }
    }
}

impl super::Room {
    pub(in crate::state) fn object(&mut self, problem: RoomProblem, effects: &mut Vec<Effect>) {
        point_out(problems::room(problem), self.problem == Some(problem), effects);
        self.problem = Some(problem);
    }
}
