//! Keeps the screen on. Browsers drop the lock whenever the page is hidden.

use std::{cell::RefCell, rc::Rc};

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::settled;

#[wasm_bindgen]
extern "C" {
    type Sentinel;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(method, getter)]
    fn released(this: &Sentinel) -> bool;

    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

struct Held(Sentinel);

impl Drop for Held {
    fn drop(&mut self) {
        self.0.release();
    }
}

/// Holds the lock until its last clone is dropped.
#[derive(Clone, Default)]
pub struct WakeLock(Rc<RefCell<Option<Held>>>);

impl WakeLock {
    pub fn renew(&self) {
        if self.0.borrow().as_ref().is_some_and(|held| !held.0.released()) {
            return;
        }
        let (lock, asked) = (self.clone(), request("screen"));
        spawn_local(async move {
            if let Ok(sentinel) = settled(asked).await {
                lock.0.replace(Some(Held(sentinel.unchecked_into())));
            }
        });
    }
}
