use app::{Control, Offers, Records};
use yew::prelude::*;

use crate::components::{controls::Button, daily::DailyButton};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub records: Records,
    pub offers: Offers,
}

/// Every way to play but passing this device round.
#[component]
pub fn WaysToPlay(Props { records: Records { ladder, calendar, .. }, offers }: &Props) -> Html {
    html! {
        <div class="ways-to-play">
            <Button offer={offers.get(Control::OpenRoom)} icon="qr" label={say!(open_room)} />
            <Button offer={offers.get(Control::JoinRoom)} icon="phone" label={say!(join_room)} />
            <Button offer={offers.get(Control::PlaySolo)} icon="computer" label={say!(play_solo)} />
            <DailyButton offers={offers.clone()} calendar={calendar.clone()} />
            <Button
                offer={offers.get(Control::Ladder)}
                class="button small ladder-link"
                icon="ladder"
                label={say!(ladder_progress, won = ladder.rungs_won(), rungs = ladder.0.len())}
            />
            if offers.has(Control::OpenRoom) {
                <p class="aside">{ say!(relay_privacy) }</p>
            }
        </div>
    }
}
