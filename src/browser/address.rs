//! The page's address, and the list of relays beside it.

use gloo::utils::window;
use js_sys::{Promise, Reflect};
use wasm_bindgen::JsCast;

use super::settled;

/// The address to give a friend. A file has none, and nor has a frame in somebody else's page.
pub fn shareable() -> Option<String> {
    let location = window().location();
    let is_framed = window().top().ok().flatten().is_none_or(|top| top != window());
    let origin =
        location.origin().ok().filter(|origin| origin.starts_with("http") && !is_framed)?;
    Some(origin + &location.pathname().ok()?)
}

/// What follows the `#`.
pub fn fragment() -> Option<String> {
    Some(window().location().hash().ok()?.strip_prefix('#')?.to_owned())
}

/// The text of `relays.json`, which `assets/page/boot.js` fetches.
pub async fn relay_list() -> String {
    let list = Reflect::get(&window(), &"relayList".into()).and_then(JsCast::dyn_into::<Promise>);
    settled(list).await.ok().and_then(|text| text.as_string()).unwrap_or_default()
}
