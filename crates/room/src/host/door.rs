//! Which phones have been let in, and the key that only they have.

use std::{collections::VecDeque, rc::Rc};

use game_logic::{Entrant, Name};
use rand::RngExt;
use referee::{Asker, Declined, MemberId, Outside, Request};

use super::state::HostState;
use crate::{
    MAX_WATCHERS, Order, Pass, PhoneId, Refusal,
    keys::{CipherKey, Identity},
    message::Reply,
};

/// More than every player and watcher together.
const MAX_DISMISSED: usize = 64;

pub(crate) struct Door {
    /// Players are in the order that they took their seats.
    pub(crate) admitted: Vec<Admitted>,
    pub(crate) last_id: u32,
    /// Changes whenever a phone loses its place, so that it can read nothing new.
    pub(crate) room_key: CipherKey,
    pub(crate) is_locked: bool,
    pub(crate) allows_reactions: bool,
    /// The first guest to have played, or whom that was passed to.
    pub(crate) captain: Option<MemberId>,
    /// Why the latest phones to lose their places did. One that was away has yet to be told.
    pub(crate) dismissed: VecDeque<(Identity, Refusal)>,
}

pub(crate) struct Admitted {
    pub(crate) id: PhoneId,
    pub(crate) identity: Identity,
    pub(crate) pass: Pass,
    /// The ticket of its latest wish, and why that was declined if it was.
    pub(crate) last_wish: Option<(u32, Option<Declined>)>,
    /// Whether it has gone silent while the host's own network worked.
    pub(crate) is_missing: bool,
    /// Whether, as a claimant, it has said that it is that member though they seem to be here.
    pub(crate) insists: bool,
}

impl Door {
    pub(crate) const fn new(room_key: CipherKey) -> Self {
        Self {
            admitted: Vec::new(),
            last_id: 0,
            room_key,
            is_locked: false,
            allows_reactions: true,
            captain: None,
            dismissed: VecDeque::new(),
        }
    }

    pub(super) fn find(&self, identity: &Identity) -> Option<&Admitted> {
        self.admitted.iter().find(|phone| phone.identity == *identity)
    }

    pub(super) fn find_mut(&mut self, identity: &Identity) -> Option<&mut Admitted> {
        self.admitted.iter_mut().find(|phone| phone.identity == *identity)
    }

    pub(super) fn holder_of(&self, pass: Pass) -> Option<Identity> {
        self.admitted.iter().find(|phone| phone.pass == pass).map(|phone| phone.identity)
    }

    /// The captain, or while they are missing whoever else has played for longest.
    pub(super) fn acting_captain(&self) -> Option<MemberId> {
        let present = self.admitted.iter().filter(|phone| !phone.is_missing);
        present.filter_map(Admitted::member).min_by_key(|&id| Some(id) != self.captain)
    }

    pub(super) fn why_out(&self, identity: &Identity) -> Refusal {
        let latest = self.dismissed.iter().find(|(other, _)| other == identity);
        latest.map_or(Refusal::Lapsed, |&(_, refusal)| refusal)
    }

    /// A phone whose pass changes goes to the end.
    fn give(&mut self, identity: &Identity, pass: Pass) {
        self.dismissed.retain(|(other, _)| other != identity);
        let phone = match self.admitted.iter().position(|phone| phone.identity == *identity) {
            Some(known) if self.admitted[known].pass == pass => return,
            Some(known) => Admitted { pass, ..self.admitted.remove(known) },
            None => {
                self.last_id = self.last_id.wrapping_add(1);
                Admitted::new(PhoneId(self.last_id), *identity, pass)
            }
        };
        self.admitted.push(phone);
    }
}

impl Admitted {
    pub(crate) const fn member(&self) -> Option<MemberId> {
        if let Pass::Player(id) = self.pass { Some(id) } else { None }
    }
    pub(crate) const fn new(id: PhoneId, identity: Identity, pass: Pass) -> Self {
        Self { id, identity, pass, last_wish: None, is_missing: false, insists: false }
    }
}

