//! The page's address, and the files beside it that a room needs.

use gloo::utils::window;
use js_sys::{Promise, Reflect};
use wasm_bindgen::prelude::*;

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

pub fn remove_fragment() {
    let (Ok(href), Ok(history)) = (window().location().href(), window().history()) else {
        return;
    };
    if let Some((address, _)) = href.split_once('#') {
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some(address));
    }
}

/// The text of `relays.json`, which `assets/page/boot.js` fetches.
pub async fn relay_list() -> String {
    let list = Reflect::get(&window(), &"relayList".into()).and_then(JsCast::dyn_into::<Promise>);
    settled(list).await.ok().and_then(|text| text.as_string()).unwrap_or_default()
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_name = loadRoomTools)]
    fn start_loading_room_tools() -> Result<Promise, JsValue>;
}

pub fn has_room_tools() -> bool {
    Reflect::has(&window(), &"roomTools".into()).unwrap_or(false)
}

/// Fetches the module of `crates/room-tools`, and says whether that worked.
pub async fn load_room_tools() -> bool {
    settled(start_loading_room_tools()).await.is_ok()
}
