//! What the host does with a guest's call.

use game_logic::Entrant;
use referee::{Asker, Declined, Outside, Request};

use super::{callers::Freshness, state::HostState};
use crate::{
    Pass, Reaction, Refusal, Wish,
    allowance::Allowance,
    keys::Identity,
    message::{Call, Intent, Needs, Post, Reply, VERSION, decode},
};

// Costs, in milliseconds of an allowance.
const REPLY_COST: u64 = 100;
const BYTES_PER_MILLISECOND: usize = 8;
const STRANGER_COST: u64 = 50;
const STALE_CALL_COST: u64 = 100;

const EVERYTHING: Needs = Needs { head: true, room_key: true, lineup: true, steps_from: Some(0) };

impl HostState {
    /// Takes the body of a message that `sender` signed.
    pub(crate) fn receive(&mut self, sender: &Identity, body: &[u8], outside: &mut Outside) {
        let known_session = self.callers.get(sender).map(|caller| caller.session);
        let was_here = self.is_here(sender);
        let Some(call) = self.accept(sender, body) else { return };
        // Whoever calls is here, which may decide who is captain.
        self.refresh_presence();
        let pass = self.record.door.find(sender).map(|phone| phone.pass);
        let is_back = !was_here || known_session != Some(call.session);
        match (call.intent, pass) {
            (Intent::Join(player), _) => self.join(sender, player.as_ref(), false, outside),
            (Intent::Claim(player), _) => self.join(sender, Some(&player), true, outside),
            (Intent::Stay { is_watching: true, .. }, None)
                if self.record.door.why_out(sender) != Refusal::Removed =>
            {
                self.join(sender, None, false, outside);
            }
            (Intent::Stay { wish, reaction, .. }, Some(pass)) => {
                if is_back {
                    self.welcome_back(sender);
                }
                if let Some((ticket, wish)) = wish {
                    self.hear_wish(sender, pass, ticket, &wish, outside);
                }
                if let Some(reaction) = reaction {
                    self.hear_reaction(sender, pass, reaction);
                }
                if call.needs != Needs::default() && self.afford(sender, call.needs) {
                    self.owe(sender, call.needs);
                }
            }
            (Intent::Leave, Some(Pass::Player(id))) => {
                _ = self.ask(Asker::Guest(id), &Request::Remove(id), outside);
            }
            (Intent::Leave, Some(Pass::Claimant(_) | Pass::Watcher)) => {
                self.dismiss(sender, Refusal::Removed);
                self.commit();
            }
            (Intent::Stay { .. } | Intent::Leave, None) => {
                if self.afford(sender, Needs::default()) {
                    self.reply(sender, Reply::Refused(self.record.door.why_out(sender)));
                }
            }
        }
    }

    /// The call, if it is new. A broadcast tells anyone else the version, the stamp and the key to
    /// write to.
    fn accept(&mut self, sender: &Identity, body: &[u8]) -> Option<Call> {
        let post = decode(body);
        if let Some((VERSION, Post::Claim(title))) = post {
            self.hear_claim(sender, title);
            return None;
        }
        // The caller may know only of the founder.
        let mut needs_title = self.record.title.is_inherited();
        if let Some((VERSION, Post::Sealed { exchange_key, call })) = post {
            let has_place = self.record.door.find(sender).is_some();
            if !has_place && !self.strangers.spend(STRANGER_COST, self.now) {
                return None;
            }
            let known = self.callers.get(sender).map(|caller| caller.keys);
            let keys = known
                .filter(|(theirs, _)| *theirs == exchange_key)
                .unwrap_or_else(|| (exchange_key, self.exchange.pair_key(&exchange_key, sender)));
            match keys
                .1
                .open(&call)
                .map(|call| (self.callers.judge(sender, &call, self.stamp), call))
            {
                Some((Freshness::New, call)) => {
                    let has_place = |other: &Identity| self.record.door.find(other).is_some();
                    self.callers.hear(sender, keys, &call, &has_place, self.now);
                    return Some(call);
                }
                Some((Freshness::Repeated, _)) => return None,
                Some((Freshness::Stale, _)) => {}
                // It was sealed for another host.
                None if has_place || needs_title => needs_title = true,
                None => return None,
            }
        }
        if self.stale_calls.spend(STALE_CALL_COST, self.now) {
            self.outbox.owed.head = true;
            self.outbox.owes_title |= needs_title;
        }
        None
    }

