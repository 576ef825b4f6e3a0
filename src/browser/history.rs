//! A history entry for the open dialog, so that the Back gesture closes it.

use gloo::utils::window;

const DIALOG: &str = "last-one-standing:dialog";

fn is_at_dialog() -> bool {
    window().history().and_then(|history| history.state()).is_ok_and(|state| state == DIALOG)
}

pub fn enter_dialog() {
    // A reload with a dialog open leaves its entry behind, and that one will do.
    if !is_at_dialog() {
        _ = window().history().and_then(|history| history.push_state(&DIALOG.into(), ""));
    }
}

/// Whether there was an entry to leave, in which case a `popstate` will follow.
pub fn leave_dialog() -> bool {
    is_at_dialog() && window().history().and_then(|history| history.back()).is_ok()
}
