use game_logic::Unicode;
use js_sys::{Array, JsString};
use wasm_bindgen::prelude::*;

/// The browser's own Unicode tables.
pub struct BrowserUnicode;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Intl)]
    type Segmenter;

    #[wasm_bindgen(catch, constructor, js_namespace = Intl)]
    fn new() -> Result<Segmenter, JsValue>;

    #[wasm_bindgen(method)]
    fn segment(this: &Segmenter, text: &str) -> JsValue;
}

impl Unicode for BrowserUnicode {
    fn normalise(&self, text: &str) -> String {
        JsString::from(text).normalize("NFKC").to_lower_case().into()
    }

    fn upper_case(&self, text: &str) -> String {
        JsString::from(text).to_upper_case().into()
    }

    fn count_graphemes(&self, text: &str) -> usize {
        match Segmenter::new() {
            Ok(segmenter) => Array::from(&segmenter.segment(text)).length() as usize,
            // Firefox before 125. This only overcounts emoji and accents.
            Err(_) => text.chars().count(),
        }
    }
}
