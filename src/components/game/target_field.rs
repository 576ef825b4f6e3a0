use app::{Aim, Control, Offers, PlayAction, Stage};
use game_logic::Punch;
use yew::prelude::*;

use crate::{
    browser::{form, unicode::BrowserUnicode},
    components::text::flag,
    hooks::use_dispatch,
    words::{Names, names},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub stage: Stage,
    pub offers: Offers,
}

#[component]
pub fn TargetField(Props { stage, offers }: &Props) -> Html {
    let dispatch = use_dispatch();
    let swing =
        offers.get(Control::Attack(Punch::Swing)).or(offers.get(Control::LineUp(Punch::Swing)));
    let on_enter = dispatch.taking(swing.as_ref()).unwrap_or_default();
    let (table, is_refused) = (&stage.table, stage.slip.is_some());
    // Typing replaces a name that the page put there.
    let (text, is_filled_in) = match &stage.aim {
        Aim::Seat(seat) => (table.shown_name(*seat), true),
        Aim::Typed(text, _) => (text.clone(), false),
    };
    let oninput = {
        let table = table.clone();
        move |event: InputEvent| {
            let text = form::text(&event);
            let shown = names::seat_shown_as(&table, &text, &BrowserUnicode);
            dispatch.send(PlayAction::TypeTarget(text, shown));
        }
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
