//! Every call to a browser API. Whatever a browser may lack or refuse fails quietly here, since
//! none of it is worth a game.

pub mod address;
pub mod date;
pub mod files;
pub mod first_frame;
pub mod focus;
pub mod form;
pub mod full_screen;
pub mod history;
pub mod language;
pub mod page;
pub mod random;
pub mod share;
pub mod socket;
pub mod sound;
pub mod speech;
pub mod storage;
pub mod unicode;
pub mod vibration;
pub mod wake_lock;

use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

/// Waits for a call that may throw at once (the API is missing) or reject later (it is refused).
async fn settled(call: Result<Promise, JsValue>) -> Result<JsValue, JsValue> {
    JsFuture::from(call?).await
}

/// For a call whose result does not matter. A promise that is merely dropped would report its
/// refusal as an error of the page.
fn whatever_comes_of(call: Result<Promise, JsValue>) {
    wasm_bindgen_futures::spawn_local(async { _ = settled(call).await });
}
