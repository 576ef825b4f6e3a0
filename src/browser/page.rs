//! The document around the app.

use gloo::{
    events::{EventListener, EventListenerOptions},
    timers::callback::Timeout,
    utils::{document, document_element, window},
};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, HtmlDialogElement, ScrollIntoViewOptions, ScrollLogicalPosition};

pub fn app_root() -> Element {
    document().get_element_by_id("app").expect("index.html has an #app")
}

pub(super) fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

/// Tells the shell which screen is up, and starts it from the top.
pub fn show_screen(name: &str) {
    _ = document_element().set_attribute("data-screen", name);
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

pub fn set_dialog_open(open: bool) {
    let Some(dialog) = find("dialog").map(Element::unchecked_into::<HtmlDialogElement>) else {
        return;
    };
    if !open {
        dialog.close();
    } else if !dialog.open() {
        _ = dialog.show_modal();
    }
}

pub fn scroll_into_view(selector: &str) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    if let Some(element) = find(selector) {
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

pub fn is_visible() -> bool {
    !document().hidden()
}

/// Listens until the result is dropped, and hears each event before the app's components do.
pub fn on(event: &'static str, mut listener: impl FnMut() + 'static) -> EventListener {
    let options = EventListenerOptions::run_in_capture_phase();
    EventListener::new_with_options(&window(), event, options, move |_| listener())
}

pub fn on_visibility_change(mut listener: impl FnMut() + 'static) -> EventListener {
    EventListener::new(&document(), "visibilitychange", move |_| listener())
}

/// Calls back once, unless the result is dropped first.
pub fn after(milliseconds: u32, callback: impl FnOnce() + 'static) -> Timeout {
    Timeout::new(milliseconds, callback)
}

/// Calls back once and frees itself, which a [`Timeout`] that is told to `forget` never does.
pub(super) fn later(milliseconds: i32, callback: impl FnOnce() + 'static) {
    let callback = Closure::once_into_js(callback);
    _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(
        callback.unchecked_ref(),
        milliseconds,
    );
}
