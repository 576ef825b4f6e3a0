//! Reads what version 1 stored. Its host kept the members and the score itself, so those become a
//! referee's evening. Its numbers were all LEB128, so a byte is read as a `u16`.

use std::collections::VecDeque;

use game_logic::{
    Action, Condition, Entrant, GameId, Name, Outcome, Personality, Punch, Rules, Seat,
};
use referee::{
    AnyGame, Evening, EveningId, Member, MemberId, Newcomer, Occasion, Opening, Referee, Step,
    TurnStep, line::read, stored::evening_1,
};
use serde::Deserialize;

use super::version_2::shown_captain;
use crate::{
    Code, Listing, Pass, Phone, PhoneId,
    guest::{
        record::{GuestRecord, Standing},
        replica::Replica,
    },
    host::{
        door::{Admitted, Door},
        state::HostRecord,
    },
    keys::{CipherKey, Identity, derive, digest},
    message::Stamp,
    transport::Envelope,
};

#[derive(Deserialize)]
struct OldHost {
    secret: [u8; 32],
    epoch: u32,
    /// Each with its phone, its stand-in and whether it left. The game knows the last two.
    members: Vec<(OldMember, Option<Identity>, Option<Personality>, bool)>,
    last_id: u32,
    watchers: Vec<Identity>,
    rules: u16,
    is_locked: bool,
    games_started: u32,
    games_finished: u32,
    /// Its id, and whether it was in the score.
    game: Option<(GameId, bool)>,
    closed_at: Option<u64>,
}

#[derive(Deserialize)]
struct OldGuest {
    code: Code,
    secret: [u8; 32],
    standing: OldStanding,
    /// 0 while it was staying.
    departure: u16,
    heard: Stamp,
    _revision: u64,
    listing: Option<OldListing>,
    game: Option<OldGame>,
    /// A move's position and action. It does not say which game it is for, so it is not played.
    _pending: Option<((u64, u64, u64), u32)>,
}

#[derive(Deserialize)]
enum OldStanding {
    Asking(Option<OldEntrant>),
    Admitted(Option<MemberId>),
}

#[derive(Deserialize)]
struct OldListing {
    members: Vec<OldMember>,
    _watchers: u32,
    rules: u16,
    is_locked: bool,
    games_finished: u32,
}

#[derive(Deserialize)]
struct OldGame {
    /// Which of the room's games it was.
    number: u32,
    entrants: Vec<OldEntrant>,
    rules: u16,
    first: Seat,
    /// The guest's own, and not the host's.
    _id: GameId,
    /// The codes of each action and its result.
    events: Vec<(u16, u16)>,
}

#[derive(Deserialize)]
struct OldMember {
    id: MemberId,
    entrant: OldEntrant,
    is_guest: bool,
    seat: Option<Seat>,
    is_here: bool,
    wins: u32,
    claims: Option<MemberId>,
}

#[derive(Deserialize)]
struct OldEntrant(Name, u16, Option<Personality>);

impl OldEntrant {
    fn entrant(&self) -> Entrant {
        Entrant { name: self.0.clone(), character: self.1 as u8, computer: self.2 }
    }

    fn newcomer(&self) -> Newcomer {
        Newcomer {
            entrant: self.entrant(),
            naming: evening_1::naming(self.0.as_str(), self.1 as u8),
        }
    }
}

impl OldMember {
    /// A phone takes the number that its member had.
    fn phone(&self) -> Phone {
        let pass = self.claims.map_or(Pass::Player(self.id), Pass::Claimant);
        Phone { id: PhoneId(self.id.0), pass, is_here: self.is_here }
    }
}

pub(super) fn host(
    line: &str,
    game: Option<&AnyGame>,
    room_key: CipherKey,
) -> Option<(HostRecord, Referee)> {
    let old = read::<OldHost>("los-host1.", line).filter(|old| old.closed_at.is_none())?;
    let mut evening = evening(old.members.iter().map(|it| &it.0), old.rules, old.games_finished);
    // The id is sent and exported, so it must say nothing of the secret.
    let id = EveningId(digest(&derive("evening", &[&old.secret])) as u32);
    (evening.id, evening.last_id) = (id, old.last_id);
    let view = game.and_then(|game| game.view().turns());
    let shared_id = game_id(Envelope::host(&old.secret).code(), old.games_started);
    let is_the_rooms = match (old.game, view) {
        (Some((id, _)), Some(view)) => [id, shared_id].contains(&view.id()),
        (stored, view) => stored.is_none() && view.is_none(),
    };
    if !is_the_rooms {
        // The two were stored apart. Version 1 then found each seat by its name.
        for member in &mut evening.members {
            let mut seats = view.iter().flat_map(|view| view.seats());
            member.seat = seats.find(|it| *it.name() == member.entrant.name).map(|it| it.seat());
        }
        let mut seats = view.iter().flat_map(|view| view.seats());
        if seats.any(|it| evening.holder(it.seat()).is_none()) {
            return None;
        }
    }
    let starter = match view {
        Some(view) => evening.holder(view.first_seat()),
        // Version 1 gave each game's first turn to the next player, round and round.
        None => {
            let place = |game: u32| (game as usize).checked_rem(evening.listed().count());
            old.games_started.checked_sub(1).and_then(place).and_then(|it| evening.listed().nth(it))
        }
    };
    evening.last_starter = starter.map(|member| member.id);

    let players = old.members.iter().filter_map(|(member, identity, ..)| {
        Some(Admitted::new(member.phone().id, (*identity)?, member.phone().pass))
    });
    let mut door = Door { is_locked: old.is_locked, last_id: old.last_id, ..Door::new(room_key) };
    door.admitted.extend(players);
    for identity in old.watchers {
        door.last_id = door.last_id.wrapping_add(1);
        door.admitted.push(Admitted::new(PhoneId(door.last_id), identity, Pass::Watcher));
    }
    let record = HostRecord { epoch: old.epoch, ..HostRecord::new(old.secret, evening.id, door) };
    let game = game.cloned().map(|game| match game {
        AnyGame::Turns(game) if is_the_rooms => AnyGame::Turns(game.with_id(shared_id)),
        other => other,
    });
    Some((record, Referee::restore(Occasion::Evening, evening, game)?))
}

