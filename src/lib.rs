//! Last One Standing, the page.
//!
//! The `app` crate knows and decides everything. The `runtime` gives it the `browser`, and the
//! `components` draw its page in the `words` of the player's language.

#[macro_use]
mod words;

mod browser;
mod components;
mod hooks;
mod runtime;
mod story;

use components::{App, AppProps};
pub use components::{FirstFrame, FirstFrameProps, Opening};
pub use words::Language;

/// Takes the page over from its first frame.
pub async fn start() {
    let Some(language) = runtime::prepare_language().await else {
        return browser::page::fail_to_download();
    };
    browser::first_frame::idle().await;
    let props = AppProps { runtime: runtime::Runtime::open(language) };
    yew::Renderer::<App>::with_root_and_props(browser::page::app_root(), props).render();
    browser::first_frame::hand_over();
}
