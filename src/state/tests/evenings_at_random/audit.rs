//! Keeps its own account of what people chose and won, and holds the host's pages to it.

use std::collections::BTreeMap;

use game_logic::{Event, GameId, Moment, PublicView, Punch, Seat, Turn};
use referee::{ByKind, Evening, EveningId, MemberId};

use super::picks::ChosenPick;
use crate::state::{
    tests::playing::{evening_on, round_on, stage_on},
    *,
};

#[derive(Default)]
pub struct Audit {
    /// How often each situation has come up.
    pub met: BTreeMap<&'static str, u32>,
    choices: Vec<Choice>,
    pub picks: Vec<ChosenPick>,
    /// The turns that the host offered to take for a guest.
    stood_in: Vec<Moment>,
    last_page: Option<Page>,
    score: Score,
}

struct Choice {
    phone: usize,
    /// `None` on the host's device.
    member: Option<MemberId>,
    game: GameId,
    /// How many events the chooser had seen.
    after: usize,
    seat: Seat,
    target: Seat,
    punch: Punch,
    lined_up: Option<LineUp>,
}

#[derive(Default)]
struct Score {
    evening: EveningId,
    games: u32,
    wins: BTreeMap<MemberId, u32>,
}

/// The game as it stands, even while a showing holds its result back.
pub fn whole_table(page: &Page) -> Option<AnyTable> {
    round_on(page).map(|stage| stage.table.any()).or(page.screen.table())
}

impl Audit {
    pub fn meet(&mut self, situation: &'static str, is_met: bool) {
        *self.met.entry(situation).or_default() += u32::from(is_met);
    }

    /// Notes what a person meant by a tap, from what their screen said before and after it.
    pub fn tapped(&mut self, phone: usize, action: &AppAction, before: &Page, after: &Page) {
        self.note_pick(phone, action, before);
        let (AppAction::Play(action), Some(stage)) = (action, stage_on(before)) else {
            return;
        };
        let lined_up = stage_on(after).and_then(|stage| stage.lined_up);
        if stage.lined_up.is_some() && stage.lined_up != lined_up {
            self.choices.retain(|it| it.phone != phone || it.lined_up != stage.lined_up);
        }
        let (punch, lined_up) = match *action {
            PlayAction::PlayForGuest(moment) => return self.stood_in.push(moment),
            _ if before.guard != Guard::Down => return,
            PlayAction::Attack(_, punch) => (punch, None),
            PlayAction::LineUp(punch) => (punch, lined_up),
            _ => return,
        };
        if let Some((seat, target)) = stage.table.chooser().zip(stage.target()) {
            let member = before.room.as_ref().and_then(|room| room.me()).map(|me| me.id);
            let (game, after) = (stage.table.id(), stage.table.history().len());
            self.choices.push(Choice { phone, member, game, after, seat, target, punch, lined_up });
        }
    }

    /// Takes each page that the host draws, in order.
    pub fn follow(&mut self, page: Page) {
        if let Some(before) = self.last_page.take() {
            match (whole_table(&before), whole_table(&page)) {
                (Some(old), Some(new)) if old.id() == new.id() => {
                    match (old.split(), new.split()) {
                        (ByKind::Turns(old), ByKind::Turns(new)) => {
                            self.check_events(&before, &old, &new);
                        }
                        (ByKind::Showdown(old), ByKind::Showdown(new)) => {
                            self.check_rounds(&before, &old, &new);
                        }
                        _ => panic!("the game changed its kind"),
                    }
                    self.count_win(&old, &new);
                }
                (_, Some(new)) if page.room.is_some() => self.check_seating(&before, &new),
                _ => {}
            }
        }
        let table = whole_table(&page);
        let evening = table.as_ref().map(AnyTable::evening).or(evening_on(&page));
        evening.inspect(|evening| self.check_score(evening));
        self.last_page = Some(page);
    }

    fn check_seating(&mut self, before: &Page, table: &AnyTable) {
        let listed = evening_on(before).expect("a game starts from an evening").listed();
        let seated = table.seats().iter().map(|seat| seat.entrant());
        assert!(listed.map(|member| &member.entrant).eq(seated), "those listed are seated");
        self.meet("a third game", table.game_number() >= 3);
    }

    fn check_events(&mut self, before: &Page, old: &Table, new: &Table) {
        assert!(new.history().starts_with(old.history()), "nothing is taken back");
        for (index, event) in new.history().iter().enumerate().skip(old.history().len()) {
            self.meet("a seat taken back", matches!(event, Event::TookBack(_)));
            event
                .turn()
                .inspect(|turn| self.check_turn(before, new, &new.history()[..index], turn));
        }
    }

    fn count_win(&mut self, old: &AnyTable, new: &AnyTable) {
        if let (None, Some(seat)) = (old.winner(), new.winner()) {
            let is_own = !new[seat].is_handed_over() && old.substitute(seat).is_none();
            self.score.games += 1;
            if is_own {
                *self.score.wins.entry(old.evening().member_at(seat).unwrap().id).or_default() += 1;
            }
            self.meet("a stand-in's win", !is_own);
            self.meet("a Showdown won", new.mode().rules().is_none());
        }
    }

    fn check_turn(&mut self, before: &Page, table: &Table, earlier: &[Event], turn: &Turn) {
        let seat = turn.attacker;
        let handed_over = earlier.iter().rev().find_map(|event| match *event {
            Event::HandedOver(it, _) if it == seat => Some(true),
            Event::TookBack(it) if it == seat => Some(false),
            _ => None,
        });
        let dozed = earlier.last() == Some(&Event::DozedOff(seat));
        self.meet("a doze", dozed);
        if dozed || handed_over.unwrap_or(table[seat].entrant().computer.is_some()) {
            return;
        }
        let old = before.screen.table().unwrap();
        let player = old.evening().member_at(seat).unwrap().played_by();
        let has_phone =
            before.room.as_ref().is_some_and(|it| it.listing.phone_of(player).is_some());
        let is_the_hosts = !has_phone || self.stood_in.contains(&old.moment());
        let is_unspent = |it: &Choice| {
            earlier[it.after..].iter().filter_map(Event::turn).all(|turn| turn.attacker != seat)
        };
        let choice = self.choices.iter().rev().find(|it| {
            (it.game, it.seat, it.target) == (table.id(), seat, turn.target)
                && turn.punch.is_none_or(|punch| punch == it.punch)
                && it.member.map_or(is_the_hosts, |member| member == player)
                && is_unspent(it)
        });
        let &Choice { member, lined_up, .. } =
            choice.unwrap_or_else(|| panic!("nobody chose {turn:?}"));
        self.meet("a guest's lined-up move", lined_up.is_some() && member.is_some());
        self.meet("a host's lined-up move", lined_up.is_some() && member.is_none());
        self.meet("a turn played for a guest", has_phone && member.is_none());
        self.meet("a move in a given seat", old.substitute(seat).is_some());
    }

    fn check_score(&mut self, evening: &Evening) {
        if evening.id != self.score.evening {
            self.score = Score { evening: evening.id, ..Score::default() };
        }
        let wins: BTreeMap<_, _> = evening.score().iter().map(|it| (it.id, it.wins)).collect();
        assert_eq!((evening.games, &wins), (self.score.games, &self.score.wins), "wins add up");
        self.meet("a winner who has gone", evening.score().iter().any(|it| !it.is_listed));
    }
}
