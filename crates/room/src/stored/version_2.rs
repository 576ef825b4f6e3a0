//! Reads what version 2 stored.

use std::collections::VecDeque;

use game_logic::{
    Action, Condition, Decay, Entrant, GameId, Moment, Outcome, Personality, Seat,
    showdown::{Pick, Reveal, ShowdownStep},
};
use referee::{
    ByKind, Declined, Evening, EveningId, MemberId, Mode, MoveClock, Opening, Referee, Request,
    Setting, Step, TurnStep, Venue, line, stored::evening_1,
};
use serde::Deserialize;

use crate::{
    Code, Listing, Order, Pass, Phone, PhoneId, Wish,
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
    message::Stamp,
};

#[derive(Deserialize)]
struct OldHost {
    secret: [u8; 32],
    epoch: u32,
    evening: u32,
    phones: Vec<OldPhone>,
    last_id: u32,
    room_key: CipherKey,
    is_locked: bool,
    allows_reactions: bool,
    chosen_captain: Option<MemberId>,
    /// With the milliseconds that were left, a showing's included.
    clock: Option<(OldWait, u32)>,
}

#[derive(Deserialize)]
struct OldPhone {
    id: PhoneId,
    identity: Identity,
    pass: Pass,
    last_wish: Option<(u32, Option<Declined>)>,
}

#[derive(Clone, Copy, Deserialize)]
enum OldWait {
    Turn { game: GameId, turn: u32, _seat: Seat },
    Round { game: GameId, round: u32, _restarts: u32 },
}

#[derive(Deserialize)]
struct OldGuest {
    code: Code,
    secret: [u8; 32],
    standing: Standing,
    heard: Stamp,
    room_key: Option<CipherKey>,
    replica: Option<OldReplica>,
    wishes: Vec<(u32, OldWish)>,
}

#[derive(Deserialize)]
struct OldReplica {
    revision: u64,
    evening: evening_1::Evening,
    /// Each with whether it was here.
    phones: Vec<(PhoneId, Pass, bool)>,
    is_locked: bool,
    allows_reactions: bool,
    chosen_captain: Option<MemberId>,
    is_fast: bool,
    game: Option<OldGame>,
}

#[derive(Deserialize)]
struct OldGame {
    id: GameId,
    entrants: Vec<Entrant>,
    mode: evening_1::Mode,
    first: Seat,
    steps: Vec<ByKind<TurnStep, OldRoundStep>>,
}

/// It has no decay. Where that makes the host's log differ, the host's replaces it.
#[derive(Deserialize)]
enum OldRoundStep {
    Picked(Seat),
    Round(Vec<Option<Pick>>, Vec<(Outcome, Condition)>, Option<Seat>),
    Left(Seat, Vec<Seat>),
    HandedOver(Seat, Personality),
    TookBack(Seat),
}

fn step(old: ByKind<TurnStep, OldRoundStep>) -> Step {
    let old = match old {
        ByKind::Turns(step) => return Step::Turns(step),
        ByKind::Showdown(old) => old,
    };
    Step::Showdown(match old {
        OldRoundStep::Picked(seat) => ShowdownStep::Picked(seat),
        OldRoundStep::Round(picks, results, photo_finish) => {
            let result = |(outcome, after)| {
                (outcome, after, (after == Condition::Zombie).then_some(Decay::Fresh))
            };
            ShowdownStep::Round(Reveal {
                picks,
                results: results.into_iter().map(result).collect(),
                photo_finish,
            })
        }
        OldRoundStep::Left(seat, handed_back) => ShowdownStep::Left(seat, handed_back),
        OldRoundStep::HandedOver(seat, to) => ShowdownStep::HandedOver(seat, to),
        OldRoundStep::TookBack(seat) => ShowdownStep::TookBack(seat),
    })
}

#[derive(Deserialize)]
enum OldWish {
    Request(OldRequest),
    Order(Order),
    TakeSeat(Entrant),
}

#[derive(Deserialize)]
enum OldRequest {
    Act(Moment, Action),
    Pick(Moment, Seat, Pick),
    ComputerMove(Moment),
    Start(Option<GameId>),
    EndGame(GameId),
    GiveSeat(GameId, Seat, MemberId),
    SetMode(evening_1::Mode),
    SetClock(MoveClock),
    Add(Entrant),
    AddComputer,
    Remove(MemberId),
    MoveUp(MemberId),
    Shuffle,
}

pub(super) fn host(text: &str, saved: Option<&Referee>) -> Option<HostRecord> {
    let old: OldHost = line::read("los-host2.", text)?;
    let captain = captain(old.phones.iter().map(|phone| phone.pass), old.chosen_captain);
    let phone = |OldPhone { id, identity, pass, last_wish }| Admitted {
        last_wish,
        ..Admitted::new(id, identity, pass)
    };
    let door = Door {
        admitted: old.phones.into_iter().map(phone).collect(),
        last_id: old.last_id,
        is_locked: old.is_locked,
        allows_reactions: old.allows_reactions,
        captain,
        ..Door::new(old.room_key)
    };
    let clock = old.clock.zip(saved).and_then(|((wait, left), saved)| clock(wait, left, saved));
    Some(HostRecord {
        epoch: old.epoch,
        clock,
        ..HostRecord::new(old.secret, EveningId(old.evening), door)
    })
}

