//! A button that cannot be pressed is `aria-disabled`, since `disabled` would drop the focus.

use app::Offer;
use yew::prelude::*;

use super::{busy, is_blocked};
use crate::{
    components::{art, text::flag},
    hooks::use_dispatch,
    words::Message,
};

#[derive(Properties, PartialEq)]
pub struct ButtonProps {
    pub offer: Option<Offer>,
    pub label: Message,
    #[prop_or("button")]
    pub class: &'static str,
    #[prop_or_default]
    pub icon: Option<&'static str>,
    /// Its `data-testid`, if it is one of the page's hooks.
    #[prop_or_default]
    pub hook: Option<&'static str>,
    #[prop_or_default]
    pub is_guarded: bool,
}

#[component]
pub fn Button(
    &ButtonProps { ref offer, ref label, class, icon, hook, is_guarded }: &ButtonProps,
) -> Html {
    let onclick = use_dispatch().taking(offer.as_ref()).filter(|_| !is_guarded);
    html! {
        if offer.is_some() {
            <button
                type="button"
                class={classes!(class, is_blocked(offer.as_ref()).then_some("is-blocked"))}
                data-testid={hook}
                aria-disabled={flag(onclick.is_none())}
                aria-busy={busy(offer.as_ref())}
                {onclick}
            >
                { icon.map(art::icon) }
                <span>{ label.clone() }</span>
            </button>
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct IconButtonProps {
    pub offer: Option<Offer>,
    pub icon: &'static str,
    /// It is not drawn.
    pub label: Message,
    /// Whether it is drawn even with no offer, so that its neighbours do not move.
    #[prop_or_default]
    pub keeps_place: bool,
}

#[component]
pub fn IconButton(IconButtonProps { offer, icon, label, keeps_place }: &IconButtonProps) -> Html {
    let (onclick, label) = (use_dispatch().taking(offer.as_ref()), AttrValue::from(label.text()));
    html! {
        if offer.is_some() || *keeps_place {
            <button
                type="button"
                class="icon-button"
                aria-label={&label}
                title={label}
                aria-disabled={flag(onclick.is_none())}
                aria-busy={busy(offer.as_ref())}
                {onclick}
            >
                { art::icon(icon) }
            </button>
        }
    }
}

/// For something that changes nothing in the state, such as sharing or showing more of a list.
pub fn plain_button(
    class: &'static str,
    icon: Option<&str>,
    label: Message,
    onclick: Callback<MouseEvent>,
) -> Html {
    html! {
        <button type="button" {class} {onclick}>
            { icon.map(art::icon) }
            <span>{ label }</span>
        </button>
    }
}
