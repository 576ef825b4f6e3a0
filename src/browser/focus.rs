//! Keeps the keyboard focus somewhere useful.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};

use super::page::find;

/// Whether anything matched.
pub fn move_to(selector: &str) -> bool {
    find(selector).is_some_and(|element| element.unchecked_into::<HtmlElement>().focus().is_ok())
}

/// The element that has the focus, unless nothing does.
pub fn current() -> Option<Element> {
    document().active_element().filter(|element| element.tag_name() != "BODY")
}

/// Picks the focus up if a render dropped it: back onto the button that had it, if that was only
/// moved, or else onto the heading of the dialog or screen.
pub fn rescue(previous: Option<Element>) {
    // Not a field, which would raise a keyboard that somebody has just put away.
    let button = previous.filter(|element| element.tag_name() == "BUTTON");
    let homes = ["dialog[open] [data-focus-home]", "main [data-focus-home]"];
    let mut candidates = button.into_iter().chain(homes.into_iter().filter_map(find));
    while current().is_none()
        && let Some(element) = candidates.next()
    {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        _ = element.unchecked_into::<HtmlElement>().focus_with_options(&options);
    }
}
