//! Keeps the screen on. Browsers drop the lock whenever the page is hidden.

use std::{cell::RefCell, rc::Rc};

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::{settled, whatever_comes_of};

#[wasm_bindgen]
extern "C" {
    type Sentinel;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(method, getter)]
    fn released(this: &Sentinel) -> bool;

    #[wasm_bindgen(catch, method)]
    fn release(this: &Sentinel) -> Result<Promise, JsValue>;
}

struct Held(Sentinel);

impl Drop for Held {
    fn drop(&mut self) {
        whatever_comes_of(self.0.release());
    }
}

/// Holds the lock until its last clone is dropped.
#[derive(Clone, Default)]
pub struct WakeLock(Rc<RefCell<Option<Held>>>);

impl WakeLock {
    /// `report` is told whether the browser granted it.
    pub fn renew(&self, report: impl FnOnce(bool) + 'static) {
        if self.0.borrow().as_ref().is_some_and(|held| !held.0.released()) {
            return;
        }
        let (lock, asked) = (self.clone(), request("screen"));
        spawn_local(async move {
            let held = settled(asked).await.ok().map(|sentinel| Held(sentinel.unchecked_into()));
            report(held.is_some());
            lock.0.replace(held);
        });
    }
}
