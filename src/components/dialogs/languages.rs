use app::Offer;
use yew::prelude::*;

use crate::{browser::language, components::text::flag, hooks::use_dispatch};

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Its tag.
    pub current: AttrValue,
    pub offer: Option<Offer>,
}

/// Each language is named in itself, for somebody who cannot read the one on the screen.
#[component]
pub fn Languages(Props { current, offer }: &Props) -> Html {
    let choose = use_dispatch().typing(offer.clone());
    html! {
        for [tag, name] in language::all() {
            <button
                class="button language"
                lang={tag.clone()}
                aria-current={flag(*current == tag)}
                onclick={choose.reform({ let tag = tag.clone(); move |_| tag.clone() })}
            >
                { name }
            </button>
        }
    }
}