impl HostState {
    /// Gives a phone what it asks for. One that was somebody else here stops being them.
    pub(super) fn admit(
        &mut self,
        identity: &Identity,
        player: Option<&Entrant>,
        insists: bool,
        outside: &mut Outside,
    ) -> Result<(), Refusal> {
        let before = self.record.door.find(identity).map(|phone| phone.pass);
        let is_shut_out =
            self.record.door.is_locked && !matches!(before, Some(Pass::Player(_) | Pass::Watcher));
        let pass = match player {
            Some(player) => self.player_pass(identity, player, insists, outside)?,
            None if is_shut_out => return Err(Refusal::Locked),
            None => Pass::Watcher,
        };
        if !matches!(pass, Pass::Player(_)) {
            if matches!(before, None | Some(Pass::Player(_))) {
                self.make_room_to_watch()?;
            }
            self.stop_playing(identity, outside);
        }
        self.record.door.give(identity, pass);
        self.record.door.find_mut(identity).into_iter().for_each(|phone| phone.insists = insists);
        self.commit();
        Ok(())
    }

    /// Takes a phone's member off the list, and leaves the phone in the room.
    fn stop_playing(&mut self, identity: &Identity, outside: &mut Outside) {
        if let Some(Pass::Player(old)) = self.record.door.find(identity).map(|phone| phone.pass) {
            self.record.door.give(identity, Pass::Watcher);
            _ = self.ask(Asker::Guest(old), &Request::Remove(old), outside);
        }
    }

    fn player_pass(
        &mut self,
        identity: &Identity,
        player: &Entrant,
        insists: bool,
        outside: &mut Outside,
    ) -> Result<Pass, Refusal> {
        let name = Name::new(player.name.as_str(), outside.unicode)
            .map_err(|cause| Refusal::Declined(Declined::Name(cause)))?;
        let before = self.record.door.find(identity).map(|phone| phone.pass);
        let namesake = self.referee.evening().namesake(&name, outside.unicode);
        let Some(id) = namesake
            .filter(|member| member.is_listed && member.is_person())
            .map(|member| member.id)
        else {
            if self.record.door.is_locked && !matches!(before, Some(Pass::Player(_))) {
                return Err(Refusal::Locked);
            }
            if namesake.is_some_and(|member| member.is_listed) {
                return Err(Refusal::Declined(Declined::NameTaken));
            }
            // First, so that their old place and character are free for them.
            self.stop_playing(identity, outside);
            let person = Entrant { name, character: player.character, computer: None };
            let id =
                self.referee.admit(&person.into(), outside.unicode).map_err(Refusal::Declined)?;
            self.note(vec![referee::Change::Arranged]);
            return Ok(Pass::Player(id));
        };
        if let Some(own @ (Pass::Player(member) | Pass::Claimant(member))) = before
            && member == id
        {
            return Ok(own);
        }
        // A member with no phone is on the host's device, and so is here.
        let [holder, rival] =
            [Pass::Player(id), Pass::Claimant(id)].map(|pass| self.record.door.holder_of(pass));
        let seems_here =
            |it| self.record.door.find(&it).is_some_and(|phone| self.seems_here(phone));
        if rival.is_some_and(seems_here) {
            return Err(Refusal::Declined(Declined::NameTaken));
        }
        if holder.is_none_or(seems_here) && !insists {
            return Err(Refusal::Namesake);
        }
        rival.inspect(|rival| self.dismiss(rival, Refusal::Lapsed));
        Ok(Pass::Claimant(id))
    }

    /// When every place is taken, a watcher who is away gives one up.
    fn make_room_to_watch(&mut self) -> Result<(), Refusal> {
        let phones = self.record.door.admitted.iter();
        let watchers = phones.filter(|phone| !matches!(phone.pass, Pass::Player(_)));
        if watchers.clone().count() >= MAX_WATCHERS {
            let away = watchers.map(|phone| phone.identity).find(|it| !self.is_here(it));
            self.shut_out(&away.ok_or(Refusal::Declined(Declined::Full))?);
        }
        Ok(())
    }

