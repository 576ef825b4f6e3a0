//! The document around the app.

use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::{body, document, document_element, window},
};
use wasm_bindgen::{JsCast, closure::Closure, prelude::wasm_bindgen};
use web_sys::{BeforeUnloadEvent, Element, HtmlDialogElement, MediaQueryList};
use yew::NodeRef;

#[wasm_bindgen]
extern "C" {
    /// Has the shell say that a download failed, and offer to try again.
    #[wasm_bindgen(js_name = failToDownload)]
    pub fn fail_to_download();
}

pub fn app_root() -> Element {
    document().get_element_by_id("app").expect("index.html has an #app")
}

/// Sets an attribute of `<html>`, where the shell's styles and scripts can see it.
pub fn mark(name: &str, value: &str) {
    // Setting one to the value that it has still restyles the page, and wakes its observers.
    if document_element().get_attribute(name).as_deref() != Some(value) {
        _ = document_element().set_attribute(name, value);
    }
}

pub fn set_title(title: &str) {
    document().set_title(title);
}

/// Milliseconds on the wall clock, which unlike the page's own goes on while a phone sleeps.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// Milliseconds since the page opened, on the clock that timers go by.
pub fn uptime() -> u64 {
    window().performance().map_or_else(now, |clock| clock.now() as u64)
}

pub fn scroll_to_top() {
    body().set_scroll_top(0);
}

pub fn set_dialog_open(dialog: &NodeRef, open: bool) {
    match dialog.cast::<HtmlDialogElement>() {
        Some(dialog) if !open => dialog.close(),
        Some(dialog) if !dialog.open() => _ = dialog.show_modal(),
        _ => {}
    }
}

/// Puts text in a live region. It is a new element each time, so equal text is heard again.
pub fn announce(region: &NodeRef, text: &str) {
    if let (Some(region), Ok(line)) = (region.cast::<Element>(), document().create_element("p")) {
        line.set_text_content(Some(text));
        region.replace_children_with_node_1(&line);
    }
}

/// The middle of the first element that matches, if that is in view.
pub fn centre_of(selector: &str) -> Option<(i32, i32)> {
    let area = document().query_selector(selector).ok()??.get_bounding_client_rect();
    let (x, y) = ((area.x() + area.width() / 2.0) as i32, (area.y() + area.height() / 2.0) as i32);
    (area.width() > 0.0 && (0..body().client_height()).contains(&y)).then_some((x, y))
}

/// The middle of each element that matches, measured from the corner of `frame`.
pub fn centres_within(frame: &NodeRef, selector: &str) -> Vec<(i32, i32)> {
    let (Some(frame), Ok(found)) =
        (frame.cast::<Element>(), document().query_selector_all(selector))
    else {
        return Vec::new();
    };
    let frame = frame.get_bounding_client_rect();
    let centre = |index| {
        let area = found.item(index)?.unchecked_into::<Element>().get_bounding_client_rect();
        let (x, y) =
            (area.x() - frame.x() + area.width() / 2.0, area.y() - frame.y() + area.height() / 2.0);
        Some((x as i32, y as i32))
    };
    (0..found.length()).filter_map(centre).collect()
}

/// A media query.
#[derive(Clone, Copy)]
pub struct Medium(&'static str);

pub const STILL: Medium = Medium("(prefers-reduced-motion: reduce)");

/// The smallest television reports 960 by 540, of which its browser may take a strip.
pub const LARGE: Medium =
    Medium("(orientation: landscape) and (min-width: 940px) and (min-height: 500px)");

impl Medium {
    fn list(self) -> Option<MediaQueryList> {
        window().match_media(self.0).ok()?
    }

    pub fn holds(self) -> bool {
        self.list().is_some_and(|list| list.matches())
    }

    pub fn on_change(self, listener: impl Fn() + 'static) -> Option<EventListener> {
        Some(EventListener::new(self.list()?.as_ref(), "change", move |_| listener()))
    }
}

pub fn is_hidden() -> bool {
    document().hidden()
}

/// Listens until the result is dropped, and hears each event before the app's components do.
pub fn on(event: &'static str, mut listener: impl FnMut() + 'static) -> EventListener {
    let options = EventListenerOptions::run_in_capture_phase();
    EventListener::new_with_options(&window(), event, options, move |_| listener())
}

pub fn on_visibility_change(mut listener: impl FnMut() + 'static) -> EventListener {
    EventListener::new(&document(), "visibilitychange", move |_| listener())
}

/// Yew's `onwheel` would listen at the app's root, which has no box, so Chromium never calls it.
pub fn on_scrolling_by_hand(
    node: &NodeRef,
    listener: impl Fn() + Clone + 'static,
) -> Option<[EventListener; 2]> {
    let element = node.get()?;
    Some(["wheel", "touchmove"].map(|event| {
        let listener = listener.clone();
        EventListener::new(&element, event, move |_| listener())
    }))
}

/// Has the browser ask before the page is closed or reloaded, until the result is dropped.
pub fn confirm_leaving() -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&window(), "beforeunload", options, |event| {
        event.prevent_default();
        // Chrome before 119 goes by this instead.
        event.unchecked_ref::<BeforeUnloadEvent>().set_return_value("unsaved");
    })
}

/// Calls back once and frees itself, which a gloo `Timeout` that is told to `forget` never does.
pub fn later(milliseconds: u32, callback: impl FnOnce() + 'static) {
    let callback = Closure::once_into_js(callback);
    _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(
        callback.unchecked_ref(),
        milliseconds.cast_signed(),
    );
}
