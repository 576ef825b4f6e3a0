use std::cell::Cell;

use yew::prelude::*;

use super::Dispatch;
use crate::{
    browser::{history, page},
    state::Action,
};

/// Opens and closes the page's one `<dialog>`, and lets the Back gesture close it.
#[hook]
pub fn use_dialog(open: bool, dispatch: &Dispatch) {
    // Going back is not instant, and our own must not close a dialog that has opened since.
    let is_going_back = use_memo((), |()| Cell::new(false));
    let dispatch = dispatch.clone();
    use_effect_with(open, move |&open| {
        page::set_dialog_open(open);
        if open && !is_going_back.get() {
            history::enter_dialog();
        }
        let listener = page::on("popstate", {
            let is_going_back = is_going_back.clone();
            move || match (open, is_going_back.take()) {
                (true, true) => history::enter_dialog(),
                (true, false) => dispatch.send(Action::CloseDialog),
                (false, _) => {}
            }
        });
        move || {
            drop(listener);
            if open && !is_going_back.get() {
                is_going_back.set(history::leave_dialog());
            }
        }
    });
}
