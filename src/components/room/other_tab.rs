use yew::prelude::*;

use crate::{
    components::controls::button,
    runtime::Dispatch,
    state::{Place, RoomAction},
};

/// Only one tab of a browser speaks for it in a room.
pub fn other_tab(dispatch: &Dispatch) -> Html {
    html! {
        <div class="lobby">
            <section class="panel">
                <h2 ref={dispatch.place(Place::ScreenHeading)} tabindex="-1">{ say!(other_tab_title) }</h2>
                { button("button primary", say!(other_tab_take), dispatch.on_click(RoomAction::TakeBack)) }
            </section>
        </div>
    }
}
