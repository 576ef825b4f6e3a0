//! Work that can wait until the page has shown its answer to a tap.

use std::cell::RefCell;

use gloo::utils::window;
use wasm_bindgen::{JsCast, closure::Closure};

use super::page;

thread_local! {
    static WAITING: RefCell<Vec<Box<dyn FnOnce()>>> = RefCell::default();
}

/// Runs `work` once the page as it stands has been painted, at the start of the frame after.
pub fn after_paint(work: impl FnOnce() + 'static) {
    if WAITING.with_borrow(Vec::is_empty) {
        let run = || WAITING.take().into_iter().for_each(|work| work());
        // Without the timer, a slow phone runs both frames back to back and nothing else between.
        before_paint(move || _ = page::after(0, move || before_paint(run)).forget());
    }
    WAITING.with_borrow_mut(|waiting| waiting.push(Box::new(work)));
}

fn before_paint(work: impl FnOnce() + 'static) {
    let work: Box<dyn FnOnce()> = Box::new(work);
    _ = window().request_animation_frame(Closure::once_into_js(work).unchecked_ref());
}
