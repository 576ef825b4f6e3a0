use gloo::utils::{document, document_element};

/// An iPhone has no full screen for pages, and a frame has it only if its page allows.
pub fn is_possible() -> bool {
    document().fullscreen_enabled()
}

pub fn toggle() {
    if document().fullscreen_element().is_some() {
        document().exit_fullscreen();
    } else {
        _ = document_element().request_fullscreen();
    }
}
