//! The markup that stands in for the app until it has arrived. `assets/page/first-frame.js` runs it.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

use super::settled;

#[wasm_bindgen(js_namespace = firstFrame)]
extern "C" {
    #[wasm_bindgen(catch, js_name = whenIdle)]
    fn when_idle() -> Result<Promise, JsValue>;

    /// Once the app has been drawn: gives it what was typed and tapped.
    #[wasm_bindgen(js_name = handOver)]
    pub fn hand_over();
}

/// Waits until no finger is down and no word is being composed, either of which would be lost.
pub async fn idle() {
    _ = settled(when_idle()).await;
}
