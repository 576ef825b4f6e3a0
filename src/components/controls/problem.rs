use yew::prelude::*;

use crate::{runtime::use_dispatch, state::Place, words::Message};

#[derive(Properties, PartialEq)]
pub struct Props {
    /// For the `aria-describedby` of the field that it is about.
    pub id: AttrValue,
    pub message: Message,
}

#[component]
pub fn Problem(Props { id, message }: &Props) -> Html {
    let place = use_dispatch().place(Place::Problem);
    html! { <p ref={place} {id} class="problem" role="alert">{ message.clone() }</p> }
}