    /// Takes a phone's place away, and tells it why.
    pub(super) fn dismiss(&mut self, identity: &Identity, refusal: Refusal) {
        self.shut_out(identity);
        let dismissed = &mut self.record.door.dismissed;
        dismissed.truncate(MAX_DISMISSED - 1);
        dismissed.push_front((*identity, refusal));
        self.reply(identity, Reply::Refused(refusal));
    }

    fn shut_out(&mut self, identity: &Identity) {
        let door = &mut self.record.door;
        if door.find(identity).is_some() {
            door.admitted.retain(|phone| phone.identity != *identity);
            door.room_key = CipherKey(self.random.random());
            // The new key travels with the first bulletin that needs it.
            let rest = door.admitted.iter().map(|phone| phone.identity);
            self.outbox.welcomes = rest.filter(|it| self.callers.is_here(it, self.now)).collect();
        }
    }

    /// Ends each pass whose reason has gone: its member was removed, or is back and needs no new
    /// phone. Returns whether there was one.
    pub(super) fn review_passes(&mut self) -> bool {
        let passes: Vec<_> = self
            .record
            .door
            .admitted
            .iter()
            .map(|phone| (phone.identity, phone.pass, phone.insists))
            .collect();
        let mut is_changed = false;
        for (identity, pass, insists) in passes {
            let is_listed = |id| self.referee.evening().member(id).is_some_and(|it| it.is_listed);
            let is_back = |id| {
                self.record.door.holder_of(Pass::Player(id)).is_some_and(|it| self.is_here(&it))
            };
            match pass {
                Pass::Player(id) if !is_listed(id) => self.dismiss(&identity, Refusal::Removed),
                Pass::Claimant(id) if !is_listed(id) && self.record.door.is_locked => {
                    self.dismiss(&identity, Refusal::Locked);
                }
                Pass::Claimant(id) if !is_listed(id) => {
                    self.record.door.give(&identity, Pass::Watcher);
                }
                Pass::Claimant(id) if is_back(id) && !insists => {
                    self.dismiss(&identity, Refusal::Namesake);
                }
                Pass::Player(_) | Pass::Claimant(_) | Pass::Watcher => continue,
            }
            is_changed = true;
        }
        let door = &mut self.record.door;
        if door.captain.is_none_or(|id| door.holder_of(Pass::Player(id)).is_none()) {
            door.captain =
                door.acting_captain().or(door.admitted.iter().find_map(Admitted::member));
        }
        is_changed
    }

    pub(crate) fn order(&mut self, asker: Asker, order: Order) -> Result<(), Declined> {
        self.listing.check(asker, order)?;
        match order {
            Order::Lock(is_locked) => self.record.door.is_locked = is_locked,
            Order::AllowReactions(allows) => self.record.door.allows_reactions = allows,
            Order::MakeCaptain(id) => {
                self.record.door.captain = Some(id);
            }
            Order::GrantClaim(phone) => {
                let (claimant, member) = self.claim(phone)?;
                if let Some(old) = self.record.door.holder_of(Pass::Player(member)) {
                    self.dismiss(&old, Refusal::Replaced);
                }
                self.record.door.give(&claimant, Pass::Player(member));
                self.welcome_back(&claimant);
            }
            Order::HandOver(id) => Rc::make_mut(&mut self.listing).next_host = Some(id),
            Order::RemoveWatchers => {
                while let Some(watcher) = self.record.door.holder_of(Pass::Watcher) {
                    self.dismiss(&watcher, Refusal::Removed);
                }
            }
            Order::Hurry(hurry) => self.news.push(crate::News::Hurried(hurry)),
            Order::RefuseClaim(phone) => {
                let (claimant, _) = self.claim(phone)?;
                self.dismiss(&claimant, Refusal::TurnedAway);
            }
        }
        self.commit();
        Ok(())
    }

    fn claim(&self, id: PhoneId) -> Result<(Identity, MemberId), Declined> {
        match self.record.door.admitted.iter().find(|phone| phone.id == id) {
            Some(&Admitted { identity, pass: Pass::Claimant(member), .. }) => {
                Ok((identity, member))
            }
            _ => Err(Declined::Late),
        }
    }
}
