use app::Device;
use daily::Day;
use rand::Rng;

use crate::browser::{date, history, page, random, storage};

/// The browser, as the driver needs it.
pub struct Browser {
    random: Box<dyn Rng>,
}

impl Browser {
    pub fn new() -> Self {
        Self { random: Box::new(random::source()) }
    }
}

impl Device for Browser {
    fn now(&self) -> u64 {
        page::now()
    }

    fn uptime(&self) -> u64 {
        page::uptime()
    }

    fn today(&self) -> Day {
        Day(date::today())
    }

    fn random(&mut self) -> &mut dyn Rng {
        &mut *self.random
    }

    fn read(&self, key: &str) -> Option<String> {
        storage::read(key)
    }

    fn write(&mut self, key: &str, text: &str) -> bool {
        storage::write(key, text)
    }

    fn remove(&mut self, key: &str) {
        storage::remove(key);
    }

    fn keys(&self) -> Vec<String> {
        storage::keys()
    }

    fn spare(&self) -> Option<String> {
        history::spare()
    }

    fn keep_spare(&mut self, text: Option<String>) {
        history::keep_spare(text);
    }
}
