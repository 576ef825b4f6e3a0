//! Feeds the reducer one action at a time, and does its chores: storage, second tabs and timers.

#[cfg(any(test, feature = "testing"))]
mod hooks;
mod store;
mod timers;

use std::{collections::VecDeque, mem, rc::Rc};

use daily::Day;
use game_logic::Unicode;
use rand::Rng;
use room::Input;

use store::SharedKey;
pub use timers::Alarm;
use timers::Timers;

use crate::{
    AppAction, Chore, Download, Effect, InterfaceAction, JoinAction, Page, RoomAction, Snapshot,
    StorageAction, Unsaved, rooms::RoomRecord, schedule::Timer, state::State, stored,
};

/// How often to [`wake`](Driver::wake) the driver, so that it notices a new day.
pub const WAKE_MILLISECONDS: u32 = 20_000;

/// What the driver needs of a browser, or of a test.
pub trait Device {
    /// Milliseconds since 1970, which go on while a phone sleeps and jump when its clock is set.
    fn now(&self) -> u64;
    /// Milliseconds on a clock that never jumps, for timers.
    fn uptime(&self) -> u64;
    /// On the local calendar.
    fn today(&self) -> Day;
    fn random(&mut self) -> &mut dyn Rng;

    /// Storage is shared with other tabs. A device may refuse any of these.
    fn read(&self, key: &str) -> Option<String>;
    /// Whether it worked.
    fn write(&mut self, key: &str, text: &str) -> bool;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;

    /// What this tab alone keeps over a reload, even when storage is refused.
    fn spare(&self) -> Option<String>;
    fn keep_spare(&mut self, text: Option<String>);
}

/// After each call, carry out [`take_effects`](Self::take_effects), draw the [`page`](Self::page) if
/// it is a new one, and set the [alarms](Self::take_alarms).
pub struct Driver<D> {
    device: D,
    state: State,
    save_key: SharedKey,
    room_key: SharedKey,
    timers: Timers,
    today: Option<Day>,
    /// What chores have to tell the reducer, once the action that they came from is done.
    queue: VecDeque<AppAction>,
    effects: Vec<Effect>,
}

impl<D: Device> Driver<D> {
    /// Opens the stored save and room. `first` says what the device is like, and `link` is what
    /// follows the `#` in its address.
    pub fn open(
        device: D,
        unicode: &'static dyn Unicode,
        first: impl IntoIterator<Item = InterfaceAction>,
        link: Option<String>,
    ) -> Self {
        let mut driver = Self {
            device,
            state: State::new(unicode),
            save_key: SharedKey::new("save"),
            room_key: SharedKey::new("room"),
            timers: Timers::default(),
            today: None,
            queue: VecDeque::new(),
            effects: Vec::new(),
        };
        first.into_iter().for_each(|action| driver.run(action));
        driver.look_at_date();
        driver.catch_up();
        driver.queue_set_aside();
        driver.queue_stored_room();
        driver.queue.extend(link.map(|text| JoinAction::OpenLink(text).into()));
        // Nothing has been tapped yet.
        driver.run(Timer::LowerGuard);
        driver
    }

    pub const fn page(&self) -> &Rc<Page> {
        self.state.page()
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        mem::take(&mut self.effects)
    }

    pub fn take_alarms(&mut self) -> Vec<Alarm> {
        self.timers.take_alarms()
    }

    pub fn ring(&mut self, alarm: Alarm) {
        self.do_what_is_due(Some(alarm));
    }

    /// Something that a player chose. If the page was stale, it is dropped for what another tab stored.
    pub fn tap(&mut self, action: impl Into<AppAction>) {
        let was_stale = self.catch_up();
        self.do_what_is_due(None);
        if !was_stale {
            self.run(action);
        }
        self.look_at_date();
    }

    /// Something that happened by itself, which a stale page does not cancel.
    pub fn notify(&mut self, action: impl Into<AppAction>) {
        self.catch_up();
        self.run(action);
        self.wake();
    }

    /// Something from the network, or a touch. There is too much of that to look at storage each
    /// time, and a new date must not change a button under the finger.
    pub fn hear(&mut self, input: Input) {
        self.run(RoomAction::Network(input));
        self.do_what_is_due(None);
    }

    /// Takes in whatever another tab has stored.
    pub fn follow_storage(&mut self) {
        self.queue_yield();
        self.drain();
        self.catch_up();
        self.queue_set_aside();
        self.drain();
        self.wake();
    }

    /// Does whatever is overdue. Every input does too, since a hidden tab's alarm may ring only
    /// once a minute.
    pub fn wake(&mut self) {
        self.look_at_date();
        self.do_what_is_due(None);
    }

