use yew::prelude::*;

use crate::{
    browser::{form, unicode::BrowserUnicode},
    components::text::flag,
    runtime::Dispatch,
    state::{Aim, PlayAction, Stage},
    words::names,
};

pub fn target_field(stage: &Stage, on_enter: Callback<()>, dispatch: &Dispatch) -> Html {
    let (table, is_refused) = (&stage.table, stage.slip.is_some());
    // Typing replaces a name that the page put there.
    let (text, is_filled_in) = match &stage.aim {
        Aim::Seat(seat) => (table.shown_name(*seat), true),
        Aim::Typed(text, _) => (text.clone(), false),
    };
    let oninput = {
        let table = table.clone();
        dispatch.with(move |event: InputEvent| {
            let text = form::text(&event);
            let shown = names::seat_shown_as(&table, &text, &BrowserUnicode);
            PlayAction::TypeTarget(text, shown)
        })
    };
    let select = move |event: &Event| {
        if is_filled_in {
            form::select_all(event);
        }
    };
    let onkeydown = move |event: KeyboardEvent| {
        // The field may have kept the focus since the last turn.
        select(&event);
        if form::is_deliberate_enter(&event) {
            on_enter.emit(());
        }
    };
    html! {
        <>
            <label class="visually-hidden" for="target">{ say!(target_label) }</label>
            <input
                id="target"
                type="text"
                dir="auto"
                autocomplete="off"
                autocorrect="off"
                spellcheck="false"
                enterkeyhint="go"
                placeholder={say!(target_placeholder)}
                value={text}
                aria-invalid={flag(is_refused)}
                aria-describedby={is_refused.then_some("slip")}
                {oninput}
                onclick={move |event: MouseEvent| select(&event)}
                {onkeydown}
            />
        </>
    }
}
