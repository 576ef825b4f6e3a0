//! Last One Standing, the page.
//!
//! Data goes one way: a tap becomes an [`Action`](state::Action), the reducer in [`state`] asks
//! `game-logic`, and [`components`] draw the public view. [`hooks`] react to the new state with
//! saving, timers and sound, through [`browser`].

mod browser;
mod cast;
mod components;
mod hooks;
mod state;
mod story;
mod words;

fn main() {
    yew::Renderer::<components::App>::with_root(browser::page::app_root()).render();
}
