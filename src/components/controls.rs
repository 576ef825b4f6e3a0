use yew::prelude::*;

use super::art::icon;
use crate::browser::form;

/// A button with a label, after an icon if one is named.
pub fn button(
    class: &'static str,
    icon_name: Option<&str>,
    label: impl Into<Html>,
    onclick: Callback<MouseEvent>,
) -> Html {
    html! {
        <button type="button" {class} {onclick}>
            { icon_name.map(icon) }
            <span>{ label.into() }</span>
        </button>
    }
}

/// With no `onclick` it is unavailable, but keeps its place and the focus.
pub fn icon_button(
    icon_name: &str,
    label: impl Into<AttrValue>,
    onclick: Option<Callback<MouseEvent>>,
) -> Html {
    let label = label.into();
    html! {
        <button type="button" class="icon-button" aria-label={&label} title={label} aria-disabled={flag(onclick.is_none())} {onclick}>
            { icon(icon_name) }
        </button>
    }
}

/// A checkbox with a line of explanation.
pub fn switch(
    [label, explanation]: [&'static str; 2],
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

/// A drop-down list that reports the index chosen.
pub fn select(
    id: impl Into<AttrValue>,
    options: Vec<String>,
    chosen: usize,
    on_change: &Callback<usize>,
) -> Html {
    html! {
        <select id={id.into()} onchange={on_change.reform(|event| form::choice(&event))}>
            for (index, label) in options.into_iter().enumerate() {
                // `selected` only sets the default, so a new choice needs new options.
                <option key={format!("{index} {}", index == chosen)} selected={index == chosen}>{ label }</option>
            }
        </select>
    }
}

pub fn label(class: &'static str, control: impl Into<AttrValue>, text: impl Into<Html>) -> Html {
    html! { <label {class} for={control.into()}>{ text.into() }</label> }
}

/// An ARIA state that is left out when false.
pub fn flag(on: bool) -> Option<&'static str> {
    on.then_some("true")
}
