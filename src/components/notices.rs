use yew::prelude::*;

use super::{controls::icon_button, text::paragraph};
use crate::{
    hooks::Dispatch,
    state::{Action, State},
    words::problems,
};

pub fn notices(state: &State, dispatch: &Dispatch) -> Html {
    html! {
        <div class="notices" role="status">
            if let Some(notice) = &state.notice {
                <div class="notice">
                    { paragraph("", problems::notice(notice)) }
                    { icon_button("close", "Dismiss", Some(dispatch.on_click(Action::DismissNotice))) }
                </div>
            }
            if state.is_unsaved {
                // assets/page/updates.js holds back its reload while this shows.
                <p class="notice" data-unsaved="">{ problems::UNSAVED }</p>
            }
        </div>
    }
}
