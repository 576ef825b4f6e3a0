use yew::prelude::*;

use crate::browser::page;

/// Whether anyone has tapped since the page loaded. Sound and the wake lock wait for that.
#[hook]
pub fn use_first_tap() -> bool {
    let is_tapped = use_state_eq(|| false);
    use_effect_with(is_tapped.setter(), |is_tapped| {
        let listeners = ["click", "keydown"].map(|event| {
            let is_tapped = is_tapped.clone();
            page::on(event, move || {
                // A render during the click would undo a checkbox's change before it is reported.
                let is_tapped = is_tapped.clone();
                page::later(0, move || is_tapped.set(true));
            })
        });
        move || drop(listeners)
    });
    *is_tapped
}
