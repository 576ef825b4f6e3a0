//! One tab's hold on what is stored, which is the truth that all tabs share.

use std::rc::Rc;

use super::Device;

const SET_ASIDE: &str = "set-aside:";

/// A storage key that other tabs may write too.
pub(super) struct SharedKey {
    key: &'static str,
    /// The text that this tab last read or wrote. It serves as the revision: unlike a counter, it
    /// cannot come round again with other contents.
    seen: Option<Rc<str>>,
}

impl SharedKey {
    pub fn new(key: &'static str) -> Self {
        Self { key, seen: None }
    }

    pub fn read(&mut self, device: &impl Device) -> Option<Rc<str>> {
        self.read_if_changed(device).or_else(|| self.seen.clone())
    }

    /// The text, if it is not what this tab last saw. Its vanishing does not count: the game in
    /// hand is worth more than none.
    pub fn read_if_changed(&mut self, device: &impl Device) -> Option<Rc<str>> {
        let text =
            device.read(self.key).filter(|text| Some(text.as_str()) != self.seen.as_deref())?;
        Some(self.seen.insert(text.into()).clone())
    }

    /// Whether it worked.
    pub fn write(&mut self, device: &mut impl Device, text: &str) -> bool {
        let worked = device.write(self.key, text);
        if worked {
            self.seen = Some(text.into());
        }
        worked
    }
}

fn set_aside_key(number: u32) -> String {
    format!("{SET_ASIDE}{number}")
}

/// The numbers of the unreadable saves that have been kept, oldest first.
pub fn set_aside_numbers(device: &impl Device) -> Vec<u32> {
    let number = |key: &String| key.strip_prefix(SET_ASIDE)?.parse().ok();
    let mut numbers: Vec<_> = device.keys().iter().filter_map(number).collect();
    numbers.sort_unstable();
    numbers
}

pub fn read_set_aside(device: &impl Device, number: u32) -> Option<String> {
    device.read(&set_aside_key(number))
}

/// Whether there is now a copy.
pub fn set_aside(device: &mut impl Device, text: &str) -> bool {
    let numbers = set_aside_numbers(device);
    numbers.iter().any(|&number| read_set_aside(device, number).as_deref() == Some(text))
        || device.write(&set_aside_key(numbers.last().unwrap_or(&0).saturating_add(1)), text)
}

pub fn discard_set_aside(device: &mut impl Device, number: u32) {
    device.remove(&set_aside_key(number));
}
