//! Whose doing a game was. A seat can pass between people, computers and the clock, and credit
//! follows who made each move.

use game_logic::{
    Event, Outcome, PublicView, Seat, Status, View,
    showdown::{Read, ShowdownEvent, ShowdownView},
};

use crate::{AnyView, ByKind, Evening, Member, MemberId, Standings};

/// A game as it ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    /// Whoever made a winning seat's last chosen move. A stand-in computer's win is nobody's.
    pub winners: Vec<MemberId>,
    /// Of the Cup that it completed, if it did.
    pub champions: Vec<Member>,
    /// Each person who played in it.
    pub people: Vec<(Member, Deeds)>,
    /// Whether nobody left before the end.
    pub is_complete: bool,
}

/// One member's own part in a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Deeds {
    pub kills: u32,
    /// How often they were turned into a zombie.
    pub turned: u32,
}

impl Ending {
    pub fn of(evening: &Evening, view: AnyView) -> Self {
        let ledger = Ledger::of(evening, view);
        let standings = view.showdown().and_then(|view| Standings::of(evening, Some(view)));
        let person =
            |(id, deeds)| Some((evening.member(id).filter(|it| it.is_person())?.clone(), deeds));
        Self {
            winners: ledger.winners(view),
            champions: standings.iter().flat_map(Standings::champions).cloned().collect(),
            people: ledger.deeds.into_iter().filter_map(person).collect(),
            is_complete: view.seats().iter().all(|seat| seat.status() != Status::Left),
        }
    }
}

/// Reads a history from its start. The lists are by seat.
struct Ledger<'a> {
    evening: &'a Evening,
    handed_over: Vec<bool>,
    last_movers: Vec<Option<MemberId>>,
    /// Whether a stand-in computer made the seat's latest move.
    stood_in: Vec<bool>,
    deeds: Vec<(MemberId, Deeds)>,
}

impl<'a> Ledger<'a> {
    fn of(evening: &'a Evening, view: AnyView) -> Self {
        let seats = view.seats().len();
        let (handed_over, last_movers) = (vec![false; seats], vec![None; seats]);
        let mut ledger = Self {
            evening,
            handed_over,
            last_movers,
            stood_in: vec![false; seats],
            deeds: Vec::new(),
        };
        match view {
            ByKind::Turns(view) => ledger.read_turns(view),
            ByKind::Showdown(view) => ledger.read_rounds(view),
        }
        ledger.note_attendance(view.events());
        ledger
    }

    /// Somebody who played both seats of a winning pair has won once.
    fn winners(&self, view: AnyView) -> Vec<MemberId> {
        let mut winners: Vec<_> = view
            .winners()
            .into_iter()
            .filter_map(|seat| self.winner(seat, view.events()))
            .collect();
        winners.dedup();
        winners
    }

    /// Who had the seat at that event, unless a stand-in computer did.
    fn sitter(&self, seat: Seat, event: usize) -> Option<MemberId> {
        let player = self.evening.player_at(seat, event);
        player.filter(|_| !self.handed_over[seat.index()]).map(|member| member.id)
    }

    /// A stand-in takes a win from the last mover only if it has moved since, and is still there.
    fn winner(&self, seat: Seat, end: usize) -> Option<MemberId> {
        let is_stand_ins = self.handed_over[seat.index()] && self.stood_in[seat.index()];
        self.last_movers[seat.index()].or(self.sitter(seat, end)).filter(|_| !is_stand_ins)
    }

    fn deeds_of(&mut self, id: MemberId) -> &mut Deeds {
        let place = self.deeds.iter().position(|&(other, _)| other == id).unwrap_or_else(|| {
            self.deeds.push((id, Deeds::default()));
            self.deeds.len() - 1
        });
        &mut self.deeds[place].1
    }

    /// Whoever has a seat while a turn or a round is played, or at the end, has played the game.
    fn note_attendance(&mut self, event: usize) {
        for seat in (0..self.handed_over.len() as u16).map(Seat::new) {
            if let Some(id) = self.sitter(seat, event) {
                self.deeds_of(id);
            }
        }
    }

