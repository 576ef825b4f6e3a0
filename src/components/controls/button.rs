use yew::prelude::*;

use crate::{
    components::{art, text::flag},
    words::Message,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: Message,
    pub onclick: Callback<MouseEvent>,
    #[prop_or("button")]
    pub class: &'static str,
    #[prop_or_default]
    pub icon: Option<&'static str>,
    /// It keeps its place and the focus, which `disabled` would drop.
    #[prop_or_default]
    pub is_unavailable: bool,
}

#[component]
pub fn Button(Props { label, onclick, class, icon, is_unavailable }: &Props) -> Html {
    html! {
        <button type="button" class={*class} aria-disabled={flag(*is_unavailable)} {onclick}>
            { icon.map(art::icon) }
            <span>{ label.clone() }</span>
        </button>
    }
}
