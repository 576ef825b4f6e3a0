//! A [`Device`] made of values.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use daily::Day;
use rand::{Rng, rngs::Xoshiro256PlusPlus};

use crate::Device;

/// In milliseconds.
pub const DAY: u64 = 86_400_000;

/// A browser's storage. Its clones share it, as tabs do.
#[derive(Clone, Default)]
pub struct Browser(Rc<RefCell<Storage>>);

#[derive(Clone, Default)]
struct Storage {
    items: BTreeMap<String, String>,
    is_full: bool,
    changes: usize,
}

#[derive(Clone)]
pub(super) struct TestDevice {
    pub browser: Browser,
    pub spare: Option<String>,
    pub now: u64,
    /// How far its calendar is from that of `now` in UTC.
    pub days_ahead: i64,
    pub random: Xoshiro256PlusPlus,
    /// How often it has been asked to write the save.
    pub saves: usize,
}

impl Browser {
    #[must_use]
    pub fn with(self, key: &str, text: &str) -> Self {
        self.set(key, text);
        self
    }

    /// As other software would, even when it is full.
    pub fn set(&self, key: &str, text: &str) {
        let mut storage = self.0.borrow_mut();
        storage.items.insert(key.to_owned(), text.to_owned());
        storage.changes += 1;
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().items.get(key).cloned()
    }

    /// Whether it refuses every write.
    pub fn is_full(&self) -> bool {
        self.0.borrow().is_full
    }

    pub fn set_full(&self, is_full: bool) {
        self.0.borrow_mut().is_full = is_full;
    }

    /// Another browser with the same contents.
    pub(super) fn copy(&self) -> Self {
        Self(Rc::new(RefCell::clone(&self.0)))
    }

    pub(super) fn is(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }

    pub(super) fn changes(&self) -> usize {
        self.0.borrow().changes
    }
}

impl Device for TestDevice {
    fn now(&self) -> u64 {
        self.now
    }

    fn uptime(&self) -> u64 {
        self.now
    }

    fn today(&self) -> Day {
        Day(((self.now / DAY) as i64 + self.days_ahead) as u32)
    }

    fn random(&mut self) -> &mut dyn Rng {
        &mut self.random
    }

    fn read(&self, key: &str) -> Option<String> {
        self.browser.get(key)
    }

    fn write(&mut self, key: &str, text: &str) -> bool {
        self.saves += usize::from(key == "save");
        if !self.browser.is_full() {
            self.browser.set(key, text);
        }
        !self.browser.is_full()
    }

    fn remove(&mut self, key: &str) {
        let mut storage = self.browser.0.borrow_mut();
        storage.items.remove(key);
        storage.changes += 1;
    }

    fn keys(&self) -> Vec<String> {
        self.browser.0.borrow().items.keys().cloned().collect()
    }

    fn spare(&self) -> Option<String> {
        self.spare.clone()
    }

    fn keep_spare(&mut self, text: Option<String>) {
        self.spare = text;
    }
}
