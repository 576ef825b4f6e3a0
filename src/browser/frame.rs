//! Work that can wait until the page has shown its answer to a tap.

use std::cell::RefCell;

use gloo::utils::window;
use js_sys::Function;
use wasm_bindgen::{JsCast, closure::Closure};

thread_local! {
    static WAITING: RefCell<Vec<Box<dyn FnOnce()>>> = RefCell::default();
}

/// Runs `work` once the page as it stands has been painted, at the start of the frame after.
pub fn after_paint(work: impl FnOnce() + 'static) {
    if WAITING.with_borrow(Vec::is_empty) {
        // Without the timer, a slow phone runs both frames back to back and nothing else between.
        on_frame(|| on_timer(|| on_frame(|| WAITING.take().into_iter().for_each(|work| work()))));
    }
    WAITING.with_borrow_mut(|waiting| waiting.push(Box::new(work)));
}

fn on_frame(callback: fn()) {
    _ = window().request_animation_frame(&once(callback));
}

fn on_timer(callback: fn()) {
    _ = window().set_timeout_with_callback(&once(callback));
}

/// Frees itself when called, which a gloo timer that is told to `forget` never does.
fn once(callback: fn()) -> Function {
    Closure::once_into_js(callback).unchecked_into()
}
