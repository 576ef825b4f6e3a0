//! People with their phones, and the things that they do in any kind of evening.

use ::daily::Day;
use rand::{RngExt, rngs::Xoshiro256PlusPlus};

use super::{
    audit::{Audit, Situation},
    choosing::{self, Part},
};
use crate::{testing::*, *};

pub const NAMES: [&str; 4] = ["Sam", "Alex", "Mo", "Bea"];

pub struct Run {
    pub party: Party,
    pub people: Vec<Person>,
    pub audit: Audit,
    pub random: Xoshiro256PlusPlus,
    /// Of the latest room.
    pub code: String,
}

/// Two of the party's phones are theirs, one for each tab.
pub struct Person {
    pub part: Part,
    pub front: usize,
    pub back: usize,
    pub has_second_tab: bool,
}

impl Run {
    /// The party has a phone for each part.
    pub fn new(mut party: Party, parts: &[Part], seed: u64) -> Self {
        let person = |(front, &part)| Person {
            part,
            front,
            back: party.add(Tab::new()),
            has_second_tab: false,
        };
        let people = parts.iter().enumerate().map(person).collect();
        party.drawn.clear();
        let code = party[HOST].room.as_ref().map(|it| it.code.to_string()).unwrap_or_default();
        let mut run = Self { party, people, audit: Audit::default(), random: random(seed), code };
        (0..parts.len()).for_each(|who| run.equip(who));
        run
    }

    /// The tab that this person is looking at.
    pub fn tab(&self, who: usize) -> &Tab {
        &self.party[self.people[who].front]
    }

    /// Puts another tab in its place.
    pub fn load(&mut self, who: usize, tab: Tab) {
        self.party.replace(self.people[who].front, tab);
        self.equip(who);
    }

    /// The audit needs a host's page to show each blow at once.
    fn equip(&mut self, who: usize) {
        let Person { part, front, .. } = self.people[who];
        self.party.phones[front].tab.waits_for_blows = part != Part::Host;
        self.party.on(front, |tab| tab.notify(InterfaceAction::SetHasVoice(true)));
        self.party.on(front, |tab| tab.notify(InterfaceAction::SetLarge(part == Part::Host)));
    }

    /// Goes to the other tab, which is opened if there is none.
    pub fn switch_tabs(&mut self, who: usize) {
        self.set_hidden(who, true);
        let Person { front, back, has_second_tab, .. } = &mut self.people[who];
        (*front, *back) = (*back, *front);
        if std::mem::replace(has_second_tab, true) {
            self.set_hidden(who, false);
        } else {
            let tab = self.party[*back].second_tab();
            self.load(who, tab);
            self.audit.meet(Situation::RoomInSecondTab, self.tab(who).room.is_some());
        }
    }

    pub fn close_second_tab(&mut self, who: usize) {
        self.pass(0);
        self.people[who].has_second_tab = false;
        self.party.replace(self.people[who].back, Tab::new());
        self.pass(0);
    }

    pub fn set_hidden(&mut self, who: usize, is_hidden: bool) {
        self.party.on(self.people[who].front, |tab| tab.set_hidden(is_hidden));
    }

    /// No page is told.
    pub fn strike_midnight(&mut self) {
        for Phone { tab, .. } in &mut self.party.phones {
            tab.set_today(Day(tab.today().0 + 1));
        }
    }

    /// Takes an offer, or none. On a quiet network the answer is there at once.
    pub fn tap(&mut self, who: usize, is_quiet: bool) -> Option<Control> {
        let Person { part, front, .. } = self.people[who];
        let before = self.tab(who).page().clone();
        if before.guard == Guard::Page || self.tab(who).is_hidden() {
            return None;
        }
        let offer = choosing::choose(&before, part, NAMES[who], &mut self.random)?;
        let action = choosing::fill_in(&offer, NAMES[who], &self.code, &mut self.random);
        self.party.phones[front].tab.take_declines();
        self.party.tap(front, action.clone());
        self.audit.tapped(who, offer.control, &action, &before, &self.party[front]);
        self.pass(0);
        if is_quiet {
            self.audit.check_answer(&offer, &self.party.phones[front].tab.take_declines());
        }
        Some(offer.control)
    }

    /// Up to a third of a second.
    pub fn hesitate(&mut self) {
        let pause = self.random.random_range(50..350);
        self.pass(pause);
    }

    /// Shows the audit every page that was drawn meanwhile.
    pub fn pass(&mut self, milliseconds: u64) {
        self.party.pass(milliseconds);
        self.party.phones.iter_mut().for_each(|phone| phone.effects.clear());
        for (phone, page) in self.party.drawn.drain(..) {
            let is_theirs =
                |it: &Person| it.front == phone || (it.has_second_tab && it.back == phone);
            let Some(who) = self.people.iter().position(is_theirs) else { continue };
            self.audit.see(who, &page);
            if self.people[who].part == Part::Host && !matches!(page.screen, Screen::OtherTab(_)) {
                self.audit.follow_host(page);
            }
        }
    }
}
