//! Last One Standing, the page.
//!
//! Data goes one way. A tap becomes an [`AppAction`](state::AppAction). The reducer in [`state`]
//! asks the referee and returns effects, which [`runtime`] carries out through [`browser`]. Then
//! [`app`] hands the parts of the new [`Page`](state::Page) to the [`components`].

#[macro_use]
mod words;

mod app;
mod browser;
mod components;
mod hooks;
mod runtime;
mod save;
mod state;
mod story;

#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    yew::platform::spawn_local(async {
        let Some(language) = runtime::prepare_language().await else {
            return browser::page::fail_to_download();
        };
        let props = app::Props { language };
        yew::Renderer::<app::App>::with_root_and_props(browser::page::app_root(), props).render();
    });
}