/// It was the chosen one, or else the next to have joined.
fn captain(passes: impl Iterator<Item = Pass>, chosen: Option<MemberId>) -> Option<MemberId> {
    let players =
        passes.filter_map(|pass| if let Pass::Player(id) = pass { Some(id) } else { None });
    players.min_by_key(|&id| (Some(id) < chosen, id))
}

/// What was left beyond the limit was a showing's, and is now the lead-in.
fn clock(wait: OldWait, left: u32, saved: &Referee) -> Option<Clock> {
    let (OldWait::Turn { game, turn: played, .. } | OldWait::Round { game, round: played, .. }) =
        wait;
    let venue = Venue::Room { away: Vec::new(), with_host: Vec::new() };
    let limit = saved.situation(&venue).time_limit()?;
    let lead_in = left.saturating_sub(limit.seconds * 1_000);
    Some(Clock { game, played, lead_in, left: vec![(limit.wait, left - lead_in)] })
}

pub(super) fn guest(text: &str) -> Option<GuestRecord> {
    let OldGuest { code, secret, standing, heard, room_key, replica, wishes: old_wishes } =
        line::read("los-guest2.", text)?;
    let replica = match replica {
        Some(old) => Some(old.migrate()?),
        None => None,
    };
    let mut wishes = VecDeque::new();
    if let Some(replica) = &replica {
        for (ticket, old) in old_wishes {
            let tickets = (0..).map(|step| ticket.wrapping_add(step));
            wishes.extend(tickets.zip(old.migrate(&replica.listing.evening)));
        }
    }
    Some(GuestRecord {
        code,
        secret,
        standing,
        heard,
        room_key,
        replica,
        played_at: None,
        insists: false,
        title: None,
        wishes,
    })
}

impl OldReplica {
    fn migrate(self) -> Option<Replica> {
        let game = self.game.map(|OldGame { id, entrants, mode, first, steps }| {
            (
                Opening { id, entrants, mode: mode.into(), first, cup: None },
                steps.into_iter().map(step).collect::<Vec<_>>(),
            )
        });
        let unlisted = Replica::new(0, Listing::default(), game.clone())?;
        let phones = self.phones.into_iter().map(|(id, pass, is_here)| Phone { id, pass, is_here });
        let mut listing = Listing {
            evening: self.evening.migrate(unlisted.view()),
            phones: phones.collect(),
            is_locked: self.is_locked,
            allows_reactions: self.allows_reactions,
            captain: None,
            is_fast: self.is_fast,
            next_host: None,
            finished: Vec::new(),
        };
        listing.captain = shown_captain(&listing, self.chosen_captain);
        Replica::new(self.revision, listing, game)
    }
}

/// The captain that a guest's screen showed.
pub(super) fn shown_captain(listing: &Listing, chosen: Option<MemberId>) -> Option<MemberId> {
    let here = listing.phones.iter().filter(|phone| phone.is_here).map(|phone| phone.pass);
    captain(here, chosen).filter(|_| listing.with_host().next().is_none())
}

impl OldWish {
    /// Each is taken to expect the evening that its phone last saw.
    fn migrate(self, evening: &Evening) -> Vec<Wish> {
        let request = match self {
            Self::Order(order) => return vec![Wish::Order(order)],
            Self::TakeSeat(player) => return vec![Wish::TakeSeat(player)],
            Self::Request(request) => request,
        };
        let request = match request {
            OldRequest::SetMode(mode) => return changes(evening, mode.into()),
            OldRequest::MoveUp(member) => match evening.listed_before(member) {
                Some(past) => Request::MoveUp { member, past },
                None => return Vec::new(),
            },
            OldRequest::AddComputer => Request::AddComputer { beside: evening.computers() },
            OldRequest::Act(moment, action) => Request::Act(moment, action),
            OldRequest::Pick(moment, seat, pick) => Request::Pick(moment, seat, pick),
            OldRequest::ComputerMove(moment) => Request::ComputerMove(moment),
            OldRequest::Start(after) => Request::Start { after },
            OldRequest::EndGame(game) => Request::EndGame(game),
            OldRequest::GiveSeat(game, seat, to) => Request::GiveSeat { game, seat, to },
            OldRequest::SetClock(clock) => Request::SetClock(clock),
            OldRequest::Add(player) => Request::Add(player),
            OldRequest::Remove(member) => Request::Remove(member),
            OldRequest::Shuffle => Request::Shuffle,
        };
        vec![Wish::Request(request)]
    }
}

/// A wish for a whole mode becomes one for each thing that it changed.
fn changes(evening: &Evening, mode: Mode) -> Vec<Wish> {
    let rules = mode.rules().into_iter().flat_map(|rules| {
        [Setting::QuickGame(rules.quick_game()), Setting::LiteralZombies(rules.literal_zombies())]
    });
    let settings = [Setting::Kind(mode.kind())].into_iter().chain(rules);
    let changed = settings.filter(|&it| evening.next_game.with(it) != evening.next_game);
    changed.map(|setting| Wish::Request(Request::Set(setting))).collect()
}
