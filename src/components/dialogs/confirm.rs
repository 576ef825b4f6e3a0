//! The questions that come before anything is thrown away.

use yew::prelude::*;

use crate::{
    components::{controls::button, text::paragraph},
    hooks::Dispatch,
    state::{Action, Dialog, Saved},
    words::questions,
};

pub fn abandon(dispatch: &Dispatch) -> Html {
    ask(
        questions::ABANDON,
        ("Keep playing", Action::CloseDialog),
        ("Abandon game", Action::NewGame),
        dispatch,
    )
}

pub fn clear_hall_of_fame(dispatch: &Dispatch) -> Html {
    ask(
        questions::CLEAR_HALL_OF_FAME,
        ("Keep it", Action::Open(Dialog::HallOfFame)),
        ("Clear it", Action::ClearHallOfFame),
        dispatch,
    )
}

pub fn import(offered: &Saved, dispatch: &Dispatch) -> Html {
    ask(
        &questions::import(offered),
        ("Cancel", Action::Open(Dialog::Settings(None))),
        ("Replace", Action::ConfirmImport),
        dispatch,
    )
}

fn ask(consequence: &str, no: (&str, Action), yes: (&str, Action), dispatch: &Dispatch) -> Html {
    html! {
        <>
            { paragraph("", consequence) }
            <div class="button-row">
                { button("button", None, no.0, dispatch.on_click(no.1)) }
                { button("button danger", None, yes.0, dispatch.on_click(yes.1)) }
            </div>
        </>
    }
}
