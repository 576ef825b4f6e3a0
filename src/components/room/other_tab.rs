use yew::prelude::*;

use crate::{
    components::controls::Button,
    runtime::use_dispatch,
    state::{Place, RoomAction},
};

/// Only one tab of a browser speaks for it in a room.
#[component]
pub fn OtherTabScreen() -> Html {
    let dispatch = use_dispatch();
    html! {
        <div class="lobby">
            <section class="panel">
                <h2 ref={dispatch.place(Place::ScreenHeading)} tabindex="-1">{ say!(other_tab_title) }</h2>
                <Button class="button primary" label={say!(other_tab_take)} onclick={dispatch.on_click(RoomAction::TakeBack)} />
            </section>
        </div>
    }
}
