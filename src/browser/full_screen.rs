use gloo::utils::document;
use js_sys::Promise;
use wasm_bindgen::prelude::*;

use super::whatever_comes_of;

// `web-sys` drops the promises that these return.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["document", "documentElement"], js_name = requestFullscreen)]
    fn enter() -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = document, js_name = exitFullscreen)]
    fn exit() -> Result<Promise, JsValue>;
}

/// An iPhone has no full screen for pages, and a frame has it only if its page allows.
pub fn is_possible() -> bool {
    document().fullscreen_enabled()
}

pub fn toggle() {
    whatever_comes_of(if document().fullscreen_element().is_some() { exit() } else { enter() });
}