    fn do_what_is_due(&mut self, rung: Option<Alarm>) {
        for due in self.timers.due(self.device.uptime(), rung) {
            if due.timer != Timer::RoomTick {
                self.catch_up();
            }
            // What came before it may have stopped it, or started it again.
            if self.timers.take(due) {
                self.run(due.timer);
            }
        }
    }

    fn look_at_date(&mut self) {
        let today = self.device.today();
        if self.today.replace(today) != Some(today) {
            self.run(InterfaceAction::SetToday(today));
        }
    }

    /// Whether another tab had saved something newer.
    fn catch_up(&mut self) -> bool {
        let Some(text) = self.save_key.read_if_changed(&self.device) else { return false };
        let read = stored::read(&text);
        self.run(StorageAction::Found(Rc::new((text, read))));
        true
    }

    fn run(&mut self, action: impl Into<AppAction>) {
        self.queue.push_back(action.into());
        self.drain();
    }

    fn drain(&mut self) {
        while let Some(action) = self.queue.pop_front() {
            let now = self.device.now();
            let (mut chores, mut effects) = self.state.reduce(action, now, self.device.random());
            // A tab that has lost its room without being told must neither store it nor speak in it.
            if chores.iter().any(|it| matches!(it, Chore::StoreRoom(_))) && self.queue_yield() {
                chores.retain(|it| !matches!(it, Chore::Save(_) | Chore::StoreRoom(_)));
                effects.retain(|it| !matches!(it, Effect::Send(..)));
            }
            chores.into_iter().for_each(|chore| self.do_chore(chore));
            self.effects.extend(effects);
        }
    }

    fn do_chore(&mut self, chore: Chore) {
        match chore {
            Chore::Save(snapshot) => self.save(&snapshot),
            Chore::Export(snapshot) => match stored::write(&snapshot) {
                Some(text) => self.effects.push(Effect::Download(Download::Export, text.into())),
                None => self.queue.push_back(StorageAction::Wrote(Err(Unsaved::TooLarge)).into()),
            },
            Chore::SetAside(text) => {
                if store::set_aside(&mut self.device, &text) {
                    self.queue.push_back(StorageAction::CopiedAside.into());
                    self.queue_set_aside();
                }
            }
            Chore::DownloadSetAside(number) => {
                let text = store::read_set_aside(&self.device, number);
                self.effects
                    .extend(text.map(|it| Effect::Download(Download::UnreadableSave, it.into())));
            }
            Chore::DiscardSetAside(number) => {
                store::discard_set_aside(&mut self.device, number);
                self.queue_set_aside();
            }
            Chore::StoreRoom(record) => self.store_room(&record),
            Chore::KeepSpare(spare) => {
                self.device.keep_spare(spare.as_deref().map(stored::write_spare));
            }
            Chore::ResumeRoom => self.queue_stored_room(),
            Chore::StartTimer(timer, milliseconds) => {
                self.timers.start(timer, milliseconds, self.device.uptime());
            }
            Chore::StopTimer(timer) => self.timers.stop(timer),
        }
    }

    fn save(&mut self, snapshot: &Snapshot) {
        let result = match stored::write(snapshot) {
            Some(text) if self.save_key.write(&mut self.device, &text) => Ok(()),
            Some(_) => Err(Unsaved::StorageRefused),
            None => Err(Unsaved::TooLarge),
        };
        self.queue.push_back(StorageAction::Wrote(result).into());
    }

    fn store_room(&mut self, record: &RoomRecord) {
        let worked = self.room_key.write(&mut self.device, &stored::write_room(record));
        self.queue.push_back(StorageAction::WroteRoom(worked).into());
    }

    /// Whether another tab has taken the room since this one last looked.
    fn queue_yield(&mut self) -> bool {
        let Some(text) = self.room_key.read_if_changed(&self.device) else { return false };
        let record = stored::read_room(&text).unwrap_or_default();
        self.queue.push_back(RoomAction::Yield(Rc::new(record)).into());
        true
    }

    fn queue_stored_room(&mut self) {
        let record = self.room_key.read(&self.device).and_then(|text| stored::read_room(&text));
        let spare = self.device.spare().and_then(|text| stored::read_spare(&text));
        self.queue.push_back(RoomAction::Resume(record.map(Rc::new), spare.map(Rc::new)).into());
    }

    fn queue_set_aside(&mut self) {
        self.queue.push_back(
            StorageAction::ListedSetAside(store::set_aside_numbers(&self.device)).into(),
        );
    }
}
