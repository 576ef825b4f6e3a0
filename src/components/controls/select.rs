use yew::prelude::*;

use crate::{browser::form, words::Message};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub id: AttrValue,
    pub label: Message,
    #[prop_or("field-label")]
    pub label_class: &'static str,
    pub options: Vec<Message>,
    pub chosen: usize,
    /// Gets the index of the option.
    pub on_change: Callback<usize>,
}

/// A drop-down list under its label.
#[component]
pub fn Select(Props { id, label, label_class, options, chosen, on_change }: &Props) -> Html {
    html! {
        <>
            <label class={*label_class} for={id}>{ label.clone() }</label>
            <select {id} onchange={on_change.reform(|event| form::choice(&event))}>
                for (index, option) in options.iter().enumerate() {
                    // `selected` only sets the default, so a new choice needs new options.
                    <option key={2 * index + usize::from(index == *chosen)} selected={index == *chosen}>{ option.text() }</option>
                }
            </select>
        </>
    }
}
