use yew::prelude::*;

use crate::{runtime::Dispatch, state::Place, words::Message};

/// Why something was refused. `id` is for the `aria-describedby` of the field that it is about.
pub fn refusal(id: &str, message: Message, dispatch: &Dispatch) -> Html {
    let place = dispatch.place(Place::Problem);
    html! { <p ref={place} id={id.to_owned()} class="problem" role="alert">{ message }</p> }
}
