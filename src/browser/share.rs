//! Sends text on, by whatever means the browser has.

use gloo::utils::document;
use js_sys::{Error, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlDocument, HtmlTextAreaElement};

use super::settled;

#[derive(Clone, Copy, PartialEq)]
pub enum Delivery {
    /// The share sheet opened, whatever was then done with it.
    Offered,
    Copied,
    Refused,
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn open_share_sheet(data: &Object) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_clipboard(text: &str) -> Result<Promise, JsValue>;
}

/// `button` is the element that was pressed. A link is sent as one, so that apps show its card.
pub async fn share(text: &str, is_link: bool, button: &Element) -> Delivery {
    let data = Object::new();
    _ = Reflect::set(&data, &if is_link { "url" } else { "text" }.into(), &text.into());
    let was_cancelled =
        |error: JsValue| error.dyn_ref::<Error>().is_some_and(|error| error.name() == "AbortError");
    if settled(open_share_sheet(&data)).await.err().is_none_or(was_cancelled) {
        Delivery::Offered
    } else {
        copy(text, button).await
    }
}

pub async fn copy(text: &str, button: &Element) -> Delivery {
    if settled(write_clipboard(text)).await.is_ok() || copy_selection(text, button) == Ok(true) {
        Delivery::Copied
    } else {
        Delivery::Refused
    }
}

/// Plain HTTP has no share sheet and no clipboard. The field goes beside the button, since
/// everything outside an open dialog is inert.
fn copy_selection(text: &str, button: &Element) -> Result<bool, JsValue> {
    let field: HtmlTextAreaElement = document().create_element("textarea")?.unchecked_into();
    field.set_value(text);
    field.set_read_only(true);
    button.after_with_node_1(&field)?;
    field.select();
    let copied = document().unchecked_into::<HtmlDocument>().exec_command("copy");
    field.remove();
    copied
}
