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

fn main() {
    yew::Renderer::<app::App>::with_root(browser::page::app_root()).render();
}
