use yew::prelude::*;

use crate::{
    components::{art, text::flag},
    words::Message,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub icon: &'static str,
    pub label: Message,
    /// With none it is unavailable, but keeps its place and the focus.
    pub onclick: Option<Callback<MouseEvent>>,
}

#[component]
pub fn IconButton(Props { icon, label, onclick }: &Props) -> Html {
    let label = AttrValue::from(label.text());
    html! {
        <button
            type="button"
            class="icon-button"
            aria-label={&label}
            title={label}
            aria-disabled={flag(onclick.is_none())}
            onclick={onclick.clone()}
        >
            { art::icon(icon) }
        </button>
    }
}
