//! What the host does with a guest's call.

use game_logic::{Action, Entrant, Name, NameError, Seat, View};

use super::{
    Request,
    callers::Freshness,
    state::{HostState, MAX_EVENTS_PER_NOTICE},
};
use crate::{
    MAX_WATCHERS, MemberId, Refusal,
    wire::{Call, Intent, Key, Move, Needs, VERSION, Verdict, decode},
};

// Costs, in milliseconds of an allowance.
const REPLY_COST: u64 = 200;
const BYTES_PER_MILLISECOND: usize = 8;
const STRANGER_COST: u64 = 50;
const STALE_CALL_COST: u64 = 100;

const EVERYTHING: Needs = Needs { head: true, roster: true, events_from: Some(0) };

impl HostState {
    /// Takes the body of a message that `key` signed.
    pub(crate) fn receive(
        &mut self,
        key: &Key,
        body: &[u8],
        game: Option<&View>,
    ) -> Option<Request> {
        let call = self.accept(key, body)?;
        let game = self.current(game);
        let member = self.saved.members.with_key(key).map(|member| (member.id, member.seat));
        let seat = member.and_then(|(_, seat)| seat);
        let request = match call.intent {
            Intent::Play(Some(chosen)) => self.check_move(chosen, seat, game),
            Intent::Leave => seat.and_then(|seat| legal(Action::Leave(seat), game?)),
            _ => None,
        };
        let has_place = self.saved.has_place(key);
        match call.intent {
            Intent::Join(player) => self.join(key, player),
            Intent::Watch if !has_place => self.join(key, None),
            Intent::Play(_) if !has_place => self.reply(key, Verdict::Refused(Refusal::Removed)),
            Intent::Play(Some(_)) if request.is_none() => self.reply(key, Verdict::Declined),
            Intent::Watch | Intent::Play(_) => {}
            Intent::Leave => {
                member.and_then(|(id, _)| self.saved.members.remove(id));
                self.saved.watchers.retain(|watcher| watcher != key);
                self.commit();
                self.reply(key, Verdict::Refused(Refusal::Removed));
            }
        }
        if has_place && call.needs != Needs::default() && self.afford(key, call.needs) {
            self.owe(call.needs);
        }
        request
    }

    /// The call, if it is new. A beat tells anyone else the version, the stamp and whether the room
    /// is closed.
    fn accept(&mut self, key: &Key, body: &[u8]) -> Option<Call> {
        if let (Some((VERSION, call)), None) = (decode::<(u32, Call)>(body), self.saved.closed_at) {
            match self.callers.judge(key, &call, self.stamp) {
                Freshness::New => {
                    if !self.saved.has_place(key) && !self.strangers.spend(STRANGER_COST, self.now)
                    {
                        return None;
                    }
                    self.callers.hear(key, &call, &|key| self.saved.has_place(key), self.now);
                    return Some(call);
                }
                Freshness::Repeated => return None,
                Freshness::Stale => {}
            }
        }
        self.owed.head |= self.stale_calls.spend(STALE_CALL_COST, self.now);
        None
    }

    /// Checks the seat, then the moment, then the rules.
    fn check_move(&self, chosen: Move, seat: Option<Seat>, game: Option<&View>) -> Option<Request> {
        let (seat, view, position) = (seat?, game?, self.log.position());
        let is_allowed = match chosen.action {
            Action::Leave(named) | Action::HandOver(named, _) => {
                named == seat && chosen.position.game == position.game
            }
            turn => {
                view.check(turn) == Ok(seat)
                    && view[seat].computer().is_none()
                    && chosen.position == position
            }
        };
        legal(chosen.action, view).filter(|_| is_allowed)
    }

    /// Charges the caller for a reply of about this size.
    fn afford(&mut self, key: &Key, needs: Needs) -> bool {
        let logged = self.log.events().len();
        let events = logged.saturating_sub(needs.events_from.unwrap_or(logged));
        let bytes =
            usize::from(needs.roster) * self.roster_bytes + events.min(MAX_EVENTS_PER_NOTICE) * 3;
        let cost = REPLY_COST + (bytes / BYTES_PER_MILLISECOND) as u64;
        self.callers.get(key).is_some_and(|caller| caller.allowance.spend(cost, self.now))
    }

    fn owe(&mut self, needs: Needs) {
        self.owed.head = true;
        self.owed.roster |= needs.roster;
        if let Some(from) = needs.events_from {
            self.owed.events_from = Some(from.min(self.owed.events_from.unwrap_or(from)));
        }
    }

    fn reply(&mut self, key: &Key, verdict: Verdict) {
        if self.afford(key, Needs::default()) {
            self.answer(key, verdict);
        }
    }

    fn join(&mut self, key: &Key, player: Option<Entrant>) {
        if !self.afford(key, EVERYTHING) {
            return;
        }
        let verdict = self.admit(key, player).map_or_else(Verdict::Refused, Verdict::Admitted);
        if let Verdict::Admitted(_) = verdict {
            self.owe(EVERYTHING);
            self.commit();
        }
        self.answer(key, verdict);
    }

    fn admit(&mut self, key: &Key, player: Option<Entrant>) -> Result<Option<MemberId>, Refusal> {
        if let Some(member) = self.saved.members.with_key(key) {
            return Ok(Some(member.id));
        }
        match player {
            None if self.saved.watchers.contains(key) => Ok(None),
            _ if self.saved.is_locked => Err(Refusal::Locked),
            None => self.add_watcher(key).map(|()| None),
            Some(player) => {
                let id = self.add_player(key, &player)?;
                self.saved.watchers.retain(|watcher| watcher != key);
                Ok(Some(id))
            }
        }
    }

    /// When every place is taken, a watcher who is away gives one up.
    pub(super) fn add_watcher(&mut self, key: &Key) -> Result<(), Refusal> {
        let watchers = &mut self.saved.watchers;
        if watchers.len() >= MAX_WATCHERS {
            let away = watchers.iter().position(|key| !self.callers.is_here(key, self.now));
            watchers.remove(away.ok_or(Refusal::Full)?);
        }
        watchers.push(*key);
        Ok(())
    }

    fn add_player(&mut self, key: &Key, player: &Entrant) -> Result<MemberId, Refusal> {
        let name = Name::new(player.name.as_str(), self.unicode).map_err(Refusal::Name)?;
        let entrant = Entrant::new(name).with_character(player.character);
        match self.saved.members.add(entrant, Some(*key), self.unicode) {
            Err(taken @ Refusal::Name(NameError::Duplicate(index))) => {
                self.claim(key, index).unwrap_or(Err(taken))
            }
            added => added,
        }
    }

    /// Makes `key` the claimant of the member at `index`, if they and any earlier claimant are away.
    fn claim(&mut self, key: &Key, index: usize) -> Option<Result<MemberId, Refusal>> {
        let is_here = |key: Option<Key>| key.is_none_or(|key| self.callers.is_here(&key, self.now));
        let members = &mut self.saved.members;
        let claimed = &members.records[index];
        let (id, entrant) = (claimed.member.id, claimed.member.entrant.clone());
        let rival = members.claimant_of(id);
        if is_here(claimed.key) || rival.is_some_and(|rival| is_here(rival.key)) {
            return None;
        }
        let rival = rival.map(|rival| rival.member.id);
        Some(members.push(entrant, Some(*key), Some(id)).inspect(|_| {
            rival.and_then(|rival| members.remove(rival));
        }))
    }
}

fn legal(action: Action, view: &View) -> Option<Request> {
    view.check(action).ok().map(|_| Request { moment: view.moment(), action })
}
