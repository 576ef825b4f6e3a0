//! Whole evenings in which a host and its guests do anything that their screens offer, on a bad
//! network. The same seed gives the same evening.

mod audit;
mod offers;
mod picks;

use rand::{RngExt, seq::IndexedRandom};
use referee::Step;
use room::{Connection, Input, Order, Refusal};

use super::*;
use audit::Audit;
use offers::{Offers, Person};

const EVENINGS: u64 = 50;
/// Each ends with a quiet network.
const SPELLS: usize = 4;
const STEPS_IN_A_SPELL: usize = 400;
const NAMES: [&str; 4] = ["Sam", "Alex", "Mo", "Bea"];

struct Run {
    party: Party,
    audit: Audit,
    random: Xoshiro256PlusPlus,
    /// Of the latest room.
    code: String,
    /// Whether a phone has been put out of that room, which changes its key.
    has_new_key: bool,
}

#[test]
fn nothing_is_played_unchosen_nobody_is_left_out_and_every_page_agrees() {
    let mut met = std::collections::BTreeMap::<_, u32>::new();
    for seed in 0..EVENINGS {
        println!("seed {seed}");
        let mut run = Run::new(seed);
        if seed.is_multiple_of(6) {
            run.doze_until_a_death();
        }
        for _ in 0..SPELLS {
            (0..STEPS_IN_A_SPELL).for_each(|_| run.step());
            run.calm_down();
        }
        run.audit.met.iter().for_each(|(&it, &count)| *met.entry(it).or_default() += count.min(1));
    }
    println!("evenings that met each situation: {met:#?}");
    assert!(met.values().all(|&evenings| evenings >= 2), "some situations are too rare");
}

impl Run {
    /// Every other host is a television, every third begins with Showdown, and in every fifth
    /// evening nothing can be stored.
    fn new(seed: u64) -> Self {
        let mut party = Party::new(0, seed);
        let mut host = Tab::lobby(&[["Sam", ""][seed as usize % 2], ""]);
        let quick = Rules::STANDARD.with_quick_game(true).into();
        host.act(LobbyAction::SetMode(if seed.is_multiple_of(3) { Mode::Showdown } else { quick }));
        party.add(host);
        party.act(HOST, AppAction::OpenRoom);
        NAMES[1..].iter().for_each(|name| _ = party.join(Tab::new(), name));
        party.phones.iter_mut().for_each(|it| it.tab.browser.is_full = seed % 5 == 4);
        let (code, audit) = (party.code(), Audit::default());
        Self { party, audit, random: random(seed), code, has_new_key: false }
    }

    /// Few games last long enough for ghosts otherwise.
    fn doze_until_a_death(&mut self) {
        self.party.start(HOST);
        let is_whole = |table: &RoundTable| table.in_play().count() == table.seats().len();
        while is_whole(&self.party[HOST].round().table) {
            self.pass(5_000);
        }
    }

    fn step(&mut self) {
        let phone = self.random.random_range(0..NAMES.len());
        let Tab { browser, .. } = &self.party[phone];
        // One phone's game is not kept without storage, and the page says so.
        let may_reload = !browser.is_full || self.party[phone].room.is_some();
        match self.random.random_range(0..1_000) {
            0..25 if may_reload => {
                self.audit.meet("a reload from a spare", browser.spare.is_some());
                self.audit.meet("a host's reload", phone == HOST);
                self.party.replace(phone, self.party[phone].reloaded());
            }
            25..32 => self.party.phones[phone].is_cut_off = true,
            32..62 => self.restore(phone),
            62..72 => self.party.lag = *[0, 0, 50, 100, 400].choose(&mut self.random).unwrap(),
            72..76 => self.pass(22_000),
            76..79 if phone != HOST => self.party.replace(phone, Tab::new()),
            _ => self.tap(phone),
        }
        let pause = self.random.random_range(0..300);
        self.pass(pause);
    }

