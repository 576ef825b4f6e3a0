//! Last One Standing, the page.
//!
//! Data goes one way. A tap becomes an [`AppAction`](state::AppAction). The reducer in [`state`]
//! asks `game-logic` and returns effects, which [`runtime`] carries out through [`browser`]. Then
//! [`app`] hands the public parts of the new state to the [`components`].

#[macro_use]
mod words;

mod app;
mod browser;
mod cast;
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
        runtime::prepare_stored_room().await;
        let props = app::Props { language: runtime::prepare_language().await };
        yew::Renderer::<app::App>::with_root_and_props(browser::page::app_root(), props).render();
    });
}
