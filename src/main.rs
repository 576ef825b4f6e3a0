//! Last One Standing, the page.
//!
//! The `app` crate knows and decides everything. The [`runtime`] gives it the [`browser`], and the
//! [`components`] draw its page in the [`words`] of the player's language.

#[macro_use]
mod words;

mod browser;
mod components;
mod hooks;
mod runtime;
mod story;

use components::{App, AppProps};

#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    yew::platform::spawn_local(async {
        let Some(language) = runtime::prepare_language().await else {
            return browser::page::fail_to_download();
        };
        let props = AppProps { runtime: runtime::Runtime::open(language) };
        yew::Renderer::<App>::with_root_and_props(browser::page::app_root(), props).render();
    });
}
