use app::Place;
use yew::prelude::*;

use crate::{hooks::use_dispatch, words::Message};

#[derive(Properties, PartialEq)]
pub struct Props {
    /// For the `aria-describedby` of the field that it is about.
    pub id: AttrValue,
    pub message: Message,
}

/// Why something was refused.
#[component]
pub fn Refusal(Props { id, message }: &Props) -> Html {
    let place = use_dispatch().place(Place::Problem);
    html! { <p ref={place} {id} class="problem" role="alert">{ message.clone() }</p> }
}
