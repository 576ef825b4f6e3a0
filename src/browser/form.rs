//! Reading fields, and taming the Enter key.

use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::window,
};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Event, HtmlInputElement, HtmlSelectElement, KeyboardEvent};
use yew::TargetCast;

pub fn text(event: &Event) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

pub fn select_all(event: &Event) {
    event.target_unchecked_into::<HtmlInputElement>().select();
}

/// Read from the clipboard, since a text field drops the line breaks.
pub fn pasted_text(event: &Event) -> String {
    let data = event.unchecked_ref::<ClipboardEvent>().clipboard_data();
    data.and_then(|data| data.get_data("text/plain").ok()).unwrap_or_default()
}

pub fn is_checked(event: &Event) -> bool {
    event.target_unchecked_into::<HtmlInputElement>().checked()
}

/// The index of the option chosen in a `<select>`.
pub fn choice(event: &Event) -> usize {
    event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize
}

/// Whether this is somebody pressing Enter, and not holding it down or confirming an IME word.
pub fn is_deliberate_enter(event: &KeyboardEvent) -> bool {
    // Safari ends the composition before this event, and only the key code gives it away.
    const IME: u32 = 229;
    is_enter(event) && !(event.repeat() || event.is_composing() || event.key_code() == IME)
}

fn is_enter(event: &KeyboardEvent) -> bool {
    is_key(event, "Enter")
}

/// Autofill sends key events that have no `key`, which `KeyboardEvent::key` cannot take.
pub fn is_key(event: &KeyboardEvent, name: &str) -> bool {
    js_sys::Reflect::get(event, &"key".into()).is_ok_and(|key| key == name)
}

/// Keeps any other Enter from submitting a form or pressing a button.
pub fn ignore_stray_enter() -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&window(), "keydown", options, |event| {
        let event: &KeyboardEvent = event.unchecked_ref();
        if is_enter(event) && !is_deliberate_enter(event) {
            event.prevent_default();
        }
    })
}
