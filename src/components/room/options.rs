use std::rc::Rc;

use app::{Control, Offers, RoomStatus};
use referee::{Mode, MoveClock};
use yew::prelude::*;

use crate::{
    components::controls::{Button, Select, Switch},
    hooks::use_dispatch,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub room: Rc<RoomStatus>,
    /// The game that is being played, or else the next.
    pub mode: Mode,
    pub offers: Offers,
}

/// The settings that can change during a game too: the clock, the door and reactions.
#[component]
pub fn RoomOptions(Props { room, mode, offers }: &Props) -> Html {
    let (choose, clock) = (use_dispatch().choosing(offers), room.move_clock(*mode));
    let option = |it: MoveClock| (it, say!(clock_choice, seconds = it.seconds().unwrap_or(0)));
    html! {
        <>
            if let Some(offer) = offers.get(Control::Clock(clock)) {
                <div class="clock-choice">
                    <Select<MoveClock>
                        id="move-clock"
                        label={say!(clock_label)}
                        options={MoveClock::ALL.map(option).to_vec()}
                        chosen={clock}
                        on_change={choose.reform(Control::Clock)}
                        {offer}
                    />
                </div>
            }
            <Switch
                label={say!(lock_room)}
                explanation={say!(lock_room_explained)}
                is_on={room.is_locked()}
                controls={[false, true].map(Control::Lock)}
                offers={offers.clone()}
            />
            <Button
                offer={offers.get(Control::RemoveWatchers)}
                class="button small"
                label={say!(remove_watchers)}
            />
            <Switch
                label={say!(allow_reactions)}
                explanation={say!(allow_reactions_explained)}
                is_on={room.listing.allows_reactions}
                controls={[false, true].map(Control::AllowReactions)}
                offers={offers.clone()}
            />
        </>
    }
}
