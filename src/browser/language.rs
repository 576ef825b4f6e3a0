//! The languages that the site has, which `assets/page/language.js` knows.

use js_sys::{Array, Intl::PluralRules, Object, Promise, Uint8Array};
use wasm_bindgen::prelude::*;

use super::settled;

#[wasm_bindgen(js_namespace = language)]
extern "C" {
    #[wasm_bindgen(js_name = all)]
    fn tags_and_names() -> Array;
    #[wasm_bindgen(catch, js_name = phrasebook)]
    fn fetch_phrasebook(tag: &str) -> Result<Promise, JsValue>;

    /// By the address, the picker and the browser, in that order.
    pub fn preferred() -> String;
    /// Sets the page's language and direction, and the shell's words.
    pub fn show(tag: &str);
    pub fn remember(tag: &str);

    /// From 1 for Monday to 7 for Sunday.
    #[wasm_bindgen(js_name = firstWeekday)]
    pub fn first_weekday() -> u32;
}

/// Each language's tag, and its name for itself.
pub fn all() -> Vec<[String; 2]> {
    let list = tags_and_names();
    let text = |index| list.get(index).as_string().unwrap_or_default();
    (0..list.length() / 2).map(|pair| [text(2 * pair), text(2 * pair + 1)]).collect()
}

pub async fn phrasebook(tag: &str) -> Option<Vec<u8>> {
    Some(settled(fetch_phrasebook(tag)).await.ok()?.unchecked_into::<Uint8Array>().to_vec())
}

pub fn plural_rules(tag: &str) -> impl Fn(usize) -> String + use<> {
    let rules = PluralRules::new(&Array::of1(&tag.into()), &Object::new());
    move |number| rules.select(number as f64).into()
}