    fn tap(&mut self, phone: usize) {
        let before = Page::clone(&self.party[phone]);
        let invitation = (phone != HOST).then_some(self.code.as_str());
        let Offers(offers) = Offers::of(&before, &Person { name: NAMES[phone], invitation });
        // Somebody with little to do mostly does nothing.
        let mut draw =
            self.random.random_range(0..offers.iter().map(|it| it.0).sum::<u32>().max(150));
        let Some((_, action)) = offers
            .into_iter()
            .find(|&(weight, _)| draw.checked_sub(weight).map(|rest| draw = rest).is_none())
        else {
            return;
        };
        self.party.tap(phone, action.clone());
        self.audit.tapped(phone, &action, &before, &self.party[phone]);
        let is_start = matches!(action, AppAction::Ask(Request::Start { .. }));
        self.audit.meet("a captain's start", is_start && phone != HOST);
        self.audit.meet(
            "a claim granted",
            matches!(action, AppAction::Room(RoomAction::Order(Order::GrantClaim(_)))),
        );
        self.audit.meet("a tap with no network", self.party.phones[phone].is_cut_off);
        self.audit.meet("a tap with lag", self.party.lag > 0);
        if action == AppAction::OpenRoom {
            (self.code, self.has_new_key) = (self.party.code(), false);
        }
        self.audit.meet("a second room", action == AppAction::OpenRoom);
    }

    fn restore(&mut self, phone: usize) {
        if std::mem::take(&mut self.party.phones[phone].is_cut_off) {
            self.party.tap(phone, RoomAction::Network(Input::Wake));
        }
    }

    fn pass(&mut self, milliseconds: u64) {
        self.party.pass(milliseconds);
        for (index, phone) in self.party.phones.iter_mut().enumerate() {
            phone.effects.clear();
            for page in phone.tab.drawn.drain(..) {
                self.has_new_key |= page.notice == Some(Notice::OutOfRoom(Refusal::Removed));
                self.audit.meet("a reaction", !page.reactions.is_empty());
                self.audit.meet("an abandoned game", page.notice == Some(Notice::Abandoned));
                self.audit.check_peek(index, &page);
                if index == HOST {
                    self.audit.follow(page);
                }
            }
        }
    }

    /// Computers and the clock play on, so the pages have a few moments to be caught agreeing.
    fn calm_down(&mut self) {
        self.party.lag = 0;
        (0..NAMES.len()).for_each(|phone| self.restore(phone));
        self.pass(12_000);
        for _ in 0..8 {
            if self.dissenter().is_none() {
                break;
            }
            self.pass(250);
        }
        if let Some(phone) = self.dissenter() {
            panic!(
                "{:#?}\ndisagrees with the host's\n{:#?}",
                *self.party[phone], *self.party[HOST]
            );
        }
        let has_guests = (1..NAMES.len()).any(|phone| self.party[phone].screen.table().is_some());
        self.audit.meet("a game followed with a new key", self.has_new_key && has_guests);
    }

    fn dissenter(&self) -> Option<usize> {
        let host = &self.party[HOST];
        let game =
            |page: &Page| audit::whole_table(page).map(|it| (it.id(), Step::all(it.borrowed())));
        (1..NAMES.len()).find(|&phone| {
            let guest = &self.party[phone];
            let live = |code: String| host.room.as_ref().filter(|it| it.code.to_string() == code);
            match (&guest.screen, &guest.room) {
                (Screen::Join(form), _) => {
                    let is_unanswered =
                        !matches!(form.progress, None | Some(JoinProgress::Admitted { .. }));
                    is_unanswered && live(form.code.clone()).is_some()
                }
                (_, Some(room)) => match live(room.code.to_string()) {
                    Some(hosted) => {
                        (room.connection, room.is_sending) != (Connection::Online, false)
                            || room.listing != hosted.listing
                            || game(guest) != game(host)
                    }
                    None => room.connection != Connection::HostAway,
                },
                (_, None) => false,
            }
        })
    }
}
