use app::{Control, Offers, Place};
use yew::prelude::*;

use crate::{components::controls::Button, hooks::use_dispatch};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub offers: Offers,
}

/// Only one tab of a browser speaks for it in a room.
#[component]
pub fn OtherTab(Props { offers }: &Props) -> Html {
    let heading = use_dispatch().place(Place::ScreenHeading);
    html! {
        <div class="lobby">
            <section class="panel">
                <h2 ref={heading} tabindex="-1">{ say!(other_tab_title) }</h2>
                <Button
                    offer={offers.get(Control::TakeRoomBack)}
                    class="button primary"
                    label={say!(other_tab_take)}
                />
            </section>
        </div>
    }
}