    fn note_move(&mut self, seat: Seat, mover: Option<MemberId>, kills: usize) {
        self.stood_in[seat.index()] = mover.is_none() && self.handed_over[seat.index()];
        if let Some(id) = mover {
            self.last_movers[seat.index()] = mover;
            self.deeds_of(id).kills += kills as u32;
        }
    }

    fn note_turning(&mut self, seat: Seat, event: usize) {
        if let Some(id) = self.sitter(seat, event) {
            self.deeds_of(id).turned += 1;
        }
    }

    fn read_turns(&mut self, view: &View) {
        let mut dozer = None;
        for (at, event) in view.history().iter().enumerate() {
            match *event {
                Event::HandedOver(seat, _) => self.handed_over[seat.index()] = true,
                Event::TookBack(seat) => self.handed_over[seat.index()] = false,
                Event::DozedOff(seat) => dozer = Some(seat),
                Event::Left(_) => {}
                Event::Turn(turn) => {
                    self.note_attendance(at);
                    let is_chosen = dozer.take() != Some(turn.attacker);
                    let mover = self.sitter(turn.attacker, at).filter(|_| is_chosen);
                    self.note_move(turn.attacker, mover, turn.outcome.is_kill().into());
                    if turn.outcome == Outcome::Turned {
                        self.note_turning(turn.target, at);
                    }
                }
            }
        }
    }

    fn read_rounds(&mut self, view: &ShowdownView) {
        for (at, event) in view.history().iter().enumerate() {
            match *event {
                ShowdownEvent::HandedOver(seat, _) => self.handed_over[seat.index()] = true,
                ShowdownEvent::TookBack(seat) => self.handed_over[seat.index()] = false,
                ShowdownEvent::Picked(_) | ShowdownEvent::Left { .. } => {}
                ShowdownEvent::Round(ref round) => {
                    self.note_attendance(at);
                    let fallen = round.fates.iter().filter(|fate| fate.outcome.is_kill());
                    for (seat, _) in round.picks() {
                        let kills =
                            fallen.clone().filter(|it| round.hitters(it.seat).any(|by| by == seat));
                        self.note_move(seat, picker(self.evening, view, seat, at), kills.count());
                    }
                    let turned = round.fates.iter().filter(|it| it.outcome == Outcome::Turned);
                    turned.for_each(|fate| self.note_turning(fate.seat, at));
                }
            }
        }
    }
}

pub(crate) fn winners(evening: &Evening, view: &ShowdownView) -> Vec<MemberId> {
    let view = ByKind::Showdown(view);
    view.winner().map_or(Vec::new(), |_| Ledger::of(evening, view).winners(view))
}

/// The reads that score in the Cup's round with this number, each with the member who made its pick.
pub fn reads(evening: &Evening, view: &ShowdownView, number: u32) -> Vec<(MemberId, Read)> {
    let mut rounds =
        view.history().iter().enumerate().filter_map(|(at, it)| Some((at, it.round()?)));
    let Some((at, round)) =
        rounds.find(|(_, round)| round.number == number && view.cup().is_some())
    else {
        return Vec::new();
    };
    view.reads(round).filter_map(|read| Some((picker(evening, view, read.by, at)?, read))).collect()
}

/// Who made this seat's pick in the round that closes at that place in the history, or is open
/// there. `None` if it has none yet, or the clock or a stand-in computer made it.
pub(crate) fn picker(
    evening: &Evening,
    view: &ShowdownView,
    seat: Seat,
    event: usize,
) -> Option<MemberId> {
    if view.seats().get(seat.index())?.entrant().computer.is_some() {
        return evening.holder(seat).map(|member| member.id);
    }
    for (at, earlier) in view.history()[..event].iter().enumerate().rev() {
        match earlier {
            &ShowdownEvent::Picked(it) if it == seat => {
                return evening.player_at(seat, at).map(|member| member.id);
            }
            ShowdownEvent::Left { handed_back, .. } if handed_back.contains(&seat) => break,
            ShowdownEvent::Round(_) => break,
            _ => {}
        }
    }
    None
}
