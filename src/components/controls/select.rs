use app::Offer;
use yew::prelude::*;

use super::{busy, is_blocked};
use crate::{browser::form, words::Message};

#[derive(Properties, PartialEq)]
pub struct Props<T: PartialEq> {
    pub id: AttrValue,
    pub label: Message,
    /// Each value, and what it is called.
    pub options: Vec<(T, Message)>,
    pub chosen: T,
    pub on_change: Callback<T>,
    /// The chosen value's, where a host has to hear of a change.
    #[prop_or_default]
    pub offer: Option<Offer>,
}

/// A drop-down list after its label.
#[component]
pub fn Select<T: Copy + PartialEq + 'static>(props: &Props<T>) -> Html {
    let Props { id, label, options, chosen, on_change, offer } = props;
    let values: Vec<_> = options.iter().map(|&(value, _)| value).collect();
    let onchange = on_change.reform(move |event| values[form::choice(&event)]);
    html! {
        <>
            <label class="field-label" for={id}>{ label.clone() }</label>
            <select
                {id}
                disabled={is_blocked(offer.as_ref())}
                aria-busy={busy(offer.as_ref())}
                {onchange}
            >
                for (index, (value, name)) in options.iter().enumerate() {
                    // `selected` only sets the default, so a new choice needs new options.
                    <option
                        key={2 * index + usize::from(value == chosen)}
                        selected={value == chosen}
                    >
                        { name.text() }
                    </option>
                }
            </select>
        </>
    }
}
