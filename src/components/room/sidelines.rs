//! What a game's panel holds while there is no move to choose.

use std::rc::Rc;

use app::{Control, Offers, RoomStatus};
use yew::prelude::*;

use super::{reactions::ReactionButtons, seats::TakeSeat};

#[derive(Properties, PartialEq)]
pub struct OnlookerProps {
    pub room: Rc<RoomStatus>,
    pub offers: Offers,
}

/// For the dead, a latecomer or a watcher.
#[component]
pub fn Onlooker(OnlookerProps { room, offers }: &OnlookerProps) -> Html {
    let evening = &room.listing.evening;
    let is_latecomer =
        room.me().is_some_and(|me| me.seat.is_none() && evening.seat_played_by(me.id).is_none());
    html! {
        <div class="onlooker">
            if is_latecomer {
                <p class="aside">{ say!(latecomer) }</p>
            }
            if let Some(offer) = offers.get(Control::TakeSeat) {
                <TakeSeat room={room.clone()} {offer} />
            }
            <ReactionButtons
                offers={offers.clone()}
            />
        </div>
    }
}
