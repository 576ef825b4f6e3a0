//! The tab's history: an entry for the open dialog, so that the Back gesture closes it, and a place
//! for a room when storage is blocked or full, since an entry's state outlives a reload.

use std::cell::RefCell;

use gloo::utils::window;
use js_sys::{Array, Reflect};
use wasm_bindgen::JsValue;

const DIALOG: &str = "last-one-standing:dialog";

thread_local! {
    /// What each entry that the tab comes to should hold.
    static SPARE: RefCell<Option<String>> = RefCell::new(entry_part(1).as_string());
    /// An address that lost its fragment in the dialog's entry, and still has it in the one beneath.
    static STALE_ADDRESS: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// An entry's state is whether it is the dialog's, and the spare.
fn entry(is_dialog: bool) -> JsValue {
    let mark = if is_dialog { DIALOG.into() } else { JsValue::NULL };
    Array::of2(&mark, &spare().into()).into()
}

fn entry_part(index: u32) -> JsValue {
    let state = window().history().and_then(|history| history.state());
    state.and_then(|state| Reflect::get_u32(&state, index)).unwrap_or_default()
}

fn is_at_dialog() -> bool {
    entry_part(0) == DIALOG
}

pub fn enter_dialog() {
    // A reload with a dialog open leaves its entry behind, and that one will do.
    if !is_at_dialog() {
        _ = window().history().and_then(|history| history.push_state(&entry(true), ""));
    }
}

/// Whether there was an entry to leave, in which case a `popstate` will follow.
pub fn leave_dialog() -> bool {
    is_at_dialog() && window().history().and_then(|history| history.back()).is_ok()
}

pub fn spare() -> Option<String> {
    SPARE.with_borrow(Clone::clone)
}

pub fn keep_spare(text: Option<String>) {
    SPARE.set(text);
    write_spare();
}

/// Brings the present entry up to date, after going back to it.
pub fn update_entry() {
    if STALE_ADDRESS.take().is_some_and(|stale| window().location().href() == Ok(stale)) {
        remove_fragment();
    }
    write_spare();
}

fn write_spare() {
    if entry_part(1).as_string() != spare() {
        _ = window()
            .history()
            .and_then(|history| history.replace_state(&entry(is_at_dialog()), ""));
    }
}

/// Takes the `#` and what follows it out of the page's address.
pub fn remove_fragment() {
    let href = window().location().href().unwrap_or_default();
    if let (Some((address, _)), Ok(history)) = (href.split_once('#'), window().history()) {
        _ = history.replace_state_with_url(&entry(is_at_dialog()), "", Some(address));
        STALE_ADDRESS.set(is_at_dialog().then_some(href));
    }
}
