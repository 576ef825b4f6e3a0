use yew::prelude::*;

use crate::browser::page;

/// Whether anyone has tapped since the page loaded. Sound and the wake lock wait for that.
#[hook]
pub fn use_first_tap() -> bool {
    let is_tapped = use_state_eq(|| false);
    use_effect_with((*is_tapped, is_tapped.setter()), |(is_tapped, setter)| {
        let listen = |event| {
            let setter = setter.clone();
            page::on(event, move || {
                // A render during the click would undo a checkbox's change before it is reported.
                let setter = setter.clone();
                page::later(0, move || setter.set(true));
            })
        };
        let listeners = (!is_tapped).then(|| ["click", "keydown"].map(listen));
        move || drop(listeners)
    });
    *is_tapped
}
