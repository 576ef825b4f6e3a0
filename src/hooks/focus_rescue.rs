use yew::prelude::*;

use crate::browser::focus;

/// Picks the focus up whenever a render removes or moves the element that had it.
#[hook]
pub fn use_focus_rescue(fallbacks: [NodeRef; 2]) {
    // Read while rendering, before the DOM changes.
    let before = focus::current();
    use_effect(move || {
        if let Some(before) = before {
            focus::rescue(before, &fallbacks);
        }
    });
}
