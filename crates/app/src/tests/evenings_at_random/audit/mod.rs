//! Keeps its own account of what people chose and won, and holds the pages to it.

mod captaincy;
mod credit;
mod cup;
mod picks;
mod situation;
mod turns;

use std::{
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use game_logic::PublicView;
use referee::{ByKind, Declined, MemberId};
use room::Refusal;

use crate::{testing::*, view::ControlKind, *};
use credit::Credit;
use picks::ChosenPick;
pub use situation::Situation;
use turns::Choice;

/// A phone whose own connection broke is back in the room within this, even with lag.
const RECOVERY: u64 = 20_000;

#[derive(Default)]
pub struct Audit {
    pub met: BTreeSet<Situation>,
    pub taken: BTreeSet<ControlKind>,
    /// Whether a phone has been put out of the latest room, which changes its key.
    pub has_new_key: bool,
    choices: Vec<Choice>,
    picks: Vec<ChosenPick>,
    /// The turns that the host offered to take for a guest.
    stood_in: Vec<game_logic::Moment>,
    /// Those whom somebody has asked to make captain, and who have not been since.
    named_captains: Vec<MemberId>,
    /// When each person's own connection last broke.
    excused_at: BTreeMap<usize, u64>,
    hosts_page: Option<Rc<Page>>,
    credit: Credit,
    cup: cup::CupCount,
}

/// Who made a choice.
#[derive(Clone, Copy)]
struct Chooser {
    person: usize,
    /// `None` on the host's device.
    member: Option<MemberId>,
    /// Whether it was made before their clock showed zero, on a phone that has worked since.
    must_arrive: bool,
}

/// The game as it stands, even while a showing holds its result back.
pub fn whole_table(page: &Page) -> Option<AnyTable> {
    round_on(page).map(|stage| stage.table.any()).or(page.screen.table())
}

impl Audit {
    pub fn meet(&mut self, situation: Situation, is_met: bool) {
        self.met.extend(is_met.then_some(situation));
    }

    /// Notes what a person meant by a tap, from what their screen said before and after it.
    pub fn tapped(
        &mut self,
        person: usize,
        control: Control,
        action: &AppAction,
        before: &Page,
        after: &Tab,
    ) {
        let is_steady = self.excused_at.get(&person).is_none_or(|at| at + RECOVERY < after.now());
        let chooser = Chooser {
            person,
            member: before.room.as_ref().and_then(|room| room.me()).map(|me| me.id),
            must_arrive: is_steady && before.time_left.is_some_and(|it| it.seconds > 0),
        };
        self.note_choice(chooser, action, before, after);
        if let Control::MakeCaptain(member) = control {
            self.named_captains.push(member);
        }
        if before.guard == Guard::Down {
            self.taken.insert(control.into());
            self.note_pick(chooser, action, before);
            self.check_daily(control, before, after);
        }
        if before.room.is_some() && after.room.is_none() {
            self.excuse(person, after.now());
        }
    }

    /// A move of this person's may be lost, since their own connection has broken.
    pub fn excuse(&mut self, person: usize, now: u64) {
        self.excused_at.insert(person, now);
        let choosers = self.choices.iter_mut().map(|it| &mut it.by);
        for chooser in choosers.chain(self.picks.iter_mut().map(|it| &mut it.by)) {
            chooser.must_arrive &= chooser.person != person;
        }
    }

    /// For an offer that was taken on a quiet network.
    pub fn check_answer(&mut self, offer: &Offer, declines: &[Declined]) {
        assert!(!declines.contains(&Declined::NotAllowed), "{offer:?} was not allowed");
        self.meet(Situation::QuietRequest, matches!(offer.action, AppAction::Ask(_)));
    }

    fn check_daily(&mut self, control: Control, before: &Page, after: &Tab) {
        let opened = after.screen.table().and_then(|table| table.daily());
        match control {
            // A second tab has just managed to store its room, which comes first.
            _ if matches!(after.screen, Screen::OtherTab(_)) => return,
            Control::Daily(named) | Control::FinishDaily(named) => {
                assert_eq!(opened, Some(named), "it opens the day that it names");
            }
            Control::Practise => {
                let counted = before.records.calendar.result(opened.unwrap());
                assert!(counted.is_some() && after.screen.is_game(), "practice uses up no try");
            }
            _ => return,
        }
        self.meet(Situation::DailyAfterMidnight, opened < Some(after.today()));
    }

    /// Takes each page that anyone draws.
    pub fn see(&mut self, person: usize, page: &Page) {
        self.has_new_key |= page.notice == Some(Notice::OutOfRoom(Refusal::Removed));
        self.meet(Situation::Reaction, !page.reactions.is_empty());
        self.meet(Situation::AbandonedGame, page.notice == Some(Notice::Abandoned));
        self.meet(Situation::DailyCounted, matches!(page.screen, Screen::DailyResult(_)));
        let offers = page.offers();
        let has = |availability| offers.iter().any(|it| it.availability == availability);
        self.meet(Situation::PendingOffer, has(Availability::Pending));
        self.meet(Situation::BlockedOffer, has(Availability::Blocked));
        assert!(!matches!(
            stage_on(page).and_then(|it| it.slip),
            Some(Slip::Declined(Declined::NotAllowed))
        ));
        self.check_peek(person, page);
        self.check_cup(page);
    }

    /// Takes each page that the host draws, in order.
    pub fn follow_host(&mut self, page: Rc<Page>) {
        // After a reload it winds up again for a blow that these tests have already landed.
        if stage_on(&page).is_some_and(|it| it.wind_up.is_some()) {
            return;
        }
        let table = whole_table(&page);
        if let Some(before) = self.hosts_page.take() {
            self.check_captain(&before, &page);
            match (whole_table(&before), &table) {
                (Some(old), Some(new)) if old.id() == new.id() => {
                    match (old.split(), new.split()) {
                        (ByKind::Turns(old), ByKind::Turns(new)) => {
                            self.check_turns(&before, &old, &new);
                        }
                        (ByKind::Showdown(old), ByKind::Showdown(new)) => {
                            self.check_rounds(&old, &new);
                        }
                        _ => panic!("the game changed its kind"),
                    }
                    if old.winner().is_none() && new.winner().is_some() {
                        self.check_ending(&before, &page, new);
                    }
                }
                (_, Some(new)) => self.begin_game(&before, new),
                (_, None) => {}
            }
        }
        table.as_ref().inspect(|table| self.note_cup(table));
        self.check_cup(&page);
        let evening = table.as_ref().map(AnyTable::evening).or(evening_on(&page));
        evening.inspect(|evening| self.check_score(evening));
        self.hosts_page = Some(page);
    }

    fn begin_game(&mut self, before: &Page, table: &AnyTable) {
        self.credit.begin_game();
        self.begin_cup_game(whole_table(before).as_ref(), table);
        if table.is_in_room() {
            let listed = evening_on(before).expect("a game starts from an evening").listed();
            let seated = table.seats().iter().map(|seat| seat.entrant());
            assert!(listed.map(|member| &member.entrant).eq(seated), "those listed are seated");
            self.meet(Situation::ThirdGame, table.game_number() >= 3);
        }
    }
}
