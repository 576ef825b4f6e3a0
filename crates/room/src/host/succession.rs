//! How a host names its heirs, meets a rival, and takes in the games that were finished elsewhere.

use referee::{Change, Finished, Outside, Recollection};

use super::{door::Admitted, state::HostState};
use crate::{
    Pass,
    keys::Identity,
    message::{Post, VERSION, encode},
    title::Title,
};

/// How often a host who has carried on says so, to any other that it has yet to meet.
const CLAIM_EVERY: u64 = 5_000;
const CLAIM_COST: u64 = 500;

/// How many of the latest games a new host is told of.
pub(crate) const MOST_RECALLED: usize = 20;

/// Far more than a guest ever recalls, so that none is counted twice.
pub(crate) const MOST_FINISHED: usize = 200;

/// What a host has to do with other hosts of its room.
#[derive(Default)]
pub(crate) struct Rivalry {
    pub(crate) owes_claim: bool,
    claimed_at: u64,
    /// The better title that it has heard, to which it must stand down.
    pub(crate) successor: Option<Title>,
}

impl HostState {
    pub(super) fn name_heirs(&mut self) {
        let door = &self.record.door;
        let named = |it: &Admitted| (it.id, it.identity);
        let (mut players, watchers): (Vec<_>, Vec<_>) =
            door.admitted.iter().partition(|it| matches!(it.pass, Pass::Player(_)));
        players.sort_by_key(|it| Some(it.pass) != door.captain.map(Pass::Player));
        let [heirs, watchers] =
            [players, watchers].map(|phones| phones.into_iter().map(named).collect());
        self.record.title.name_heirs(heirs, watchers, &self.record.secret);
    }

    pub(super) fn hear_claim(&mut self, sender: &Identity, title: Title) {
        let own = &self.record.title;
        if *sender == own.host()
            || !self.claims.spend(CLAIM_COST, self.now)
            || !title.proves(own.code(), sender)
        {
            return;
        }
        if title.beats(own) {
            self.rivalry.successor = Some(title);
        } else if own.beats(&title) {
            (self.rivalry.owes_claim, self.outbox.owes_title) = (true, true);
        }
    }

    /// For the guests' topic, which is the one that hosts hear.
    pub(crate) fn take_claim(&mut self) -> Option<Vec<u8>> {
        let (rivalry, title) = (&mut self.rivalry, &self.record.title);
        let is_due = rivalry.owes_claim
            || (title.is_inherited() && self.now >= rivalry.claimed_at + CLAIM_EVERY);
        is_due.then(|| {
            (rivalry.owes_claim, rivalry.claimed_at) = (false, self.now);
            encode(&(VERSION, Post::Claim(title.clone())))
        })
    }

    pub(super) fn note_finished(&mut self, finished: Finished) {
        let all = &mut self.record.finished;
        all.push(finished);
        all.drain(..all.len().saturating_sub(MOST_FINISHED));
        // These go in every listing, and nobody is told of the older games again.
        all.iter_mut().rev().skip(MOST_RECALLED).for_each(|older| older.cup = None);
    }

    /// Counts each of these games that the score lacks.
    pub(crate) fn recall(
        &mut self,
        Recollection { games, people }: &Recollection,
        outside: &mut Outside,
    ) {
        for game in games {
            if self.record.finished.iter().all(|known| known.game != game.game) {
                let counted =
                    self.referee.count_game_played_elsewhere(game, people, outside.unicode);
                self.note_finished(counted);
                self.note(vec![Change::Arranged]);
            }
        }
        self.commit();
    }
}
