use yew::prelude::*;

use crate::{
    browser::language, components::text::flag, runtime::use_dispatch, state::InterfaceAction,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub current: AttrValue,
}

/// Each language is named in itself, for somebody who cannot read the one on the screen.
#[component]
pub fn Languages(Props { current }: &Props) -> Html {
    let dispatch = use_dispatch();
    html! {
        for [tag, name] in language::all() {
            <button class="button language" lang={tag.clone()} aria-current={flag(*current == tag)} onclick={dispatch.on_click(InterfaceAction::ChooseLanguage(tag.clone()))}>
                { name }
            </button>
        }
    }
}
