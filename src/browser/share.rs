//! Sends text on, by whatever means the browser has.

use gloo::utils::document;
use js_sys::{Error, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{HtmlDocument, HtmlTextAreaElement};
use yew::NodeRef;

use super::settled;

#[derive(Clone, Copy, PartialEq)]
pub enum Shared {
    /// The share sheet opened, whatever was then done with it.
    Offered,
    Copied,
    /// Nothing worked, but the text is selected for copying by hand.
    Selected,
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn open_share_sheet(data: &Object) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_clipboard(text: &str) -> Result<Promise, JsValue>;
}

/// Shares the contents of a `<textarea>`.
pub async fn share(field: &NodeRef) -> Option<Shared> {
    let field: HtmlTextAreaElement = field.cast()?;
    let text = field.value();
    let data = Object::new();
    _ = Reflect::set(&data, &"text".into(), &text.as_str().into());
    let was_cancelled =
        |error: JsValue| error.dyn_ref::<Error>().is_some_and(|error| error.name() == "AbortError");
    if settled(open_share_sheet(&data)).await.err().is_none_or(was_cancelled) {
        return Some(Shared::Offered);
    }
    if settled(write_clipboard(&text)).await.is_ok() {
        return Some(Shared::Copied);
    }
    // Plain HTTP has neither of those.
    field.select();
    let copied = document().unchecked_into::<HtmlDocument>().exec_command("copy");
    Some(if copied == Ok(true) { Shared::Copied } else { Shared::Selected })
}
