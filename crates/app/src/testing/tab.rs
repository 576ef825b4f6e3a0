//! One browser tab: what the page's runtime does round the driver.

use std::{ops::Deref, rc::Rc};

use daily::Day;
use game_logic::UnicodeTables;
use rand::Rng;
use room::Input;

use super::{Browser, DAY, device::TestDevice, random, stage_on};
use crate::{
    Alarm, AppAction, Device, Download, Driver, Effect, InterfaceAction, JoinAction, Page,
    StorageAction, WAKE_MILLISECONDS, schedule::Timer,
};

/// A hidden tab's alarm rings only on the minute.
const MINUTE: u64 = 60_000;

/// It reads as the [`Page`] that it shows. Time passes only when a test says so.
pub struct Tab {
    /// Each page that has been drawn, until a test takes them.
    pub drawn: Vec<Rc<Page>>,
    /// Otherwise a blow lands at once, for the tests that are not about its wind-up.
    pub waits_for_blows: bool,
    driver: Driver<TestDevice>,
    page: Rc<Page>,
    /// What follows the `#` in the address.
    link: Option<String>,
    is_hidden: bool,
    /// Each with when it is set for.
    alarms: Vec<(u64, Alarm)>,
    wake_at: u64,
}

impl Default for Tab {
    fn default() -> Self {
        Self::boot(Browser::default(), 0)
    }
}

impl Tab {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn open(save: &str) -> Self {
        Self::boot(Browser::default().with("save", save), 0)
    }

    pub fn boot(browser: Browser, now: u64) -> Self {
        let device =
            TestDevice { browser, spare: None, now, days_ahead: 0, random: random(1), saves: 0 };
        Self::load(device, None)
    }

    fn load(device: TestDevice, link: Option<String>) -> Self {
        let driver = Driver::open(device, &UnicodeTables, [], link.clone());
        let page = driver.page().clone();
        let drawn = vec![page.clone()];
        let mut tab = Self {
            drawn,
            waits_for_blows: false,
            driver,
            page,
            link,
            is_hidden: false,
            alarms: Vec::new(),
            wake_at: 0,
        };
        tab.call(|_| {});
        tab
    }

    #[must_use]
    pub fn seeded(mut self, seed: u64) -> Self {
        self.driver.device_mut().random = random(seed);
        self
    }

    /// What a reload would show. It has a copy of the storage, so this tab can go on beside it.
    #[must_use]
    pub fn reloaded(&self) -> Self {
        let device = TestDevice { browser: self.browser().copy(), ..self.next_device() };
        Self::load(device, self.link.clone())
    }

    /// The same, on this very storage, to take this tab's place.
    #[must_use]
    pub fn reloaded_in_place(&self) -> Self {
        Self::load(self.next_device(), self.link.clone())
    }

    /// Another tab of this browser.
    #[must_use]
    pub fn second_tab(&self) -> Self {
        Self::load(TestDevice { spare: None, ..self.next_device() }, None)
    }

    fn next_device(&self) -> TestDevice {
        let mut device = self.driver.device().clone();
        device.random = random(device.random.next_u64());
        device
    }

    pub const fn page(&self) -> &Rc<Page> {
        &self.page
    }

    pub const fn browser(&self) -> &Browser {
        &self.driver.device().browser
    }

    pub fn spare(&self) -> Option<String> {
        self.driver.device().spare()
    }

    /// Whether doing this has the tab try to write its save.
    pub fn saves<T>(&mut self, deed: impl FnOnce(&mut Self) -> T) -> bool {
        let before = self.driver.device().saves;
        deed(self);
        self.driver.device().saves > before
    }

    /// A tap. Returns its effects.
    pub fn send(&mut self, action: impl Into<AppAction>) -> Vec<Effect> {
        let action = action.into();
        if let AppAction::Join(JoinAction::OpenLink(text)) = &action {
            self.link = Some(text.clone());
        }
        self.call(|driver| driver.tap(action))
    }

    /// The same, with no hurry: the double-tap guard is down before and after.
    pub fn act(&mut self, action: impl Into<AppAction>) -> Vec<Effect> {
        self.lower_guard();
        let effects = self.send(action);
        self.lower_guard();
        effects
    }

    pub fn notify(&mut self, action: impl Into<AppAction>) -> Vec<Effect> {
        self.call(|driver| driver.notify(action))
    }

    pub fn hear(&mut self, input: Input) -> Vec<Effect> {
        self.call(|driver| driver.hear(input))
    }

    /// The browser says that another tab has changed the storage.
    pub fn follow_storage(&mut self) -> Vec<Effect> {
        self.call(Driver::follow_storage)
    }