/// Version 1 sent a game's number and not its id, so each side makes the same id from that.
fn game_id(code: Code, number: u32) -> GameId {
    GameId::new(digest(&derive("game", &[&code.bytes(), &number.to_le_bytes()])))
}

pub(super) fn guest(line: &str) -> Option<GuestRecord> {
    let old = read::<OldGuest>("los-guest1.", line).filter(|old| old.departure == 0)?;
    let game = match old.game {
        Some(OldGame { number, entrants, rules: code, first, events, .. }) => {
            let id = game_id(old.code, number);
            let entrants = entrants.iter().map(OldEntrant::entrant).collect();
            let steps = events.into_iter().map(step).collect::<Option<_>>()?;
            Some((Opening { id, entrants, mode: rules(code).into(), first, cup: None }, steps))
        }
        None => None,
    };
    let replica = old.listing.map(|old| {
        let mut listing = Listing {
            evening: evening(old.members.iter(), old.rules, old.games_finished),
            phones: old.members.iter().filter(|it| it.is_guest).map(OldMember::phone).collect(),
            is_locked: old.is_locked,
            ..Listing::default()
        };
        listing.captain = shown_captain(&listing, None);
        Replica::new(0, listing, game).ok_or(())
    });
    Some(GuestRecord {
        insists: false,
        title: None,
        played_at: None,
        code: old.code,
        secret: old.secret,
        standing: match old.standing {
            OldStanding::Asking(player) => Standing::Asking(player.map(|it| it.entrant())),
            // A watcher learns its number when it asks for the room's key.
            OldStanding::Admitted(id) => Standing::Admitted(PhoneId(id.map_or(0, |id| id.0))),
        },
        heard: old.heard,
        room_key: None,
        replica: replica.transpose().ok()?,
        wishes: VecDeque::new(),
    })
}

fn evening<'a>(members: impl Iterator<Item = &'a OldMember>, code: u16, games: u32) -> Evening {
    let member = |old: &OldMember| Member {
        wins: old.wins,
        seat: old.seat,
        ..Member::new(old.id, old.entrant.newcomer())
    };
    let members: Vec<_> = members.filter(|old| old.claims.is_none()).map(member).collect();
    let last_id = members.iter().map(|member| member.id.0).max().unwrap_or(0);
    Evening { members, last_id, next_game: rules(code).into(), games, ..Evening::default() }
}

fn rules(code: u16) -> Rules {
    Rules::STANDARD
        .with_quick_game(code & 1 != 0)
        .with_literal_zombies(code & 2 != 0)
        .with_brawl(code & 4 != 0)
}

fn step((action, result): (u16, u16)) -> Option<Step> {
    use {Condition::*, Outcome::*, Personality::*};
    let seat = Seat::new(action / 16);
    let action = match usize::from(action % 16) {
        0 => Action::Attack(seat),
        1 => Action::Leave(seat),
        kind @ 2..6 => Action::HandOver(seat, [Wildcard, Bully, Avenger, Tactician][kind - 2]),
        kind @ 12..15 => {
            Action::Punch(seat, [Punch::Jab, Punch::Swing, Punch::Haymaker][kind - 12])
        }
        _ => return None,
    };
    let outcomes = [Miss, Hit, Killed, Turned, Destroyed, Forfeit];
    let conditions =
        [Excellent, VeryGood, Good, Average, Poor, VeryPoor, Terrible, Critical, Zombie, Dead];
    let result = match usize::from(result).checked_sub(1) {
        Some(code) => Some((*outcomes.get(code / 10)?, conditions[code % 10])),
        None => None,
    };
    Some(Step::Turns(TurnStep { action, result }))
}
