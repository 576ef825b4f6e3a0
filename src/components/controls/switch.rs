use yew::prelude::*;

use crate::{browser::form, words::Message};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: Message,
    pub explanation: Message,
    pub checked: bool,
    pub on_change: Callback<bool>,
}

#[component]
pub fn Switch(Props { label, explanation, checked, on_change }: &Props) -> Html {
    html! {
        <label class="switch">
            <input type="checkbox" checked={*checked} onchange={on_change.reform(|event| form::is_checked(&event))} />
            <span><b>{ label.clone() }</b>{ " " }<small>{ explanation.clone() }</small></span>
        </label>
    }
}
