use app::{Control, Offers};
use yew::prelude::*;

use super::{busy, is_blocked};
use crate::{browser::form, hooks::use_dispatch, words::Message};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: Message,
    pub explanation: Message,
    pub is_on: bool,
    /// Those for off and for on.
    pub controls: [Control; 2],
    pub offers: Offers,
}

#[component]
pub fn Switch(&Props { ref label, ref explanation, is_on, controls, ref offers }: &Props) -> Html {
    let choose = use_dispatch().choosing(offers);
    let onchange = choose.reform(move |event| controls[usize::from(form::is_checked(&event))]);
    let present = offers.get(controls[usize::from(is_on)]);
    html! {
        if present.is_some() {
            <label class="switch" aria-busy={busy(present.as_ref())}>
                <input
                    type="checkbox"
                    checked={is_on}
                    disabled={is_blocked(present.as_ref())}
                    {onchange}
                />
                <span><b>{ label.clone() }</b>{ " " }<small>{ explanation.clone() }</small></span>
            </label>
        }
    }
}
