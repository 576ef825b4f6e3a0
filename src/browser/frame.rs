//! Work that can wait until the page has shown its answer to a tap.

use std::cell::RefCell;

use gloo::utils::window;
use wasm_bindgen::{JsCast, closure::Closure};

use super::page::later;

thread_local! {
    static WAITING: RefCell<Vec<Box<dyn FnOnce()>>> = RefCell::default();
}

/// Runs `work` once the page as it stands has been painted, at the start of the frame after.
pub fn after_paint(work: impl FnOnce() + 'static) {
    if WAITING.with_borrow(Vec::is_empty) {
        // Without the timer, a slow phone runs both frames back to back and nothing else between.
        on_frame(|| later(0, || on_frame(|| WAITING.take().into_iter().for_each(|work| work()))));
    }
    WAITING.with_borrow_mut(|waiting| waiting.push(Box::new(work)));
}

fn on_frame(callback: fn()) {
    _ = window().request_animation_frame(Closure::once_into_js(callback).unchecked_ref());
}