    pub const fn is_hidden(&self) -> bool {
        self.is_hidden
    }

    pub fn set_hidden(&mut self, is_hidden: bool) -> Vec<Effect> {
        self.is_hidden = is_hidden;
        self.notify(InterfaceAction::SetHidden(is_hidden))
    }

    pub fn lower_guard(&mut self) {
        if self.driver.running_timers().any(|timer| timer == Timer::LowerGuard) {
            self.driver.end_early(Timer::LowerGuard);
            self.draw();
        }
    }

    pub fn export(&mut self) -> String {
        let download = |effect| match effect {
            Effect::Download(Download::Export, text) => Some(text.to_string()),
            _ => None,
        };
        let effects = self.act(StorageAction::Export);
        effects.into_iter().find_map(download).expect("a save of a size that can be read")
    }

    /// The pause before the next move, if one is due with no tap.
    pub fn pause(&self) -> Option<u32> {
        if let Timer::Pause(pause) = self.pause_timer()? { Some(pause.milliseconds) } else { None }
    }

    /// What that pause's timer will send.
    pub fn end_of_pause(&self) -> AppAction {
        self.pause_timer().expect("a move that needs no tap").into()
    }

    /// Ends that pause, with no time passing. The guard is down before and after.
    pub fn wait(&mut self) -> Vec<Effect> {
        let timer = self.pause_timer().expect("a move that needs no tap");
        self.lower_guard();
        let effects = self.call(|driver| driver.end_early(timer));
        self.lower_guard();
        effects
    }

    fn pause_timer(&self) -> Option<Timer> {
        self.driver.running_timers().find(|timer| matches!(timer, Timer::Pause(_)))
    }

    pub fn now(&self) -> u64 {
        self.driver.device().now
    }

    /// Moves the clock, and rings no alarm.
    pub const fn set_now(&mut self, now: u64) {
        self.driver.device_mut().now = now;
    }

    pub fn today(&self) -> Day {
        self.driver.device().today()
    }

    /// Changes the date, and does not tell the page.
    pub fn set_today(&mut self, day: Day) {
        self.driver.device_mut().days_ahead = i64::from(day.0) - (self.now() / DAY) as i64;
    }

    /// Lets time pass, with each alarm ringing when it is due.
    pub fn pass(&mut self, milliseconds: u64) -> Vec<Effect> {
        let (end, mut effects) = (self.now() + milliseconds, Vec::new());
        while self.next_ring() <= end {
            self.set_now(self.next_ring().max(self.now()));
            effects.extend(self.ring());
        }
        self.set_now(end);
        effects
    }

    pub(super) fn is_alarm_due(&self) -> bool {
        self.next_ring() <= self.now()
    }

    fn next_ring(&self) -> u64 {
        let due = self.alarms.iter().map(|&(due, _)| due).fold(self.wake_at, u64::min);
        if self.is_hidden { (due / MINUTE + 1) * MINUTE } else { due }
    }

    /// Rings the earliest.
    pub(super) fn ring(&mut self) -> Vec<Effect> {
        self.alarms.sort_by_key(|&(due, _)| due);
        if self.alarms.first().is_some_and(|&(due, _)| due <= self.wake_at) {
            let (_, alarm) = self.alarms.remove(0);
            return self.call(|driver| driver.ring(alarm));
        }
        self.wake_at = self.now() + u64::from(WAKE_MILLISECONDS);
        self.call(Driver::wake)
    }

    #[cfg(test)]
    pub(crate) fn take_declines(&mut self) -> Vec<referee::Declined> {
        self.driver.take_declines()
    }

    fn call(&mut self, call: impl FnOnce(&mut Driver<TestDevice>)) -> Vec<Effect> {
        call(&mut self.driver);
        let is_winding_up = stage_on(self.driver.page()).is_some_and(|it| it.wind_up.is_some());
        if let Some(timer) = self.pause_timer().filter(|_| is_winding_up && !self.waits_for_blows) {
            self.driver.end_early(timer);
        }
        self.draw();
        for alarm in self.driver.take_alarms() {
            self.alarms.push((self.now() + u64::from(alarm.milliseconds), alarm));
        }
        let effects = self.driver.take_effects();
        self.link.take_if(|_| effects.contains(&Effect::ForgetLink));
        effects
    }

    fn draw(&mut self) {
        if !Rc::ptr_eq(&self.page, self.driver.page()) {
            self.page = self.driver.page().clone();
            self.drawn.push(self.page.clone());
        }
    }
}

impl Deref for Tab {
    type Target = Page;

    fn deref(&self) -> &Page {
        &self.page
    }
}
