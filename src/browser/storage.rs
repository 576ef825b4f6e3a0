//! The game's own keys in `localStorage`.

use gloo::utils::window;
use web_sys::Storage;

/// Other sites may share the origin. Keys do not depend on the path, so a game survives a move.
const PREFIX: &str = "last-one-standing:";

/// Even asking for the storage can throw, which gloo's wrapper does not survive.
fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

pub fn read(key: &str) -> Option<String> {
    storage()?.get_item(&[PREFIX, key].concat()).ok()?
}

/// Whether it worked.
pub fn write(key: &str, text: &str) -> bool {
    storage().is_some_and(|storage| storage.set_item(&[PREFIX, key].concat(), text).is_ok())
}

pub fn remove(key: &str) {
    _ = storage().map(|storage| storage.remove_item(&[PREFIX, key].concat()));
}

pub fn keys() -> Vec<String> {
    let Some(storage) = storage() else {
        return Vec::new();
    };
    let key = |index| Some(storage.key(index).ok()??.strip_prefix(PREFIX)?.to_owned());
    (0..storage.length().unwrap_or(0)).filter_map(key).collect()
}
