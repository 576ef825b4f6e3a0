//! Export and import.

use game_logic::MAX_SAVE_BYTES;
use gloo::{
    file::{Blob, ObjectUrl},
    utils::document,
};
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, HtmlInputElement};
use yew::TargetCast;

use super::{page, settled};
use crate::state::{ReadError, Saved};

pub fn download(name: &str, json: &str) {
    /// Safari fetches the link only after its own "Download?" question has been answered.
    const LINK_LIFETIME: i32 = 60_000;
    let url = ObjectUrl::from(Blob::new_with_options(json, Some("application/json")));
    if let Ok(link) = document().create_element("a") {
        _ = link.set_attribute("href", &url);
        _ = link.set_attribute("download", name);
        link.unchecked_into::<HtmlElement>().click();
    }
    page::later(LINK_LIFETIME, move || drop(url));
}

/// Reads the file that was just picked in an `<input type="file">`, if one was.
pub async fn read_picked(event: Event) -> Option<Result<Saved, ReadError>> {
    let input: HtmlInputElement = event.target_unchecked_into();
    let file = input.files()?.get(0)?;
    let saved = if file.size() > MAX_SAVE_BYTES as f64 {
        Err(ReadError::TooLarge)
    } else {
        let buffer = settled(Ok(file.array_buffer())).await.map_err(|_| ReadError::Inaccessible);
        buffer.and_then(|buffer| Saved::from_file(&Uint8Array::new(&buffer).to_vec()))
    };
    // Otherwise picking the same file again would not count as a change.
    input.set_value("");
    Some(saved)
}
