use yew::prelude::*;

use crate::{components::controls::Button, words::Message};

/// An answer's label, and what it does.
pub type Answer = (Message, Callback<MouseEvent>);

/// The question that comes before anything is thrown away. `text` says what would be lost.
pub fn confirm(text: Message, no: Answer, yes: Answer) -> Html {
    html! {
        <>
            <p>{ text }</p>
            <div class="button-row">
                <Button label={no.0} onclick={no.1} />
                <Button class="button danger" label={yes.0} onclick={yes.1} />
            </div>
        </>
    }
}
