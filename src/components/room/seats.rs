//! The two forms that seat a person by name.

use std::rc::Rc;

use app::{Offer, RoomStatus};
use yew::prelude::*;

use crate::{
    browser::form,
    components::{
        controls::{busy, name_length},
        text::flag,
    },
    hooks::use_dispatch,
    words::Message,
};

#[derive(Properties, PartialEq)]
pub struct TakeSeatProps {
    pub room: Rc<RoomStatus>,
    pub offer: Offer,
}

/// For the owner of a device that only watches. It asks for a name if it knows none that is free.
#[component]
pub fn TakeSeat(TakeSeatProps { room, offer }: &TakeSeatProps) -> Html {
    let typed = use_state(|| None::<String>);
    // A known name that is still here after its button was pressed has been refused.
    let is_tried = use_state(|| false);
    let name = (*typed).clone().unwrap_or_else(|| room.own_name.clone());
    let onsubmit = use_dispatch().typing(Some(offer.clone())).reform({
        let (name, is_tried) = (name.clone(), is_tried.setter());
        move |event: SubmitEvent| {
            event.prevent_default();
            is_tried.set(true);
            name.clone()
        }
    });
    let question = if room.is_host() { say!(take_seat_host) } else { say!(take_seat_watcher) };
    html! {
        <form class="add-seat take-seat" {onsubmit}>
            <p>{ question }</p>
            if room.own_name.is_empty() || *is_tried {
                { name_field(&say!(your_name), name, Callback::from(move |text| typed.set(Some(text)))) }
            }
            <button
                class="button small"
                aria-disabled={flag(!offer.is_ready())}
                aria-busy={busy(Some(offer))}
            >
                { say!(take_seat) }
            </button>
        </form>
    }
}

#[derive(Properties, PartialEq)]
pub struct AddPersonProps {
    /// The field is emptied when this changes.
    pub people_here: usize,
    pub offer: Offer,
}

/// For anyone else who plays on the host's device. A refused name stays, to be mended.
#[component]
pub fn AddPerson(AddPersonProps { people_here, offer }: &AddPersonProps) -> Html {
    let name = use_state(String::new);
    use_effect_with((*people_here, name.setter()), |(_, name)| {
        name.set(String::new());
    });
    let onsubmit = use_dispatch().typing(Some(offer.clone())).reform({
        let name = (*name).clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            name.clone()
        }
    });
    html! {
        <form class="add-seat" {onsubmit}>
            { name_field(&say!(add_here_name), (*name).clone(), Callback::from(move |text| name.set(text))) }
            <button class="button small">{ say!(add_player) }</button>
        </form>
    }
}

fn name_field(label: &Message, value: String, on_change: Callback<String>) -> Html {
    html! {
        <input
            type="text"
            dir="auto"
            autocomplete="off"
            autocapitalize="words"
            maxlength={name_length()}
            aria-label={label.clone()}
            placeholder={label.clone()}
            {value}
            oninput={move |event: InputEvent| on_change.emit(form::text(&event))}
        />
    }
}
