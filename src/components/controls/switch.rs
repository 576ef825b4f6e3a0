use yew::prelude::*;

use crate::{browser::form, words::Message};

pub fn switch(
    label: Message,
    explanation: Message,
    checked: bool,
    on_change: &Callback<bool>,
) -> Html {
    html! {
        <label class="switch">
            <input type="checkbox" {checked} onchange={on_change.reform(|event| form::is_checked(&event))} />
            <span><b>{ label }</b>{ " " }<small>{ explanation }</small></span>
        </label>
    }
}
