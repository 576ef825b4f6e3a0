use yew::prelude::*;

use crate::{browser::form, words::Message};

/// A drop-down list after its label. `on_change` gets the index of the option.
pub fn select(
    id: &str,
    label: Message,
    options: &[Message],
    chosen: usize,
    on_change: &Callback<usize>,
) -> Html {
    html! {
        <>
            <label class="field-label" for={id.to_owned()}>{ label }</label>
            <select id={id.to_owned()} onchange={on_change.reform(|event| form::choice(&event))}>
                for (index, option) in options.iter().enumerate() {
                    // `selected` only sets the default, so a new choice needs new options.
                    <option key={2 * index + usize::from(index == chosen)} selected={index == chosen}>{ option.text() }</option>
                }
            </select>
        </>
    }
}
