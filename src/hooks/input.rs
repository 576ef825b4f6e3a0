use yew::prelude::*;

use super::Dispatch;
use crate::{
    browser::{focus, form, page},
    state::{Action, Guard},
};

/// Lowers the double-tap guard when its time is up, and ignores an Enter that is held down.
#[hook]
pub fn use_input_guard(guard: Guard, dispatch: &Dispatch) {
    use_memo((), |()| form::ignore_stray_enter());
    let dispatch = dispatch.clone();
    use_effect_with(guard, move |guard| {
        let timer = guard
            .is_up()
            .then(|| page::after(Guard::MILLISECONDS, move || dispatch.send(Action::LowerGuard)));
        move || drop(timer)
    });
}

/// Picks the focus up whenever a render removes or moves the element that had it.
#[hook]
pub fn use_focus_rescue() {
    // Read while rendering, before the DOM changes.
    let before = focus::current();
    use_effect(move || {
        if before.is_some() {
            focus::rescue(before);
        }
    });
}
