use yew::prelude::*;

use crate::{browser::language, components::text::flag, runtime::Dispatch, state::InterfaceAction};

/// Each language is named in itself, for somebody who cannot read the one on the screen.
pub fn languages(current: &str, dispatch: &Dispatch) -> Html {
    html! {
        for [tag, name] in language::all() {
            <button class="button language" lang={tag.clone()} aria-current={flag(*current == tag)} onclick={dispatch.on_click(InterfaceAction::ChooseLanguage(tag.clone()))}>
                { name }
            </button>
        }
    }
}
