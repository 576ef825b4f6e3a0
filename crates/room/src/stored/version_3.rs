//! The forms that are written.

use game_logic::{Entrant, GameId, Seat, showdown::CupSetup};
use referee::{
    CupId, Declined, EveningId, Finished, GameKind, Haul, MemberId, NextGame, Opening, Step, Wait,
    line, stored::evening_2,
};
use serde::{Deserialize, Serialize};

use crate::{
    Code, Listing, Pass, Phone, PhoneId, Refusal, Wish,
    guest::{
        record::{GuestRecord, Standing},
        replica::Replica,
    },
    host::{
        clock::Clock,
        door::{Admitted, Door},
        state::HostRecord,
    },
    keys::{CipherKey, Identity},
    log::Log,
    message::Stamp,
    title::Title,
};

const HOST: &str = "los-host3.";
const GUEST: &str = "los-guest3.";

#[derive(Serialize, Deserialize)]
struct StoredHost {
    secret: [u8; 32],
    epoch: u32,
    evening: u32,
    phones: Vec<StoredPhone>,
    last_id: u32,
    room_key: CipherKey,
    is_locked: bool,
    allows_reactions: bool,
    captain: Option<MemberId>,
    dismissed: Vec<(Identity, Refusal)>,
    clock: Option<StoredClock>,
    title: Title,
    finished: Vec<StoredResult>,
    played_at: Option<u64>,
}

