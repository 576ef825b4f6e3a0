use referee::{Mode, MoveClock, Request};
use room::Order;
use yew::prelude::*;

use crate::{
    components::controls::{select, switch},
    runtime::Dispatch,
    state::{RoomAction, RoomStatus},
};

/// The settings that can change during a game too: the clock, and for the host the door and
/// reactions. `mode` is the game that is being played, or else the next.
pub fn room_options(room: &RoomStatus, mode: Mode, dispatch: &Dispatch) -> Html {
    let clock = room.listing.evening.move_clock(mode);
    html! {
        <>
            <div class="clock-choice">
                { select(
                    "move-clock",
                    say!(clock_label),
                    &MoveClock::ALL.map(|it| say!(clock_choice, seconds = it.seconds().unwrap_or(0))),
                    clock as usize,
                    &dispatch.with(|index: usize| Request::SetClock(MoveClock::ALL[index])),
                ) }
            </div>
            if room.is_host() {
                { switch(
                    say!(lock_room),
                    say!(lock_room_explained),
                    room.listing.is_locked,
                    &dispatch.with(|on| RoomAction::Order(Order::Lock(on))),
                ) }
                { switch(
                    say!(allow_reactions),
                    say!(allow_reactions_explained),
                    room.listing.allows_reactions,
                    &dispatch.with(|on| RoomAction::Order(Order::AllowReactions(on))),
                ) }
            }
        </>
    }
}
