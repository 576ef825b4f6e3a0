//! Downloads, and files that somebody picks.

use gloo::{
    file::{
        Blob, File, ObjectUrl,
        futures::{read_as_bytes, read_as_text},
    },
    utils::document,
};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, HtmlInputElement};
use yew::TargetCast;

use super::page;

pub fn download(name: &str, json: &str) {
    /// Safari fetches the link only after its own "Download?" question has been answered.
    const LINK_LIFETIME: u32 = 60_000;
    let url = ObjectUrl::from(Blob::new_with_options(json, Some("application/json")));
    if let Ok(link) = document().create_element("a") {
        _ = link.set_attribute("href", &url);
        _ = link.set_attribute("download", name);
        link.unchecked_into::<HtmlElement>().click();
    }
    page::later(LINK_LIFETIME, move || drop(url));
}

/// The file that was just picked in an `<input type="file">`, if one was.
pub fn take_picked(event: &Event) -> Option<PickedFile> {
    let input: HtmlInputElement = event.target_unchecked_into();
    let file = input.files()?.get(0)?;
    // Otherwise picking the same file again would not count as a change.
    input.set_value("");
    Some(PickedFile(file.into()))
}

pub struct PickedFile(File);

impl PickedFile {
    pub fn size(&self) -> u64 {
        self.0.size()
    }

    /// The text, and whether every byte was valid. The browser takes the encoding from a
    /// byte-order mark, and otherwise reads UTF-8.
    pub async fn text(&self) -> Option<(String, bool)> {
        let text = read_as_text(&self.0).await.ok()?;
        // It marks each bad byte with U+FFFD, which a name may also hold in its own right.
        let marks = text.matches(char::REPLACEMENT_CHARACTER).count();
        let is_exact = marks == 0 || str::from_utf8(&read_as_bytes(&self.0).await.ok()?).is_ok();
        Some((text, is_exact))
    }
}
