use app::Offer;
use yew::prelude::*;

use crate::{
    browser::{form, speech},
    components::controls::plain_button,
    hooks::use_dispatch,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub offer: Option<Offer>,
    /// Its tag.
    pub language: AttrValue,
}

/// The device's voices for the language. Choosing one has it speak.
#[component]
pub fn VoiceChoice(Props { offer, language }: &Props) -> Html {
    let (choose, update) = (use_dispatch().typing(offer.clone()), use_force_update());
    let names = if offer.is_some() { speech::voice_names(language) } else { Vec::new() };
    let Some(chosen) = names.first().cloned() else { return Html::default() };
    let mut listed = names;
    listed.sort_unstable();
    let onchange = {
        let (choose, listed) = (choose.clone(), listed.clone());
        move |event: Event| {
            choose.emit(listed[form::choice(&event)].clone());
            update.force_update();
        }
    };
    html! {
        <div class="voice-choice">
            <label class="field-label" for="voice">{ say!(voice_label) }</label>
            <select id="voice" translate="no" {onchange}>
                for name in listed {
                    <option selected={name == chosen}>{ name.clone() }</option>
                }
            </select>
            { plain_button("button small", Some("voice"), say!(voice_hear), choose.reform(move |_| chosen.clone())) }
        </div>
    }
}
