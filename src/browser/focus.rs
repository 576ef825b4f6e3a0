//! Moves the keyboard focus, and the view.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::NodeRef;

pub fn move_to(node: &NodeRef) {
    if let Some(element) = node.cast::<HtmlElement>() {
        _ = element.focus();
    }
}

pub fn scroll_to(node: &NodeRef) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    if let Some(element) = node.cast::<Element>() {
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

/// For an element in a dialog that is about to open, and has no place on the screen yet.
pub fn scroll_to_once_shown(node: &NodeRef) {
    let node = node.clone();
    super::page::later(0, move || scroll_to(&node));
}

/// The element that has the focus, unless nothing does.
pub fn current() -> Option<Element> {
    document().active_element().filter(|element| element.tag_name() != "BODY")
}

/// Picks the focus up if a render dropped it: back onto the button that had it, if that was only
/// moved, or else onto the first of the `fallbacks` that is there.
pub fn rescue(previous: Element, fallbacks: &[NodeRef]) {
    // Not a field, which would raise a keyboard that somebody has just put away.
    let button = Some(previous).filter(|element| element.tag_name() == "BUTTON");
    let mut candidates = button.into_iter().chain(fallbacks.iter().filter_map(NodeRef::cast));
    while current().is_none()
        && let Some(element) = candidates.next()
    {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        _ = element.unchecked_into::<HtmlElement>().focus_with_options(&options);
    }
}

/// Focuses it, and scrolls it to the top of the screen.
pub fn bring_to_top(node: &NodeRef) {
    move_to(node);
    node.cast::<web_sys::Element>().inspect(|element| element.scroll_into_view());
}