#[derive(Serialize, Deserialize)]
struct StoredPhone {
    id: PhoneId,
    identity: Identity,
    pass: Pass,
    last_wish: Option<(u32, Option<Declined>)>,
    is_missing: bool,
    insists: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredClock {
    game: GameId,
    played: u32,
    lead_in: u32,
    left: Vec<(Wait, u32)>,
}

#[derive(Serialize, Deserialize)]
struct StoredGuest {
    code: Code,
    secret: [u8; 32],
    standing: Standing,
    insists: bool,
    title: Option<Title>,
    heard: Stamp,
    room_key: Option<CipherKey>,
    replica: Option<StoredReplica>,
    played_at: Option<u64>,
    wishes: Vec<(u32, Wish)>,
}

#[derive(Serialize, Deserialize)]
struct StoredReplica {
    revision: u64,
    evening: evening_2::Evening,
    /// Each with whether it is here.
    phones: Vec<(PhoneId, Pass, bool)>,
    is_locked: bool,
    allows_reactions: bool,
    captain: Option<MemberId>,
    is_fast: bool,
    next_host: Option<MemberId>,
    finished: Vec<StoredResult>,
    game: Option<StoredGame>,
}

#[derive(Serialize, Deserialize)]
struct StoredGame {
    id: GameId,
    entrants: Vec<Entrant>,
    kind: GameKind,
    quick_game: bool,
    literal_zombies: bool,
    first: Seat,
    cup: Option<CupSetup>,
    steps: Vec<Step>,
}

pub(crate) fn write_host(
    HostRecord { secret, epoch, evening, door, clock, played_at, title, finished }: &HostRecord,
) -> String {
    let phone = |&Admitted { id, identity, pass, last_wish, is_missing, insists }| StoredPhone {
        id,
        identity,
        pass,
        last_wish,
        is_missing,
        insists,
    };
    let stored_clock = |&Clock { game, played, lead_in, ref left }| StoredClock {
        game,
        played,
        lead_in,
        left: left.clone(),
    };
    let stored = StoredHost {
        secret: *secret,
        epoch: *epoch,
        evening: evening.0,
        phones: door.admitted.iter().map(phone).collect(),
        last_id: door.last_id,
        room_key: door.room_key,
        is_locked: door.is_locked,
        allows_reactions: door.allows_reactions,
        captain: door.captain,
        dismissed: door.dismissed.iter().copied().collect(),
        clock: clock.as_ref().map(stored_clock),
        played_at: *played_at,
        title: title.clone(),
        finished: finished.iter().map(stored_result).collect(),
    };
    line::write(HOST, &stored)
}

pub(super) fn host(text: &str) -> Option<HostRecord> {
    let stored: StoredHost = line::read(HOST, text)?;
    let phone = |StoredPhone { id, identity, pass, last_wish, is_missing, insists }| Admitted {
        id,
        identity,
        pass,
        last_wish,
        is_missing,
        insists,
    };
    let clock = |StoredClock { game, played, lead_in, left }| Clock { game, played, lead_in, left };
    Some(HostRecord {
        secret: stored.secret,
        epoch: stored.epoch,
        evening: EveningId(stored.evening),
        door: Door {
            admitted: stored.phones.into_iter().map(phone).collect(),
            last_id: stored.last_id,
            room_key: stored.room_key,
            is_locked: stored.is_locked,
            allows_reactions: stored.allows_reactions,
            captain: stored.captain,
            dismissed: stored.dismissed.into(),
        },
        clock: stored.clock.map(clock),
        played_at: stored.played_at,
        title: stored.title,
        finished: stored.finished.into_iter().map(result).collect(),
    })
}

/// A game's id, its winners, and any Cup's id with each haul's member, reads, points and win.
type StoredResult = (GameId, Vec<MemberId>, Option<(u32, Vec<(MemberId, u32, u32, bool)>)>);

fn stored_result(Finished { game, winners, cup }: &Finished) -> StoredResult {
    let haul = |it: &Haul| (it.member, it.reads, it.points, it.has_won);
    let cup = cup.as_ref().map(|(id, hauls)| (id.0, hauls.iter().map(haul).collect()));
    (*game, winners.clone(), cup)
}

fn result((game, winners, cup): StoredResult) -> Finished {
    let haul = |(member, reads, points, has_won)| Haul { member, reads, points, has_won };
    let cup = cup.map(|(id, hauls)| (CupId(id), hauls.into_iter().map(haul).collect()));
    Finished { game, winners, cup }
}

pub(crate) fn write_guest(record: &GuestRecord) -> String {
    let stored = StoredGuest {
        code: record.code,
        secret: record.secret,
        standing: record.standing.clone(),
        insists: record.insists,
        title: record.title.clone(),
        heard: record.heard,
        room_key: record.room_key,
        replica: record.replica.as_ref().map(StoredReplica::of),
        played_at: record.played_at,
        wishes: record.wishes.iter().cloned().collect(),
    };
    line::write(GUEST, &stored)
}

pub(super) fn guest(text: &str) -> Option<GuestRecord> {
    let StoredGuest {
        code,
        secret,
        standing,
        insists,
        title,
        heard,
        room_key,
        replica,
        played_at,
        wishes,
    } = line::read(GUEST, text)?;
    let replica = match replica {
        Some(stored) => Some(stored.open()?),
        None => None,
    };
    Some(GuestRecord {
        insists,
        title,
        code,
        secret,
        standing,
        heard,
        room_key,
        replica,
        played_at,
        wishes: wishes.into(),
    })
}

impl StoredReplica {
    fn of(replica: &Replica) -> Self {
        let listing = &*replica.listing;
        Self {
            revision: replica.revision,
            evening: (&listing.evening).into(),
            phones: listing.phones.iter().map(|it| (it.id, it.pass, it.is_here)).collect(),
            is_locked: listing.is_locked,
            allows_reactions: listing.allows_reactions,
            captain: listing.captain,
            is_fast: listing.is_fast,
            next_host: listing.next_host,
            finished: listing.finished.iter().map(stored_result).collect(),
            game: replica.log().map(StoredGame::of),
        }
    }

    fn open(self) -> Option<Replica> {
        let phones = self.phones.into_iter().map(|(id, pass, is_here)| Phone { id, pass, is_here });
        let listing = Listing {
            evening: self.evening.into(),
            phones: phones.collect(),
            is_locked: self.is_locked,
            allows_reactions: self.allows_reactions,
            captain: self.captain,
            is_fast: self.is_fast,
            next_host: self.next_host,
            finished: self.finished.into_iter().map(result).collect(),
        };
        Replica::new(self.revision, listing, self.game.map(StoredGame::open))
    }
}

impl StoredGame {
    fn of(log: &Log) -> Self {
        let Opening { id, entrants, mode, first, cup } = log.opening.clone();
        let NextGame { kind, quick_game, literal_zombies, .. } = mode.into();
        Self {
            id,
            entrants,
            kind,
            quick_game,
            literal_zombies,
            first,
            cup,
            steps: log.steps().to_vec(),
        }
    }

    fn open(self) -> (Opening, Vec<Step>) {
        let Self { id, entrants, kind, quick_game, literal_zombies, first, cup, steps } = self;
        let mode = NextGame { kind, quick_game, literal_zombies, cup: None }.mode();
        (Opening { id, entrants, mode, first, cup }, steps)
    }
}
