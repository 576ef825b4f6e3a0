use std::cell::Cell;

use yew::prelude::*;

use crate::browser::{history, page};

/// While a dialog is open, the Back gesture calls `on_back` and does not leave the page.
#[hook]
pub fn use_back_gesture(is_open: bool, on_back: Callback<()>) {
    // Going back is not instant, and our own must not close a dialog that has opened since.
    let is_going_back = use_memo((), |()| Cell::new(false));
    use_effect_with(is_open, move |&is_open| {
        if is_open && !is_going_back.get() {
            history::enter_dialog();
        }
        let listener = page::on("popstate", {
            let is_going_back = is_going_back.clone();
            move || match (is_open, is_going_back.take()) {
                (true, true) => history::enter_dialog(),
                (true, false) => on_back.emit(()),
                (false, _) => {}
            }
        });
        move || {
            drop(listener);
            if is_open && !is_going_back.get() {
                is_going_back.set(history::leave_dialog());
            }
        }
    });
}
