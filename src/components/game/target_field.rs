use yew::prelude::*;

use crate::{browser::form, components::text::flag, runtime::use_dispatch, state::SessionAction};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub text: AttrValue,
    /// Whether the page put the text there, in which case typing replaces it.
    pub is_filled_in: bool,
    pub is_refused: bool,
    pub on_enter: Callback<()>,
}

#[component]
pub fn TargetField(&Props { ref text, is_filled_in, is_refused, ref on_enter }: &Props) -> Html {
    let dispatch = use_dispatch();
    let select = move |event: &Event| {
        if is_filled_in {
            form::select_all(event);
        }
    };
    let on_enter = on_enter.clone();
    let onkeydown = move |event: KeyboardEvent| {
        // The field may have kept the focus since the last turn.
        select(&event);
        if form::is_deliberate_enter(&event) {
            on_enter.emit(());
        }
    };
    html! {
        <>
            <label class="visually-hidden" for="target">{ say!(target_label) }</label>
            <input
                id="target"
                type="text"
                dir="auto"
                autocomplete="off"
                autocorrect="off"
                spellcheck="false"
                enterkeyhint="go"
                placeholder={say!(target_placeholder)}
                value={text}
                aria-invalid={flag(is_refused)}
                aria-describedby={is_refused.then_some("slip")}
                oninput={dispatch.with(|event: InputEvent| SessionAction::TypeTarget(form::text(&event)))}
                onclick={move |event: MouseEvent| select(&event)}
                {onkeydown}
            />
        </>
    }
}
