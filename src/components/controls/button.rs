use yew::prelude::*;

use crate::{
    components::{art, text::flag},
    words::Message,
};

type OnClick = Callback<MouseEvent>;

pub fn button(class: &'static str, label: Message, onclick: OnClick) -> Html {
    labelled(class, None, label, Some(onclick))
}

pub fn pictured_button(class: &'static str, icon: &str, label: Message, onclick: OnClick) -> Html {
    labelled(class, Some(icon), label, Some(onclick))
}

/// With no handler it is unavailable, but keeps the focus, which `disabled` would drop.
pub fn button_if(class: &'static str, label: Message, onclick: Option<OnClick>) -> Html {
    labelled(class, None, label, onclick)
}

fn labelled(
    class: &'static str,
    icon: Option<&str>,
    label: Message,
    onclick: Option<OnClick>,
) -> Html {
    html! {
        <button type="button" {class} aria-disabled={flag(onclick.is_none())} {onclick}>
            { icon.map(art::icon) }
            <span>{ label }</span>
        </button>
    }
}

/// Its label is not drawn. With no handler it is unavailable, like [`button_if`].
pub fn icon_button(icon: &str, label: &Message, onclick: Option<OnClick>) -> Html {
    let label = AttrValue::from(label.text());
    html! {
        <button type="button" class="icon-button" aria-label={&label} title={label} aria-disabled={flag(onclick.is_none())} {onclick}>
            { art::icon(icon) }
        </button>
    }
}
