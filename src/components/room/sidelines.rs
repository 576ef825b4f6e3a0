//! What a game's panel holds while there is no move to choose.

use std::rc::Rc;

use app::{Control, Offers, RoomStatus};
use room::Connection;
use yew::prelude::*;

use super::{reactions::ReactionButtons, seats::TakeSeat};
use crate::{components::art::picture, words::problems};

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
            <ReactionButtons offers={offers.clone()} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct AbsentHostProps {
    pub connection: Connection,
}

/// What has become of the host and what to do about it, while nothing can be played.
#[component]
pub fn AbsentHost(AbsentHostProps { connection }: &AbsentHostProps) -> Html {
    html! {
        if let Some((title, advice)) = problems::absent_host(*connection) {
            <div class="absent-host" role="alert">
                { picture("absent-picture", "fx-doze") }
                <h1>{ title }</h1>
                <p>{ advice }</p>
            </div>
        }
    }
}