    fn join(
        &mut self,
        sender: &Identity,
        player: Option<&Entrant>,
        insists: bool,
        outside: &mut Outside,
    ) {
        if self.afford(sender, EVERYTHING) {
            match self.admit(sender, player, insists, outside) {
                Ok(()) => self.owe(sender, EVERYTHING),
                Err(refusal) => self.reply(sender, Reply::Refused(refusal)),
            }
        }
        self.welcome_back(sender);
    }

    fn hear_wish(
        &mut self,
        sender: &Identity,
        pass: Pass,
        ticket: u32,
        wish: &Wish,
        outside: &mut Outside,
    ) {
        if !self.afford(sender, Needs::default()) {
            return;
        }
        let last = self.record.door.find(sender).and_then(|phone| phone.last_wish);
        let declined = match last {
            Some((heard, declined)) if heard == ticket => declined,
            _ => self.grant(sender, pass, wish, outside).err(),
        };
        if let Some(phone) = self.record.door.find_mut(sender) {
            phone.last_wish = Some((ticket, declined));
            self.must_store = true;
            self.reply(sender, Reply::Heard { ticket, declined });
        }
    }

    fn grant(
        &mut self,
        sender: &Identity,
        pass: Pass,
        wish: &Wish,
        outside: &mut Outside,
    ) -> Result<(), Declined> {
        match (wish, self.listing.asker(pass)) {
            (Wish::Request(request), Some(asker)) => self.ask(asker, request, outside),
            (&Wish::Order(order), Some(asker)) => self.order(asker, order),
            (Wish::TakeSeat(player), None) => {
                match self.admit(sender, Some(player), false, outside) {
                    Ok(()) => Ok(()),
                    Err(Refusal::Namesake) => Err(Declined::NameTaken),
                    Err(Refusal::Declined(cause)) => Err(cause),
                    Err(_) => Err(Declined::NotAllowed),
                }
            }
            // Any of these could take the room, score and all.
            (Wish::Recall(recollection), asker)
                if asker.is_some() || self.record.title.hosts().any(|it| it == *sender) =>
            {
                self.recall(recollection, outside);
                Ok(())
            }
            (Wish::Recall(_), _)
            | (Wish::Request(_) | Wish::Order(_), None)
            | (Wish::TakeSeat(_), Some(_)) => Err(Declined::NotAllowed),
        }
    }

    fn hear_reaction(&mut self, sender: &Identity, pass: Pass, reaction: Reaction) {
        let now = self.now;
        let caller = self.callers.get(sender);
        if caller.is_some_and(|caller| caller.reactions.spend(Allowance::REACTION_COST, now)) {
            self.react(if let Pass::Player(id) = pass { Some(id) } else { None }, reaction);
        }
    }

    /// Charges the caller for a reply of about this size.
    fn afford(&mut self, sender: &Identity, needs: Needs) -> bool {
        let steps = needs.steps_from.and_then(|from| self.steps_from(from).last());
        let bytes =
            usize::from(needs.lineup) * self.lineup_bytes + steps.map_or(0, |(_, bytes)| bytes);
        let (cost, now) = (REPLY_COST + (bytes / BYTES_PER_MILLISECOND) as u64, self.now);
        self.callers.get(sender).is_some_and(|caller| caller.replies.spend(cost, now))
    }

    fn owe(&mut self, sender: &Identity, needs: Needs) {
        let owed = &mut self.outbox.owed;
        owed.head = true;
        owed.lineup |= needs.lineup;
        owed.steps_from = owed.steps_from.into_iter().chain(needs.steps_from).min();
        if needs.room_key && !self.outbox.welcomes.contains(sender) {
            self.outbox.welcomes.push(*sender);
        }
    }
}
