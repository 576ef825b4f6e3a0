//! One browser tab: the runtime, with storage and timers that are only values.

use std::{collections::VecDeque, mem::discriminant, ops::Deref};

use room::Input;

use super::*;

/// It reads as the [`Page`] that it shows.
pub struct Tab {
    pub browser: Browser,
    pub now: u64,
    /// Each page that has been drawn, until a test takes them.
    pub drawn: Vec<Page>,
    /// Otherwise a blow lands at once, for the tests that are not about its wind-up.
    pub waits_for_blows: bool,
    state: State,
    page: Page,
    seed: u64,
    random: Xoshiro256PlusPlus,
    timers: Vec<Running>,
}

/// What outlives a reload.
#[derive(Clone, Default)]
pub struct Browser {
    pub save: Option<String>,
    pub room: Option<String>,
    pub spare: Option<String>,
    pub set_aside: Vec<String>,
    /// What follows the `#` in the address.
    pub link: Option<String>,
    pub download: Option<String>,
    /// Whether storage refuses every write.
    pub is_full: bool,
}

#[derive(Clone, Copy)]
struct Running {
    timer: Timer,
    pause: u32,
    since: u64,
}

pub fn found(text: &str) -> StorageAction {
    StorageAction::Found(Rc::new((text.into(), save::read(text))))
}

impl Tab {
    pub fn new() -> Self {
        Self::boot(Browser::default(), 0, 1)
    }

    pub fn open(stored: &str) -> Self {
        Self::boot(Browser { save: Some(stored.to_owned()), ..Browser::default() }, 0, 1)
    }

    pub fn boot(browser: Browser, now: u64, seed: u64) -> Self {
        let state = State::new(&UnicodeTables);
        let room = browser.room.as_deref().and_then(save::room::read).map(Rc::new);
        let spare = browser.spare.as_deref().and_then(save::room::read_spare).map(Rc::new);
        let opening = [
            browser.save.as_deref().map(|text| AppAction::from(found(text))),
            Some(RoomAction::Resume(room, spare).into()),
            browser.link.clone().map(|text| JoinAction::OpenLink(text).into()),
        ];
        let (page, random, drawn, timers) = (state.page(), random(seed), Vec::new(), Vec::new());
        let mut tab =
            Self { browser, now, drawn, waits_for_blows: false, state, page, seed, random, timers };
        opening.into_iter().flatten().for_each(|action| _ = tab.act(action));
        tab.drawn = vec![tab.page.clone()];
        tab
    }

    pub fn seeded(self, seed: u64) -> Self {
        Self { seed, random: random(seed), ..self }
    }

    pub fn reloaded(&self) -> Self {
        Self::boot(self.browser.clone(), self.now, rand::Rng::next_u64(&mut random(!self.seed)))
    }

    /// Sends an action, and whatever its effects send back. Returns all of the effects.
    pub fn send(&mut self, action: impl Into<AppAction>) -> Vec<Effect> {
        let (mut queue, mut effects) = (VecDeque::from([action.into()]), Vec::new());
        if let AppAction::Join(JoinAction::OpenLink(text)) = &queue[0] {
            self.browser.link = Some(text.clone());
        }
        while let Some(action) = queue.pop_front() {
            for effect in self.state.reduce(action, self.now, &mut self.random) {
                queue.extend(self.carry_out(&effect).map(AppAction::from));
                effects.push(effect);
            }
            if queue.is_empty() && !self.waits_for_blows && self.state.session.is_winding_up() {
                queue.push_back(self.beat());
            }
        }
        let page = self.state.page();
        if page != self.page {
            self.drawn.push(page.clone());
            self.page = page;
        }
        effects
    }

    /// The same, with no hurry: the double-tap guard is down before and after.
    pub fn act(&mut self, action: impl Into<AppAction>) -> Vec<Effect> {
        self.lower_guard();
        let effects = self.send(action);
        self.lower_guard();
        effects
    }

    pub fn lower_guard(&mut self) {
        if self.stop(Timer::LowerGuard) {
            self.send(AppAction::TimerEnded(Timer::LowerGuard));
        }
    }

    pub fn export(&mut self) -> String {
        self.act(StorageAction::Export);
        self.browser.download.take().expect("a save of a size that can be read")
    }

    /// The pause before the next move, if one is due with no tap.
    pub fn pause(&self) -> Option<u32> {
        self.next_move().map(|running| running.pause)
    }

    /// What the timer for the next move will send.
    pub fn beat(&self) -> AppAction {
        AppAction::TimerEnded(self.next_move().expect("a move that needs no tap").timer)
    }

    /// Lets the timer for the next move run out, if there is one.
    pub fn wait(&mut self) -> Vec<Effect> {
        let Some(Running { timer, .. }) = self.next_move() else { return Vec::new() };
        self.stop(timer);
        self.act(AppAction::TimerEnded(timer))
    }

    /// Ends a timer whose time has come, and returns what it sends.
    pub fn take_due(&mut self) -> Option<AppAction> {
        let timer = self.timers.iter().find(|it| self.now >= it.since + u64::from(it.pause))?.timer;
        self.stop(timer);
        Some(match timer {
            Timer::RoomTick => RoomAction::Network(Input::Tick).into(),
            Timer::LowerGuard | Timer::NextBeat(_) => AppAction::TimerEnded(timer),
        })
    }

    fn next_move(&self) -> Option<Running> {
        self.timers.iter().copied().find(|it| matches!(it.timer, Timer::NextBeat(_)))
    }

    /// Whether one of its kind was running.
    fn stop(&mut self, timer: Timer) -> bool {
        let is_same = |it: &mut Running| discriminant(&it.timer) == discriminant(&timer);
        self.timers.extract_if(.., is_same).count() > 0
    }

    fn carry_out(&mut self, effect: &Effect) -> Option<StorageAction> {
        let browser = &mut self.browser;
        match effect {
            Effect::Save(snapshot) => {
                return Some(StorageAction::Wrote(match save::write(snapshot) {
                    None => Err(Unsaved::TooLarge),
                    Some(_) if browser.is_full => Err(Unsaved::StorageRefused),
                    text => {
                        browser.save = text;
                        Ok(())
                    }
                }));
            }
            Effect::StoreRoom(record) => {
                if !browser.is_full {
                    browser.room = Some(save::room::write(record));
                }
                return Some(StorageAction::WroteRoom(!browser.is_full));
            }
            Effect::SetAside(text) if !browser.is_full => {
                browser.set_aside.push(text.to_string());
                return Some(StorageAction::CopiedAside);
            }
            Effect::Export(snapshot) => browser.download = save::write(snapshot),
            Effect::KeepSpare(it) => browser.spare = it.as_deref().map(save::room::write_spare),
            Effect::ForgetLink => browser.link = None,
            &Effect::StartTimer(timer, pause) => {
                self.stop(timer);
                self.timers.push(Running { timer, pause, since: self.now });
            }
            &Effect::StopTimer(timer) => _ = self.stop(timer),
            _ => {}
        }
        None
    }
}

impl Deref for Tab {
    type Target = Page;

    fn deref(&self) -> &Page {
        &self.page
    }
}
