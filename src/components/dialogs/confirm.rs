use yew::prelude::*;

use crate::{components::controls::button, words::Message};

/// An answer's label, and what it does.
pub type Answer = (Message, Callback<MouseEvent>);

/// The question that comes before anything is thrown away. `text` says what would be lost.
pub fn confirm(text: Message, no: Answer, yes: Answer) -> Html {
    html! {
        <>
            <p>{ text }</p>
            <div class="button-row">
                { button("button", no.0, no.1) }
                { button("button danger", yes.0, yes.1) }
            </div>
        </>
    }
}
