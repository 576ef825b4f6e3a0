//! The save in `localStorage`, which is the truth that all tabs share.

use gloo::utils::window;
use web_sys::Storage;

use crate::state::{Saved, Unreadable};

/// Other sites may share the origin, so keys are prefixed. They do not depend on the path, so a
/// game survives a move.
const SAVE: &str = "last-one-standing:save";

fn set_aside_key(number: u32) -> String {
    format!("last-one-standing:set-aside:{number}")
}

/// Even asking for the storage can throw, which gloo's wrapper does not survive.
fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

fn read(key: &str) -> Option<String> {
    storage()?.get_item(key).ok()?
}

fn write(key: &str, text: &str) -> bool {
    storage().is_some_and(|storage| storage.set_item(key, text).is_ok())
}

/// One tab's hold on the save.
#[derive(Default)]
pub struct Store {
    /// The text that this tab last read or wrote. It serves as the revision: unlike a counter, it
    /// cannot come round again with other contents.
    seen: Option<String>,
    /// Whether `seen` is unreadable and the only copy, which must not be overwritten.
    is_precious: bool,
}

impl Store {
    /// The save, if it is not the one that this tab last saw. One that has vanished is no news:
    /// the game in hand is worth more than none.
    pub fn news(&mut self) -> Option<Result<Saved, Unreadable>> {
        let text = read(SAVE).filter(|text| Some(text) != self.seen.as_ref())?;
        let stored = Saved::from_json(&text);
        self.is_precious = stored.is_err() && !set_aside(&text);
        self.seen = Some(text);
        Some(stored)
    }

    /// Whether it worked.
    pub fn save(&mut self, saved: &Saved) -> bool {
        self.is_precious = self.is_precious && !self.seen.as_deref().is_some_and(set_aside);
        let text = saved.to_json();
        let worked = !self.is_precious && write(SAVE, &text);
        if worked {
            self.seen = Some(text);
        }
        worked
    }
}

/// Every unreadable save that has been kept, oldest first.
pub fn all_set_aside() -> impl Iterator<Item = String> {
    (1..).map_while(|number| read(&set_aside_key(number)))
}

fn set_aside(text: &str) -> bool {
    all_set_aside().any(|kept| kept == text)
        || write(&set_aside_key(all_set_aside().count() as u32 + 1), text)
}
