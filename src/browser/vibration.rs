use js_sys::Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = vibrate)]
    fn start(pattern: &Array) -> Result<bool, JsValue>;
}

/// Milliseconds on, off, on and so on. Safari has no vibration.
pub fn vibrate(pattern: impl Iterator<Item = u16>) {
    _ = start(&pattern.map(JsValue::from).collect());
}
