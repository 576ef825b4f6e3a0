//! What a game's panel holds while there is no move to choose.

use yew::prelude::*;

use super::reactions::reaction_buttons;
use crate::{components::art::picture, runtime::Dispatch, state::RoomStatus, words::problems};

/// For the dead, a latecomer or a watcher.
pub fn onlooker(room: &RoomStatus, dispatch: &Dispatch) -> Html {
    let evening = &room.listing.evening;
    let is_latecomer =
        room.me().is_some_and(|me| me.seat.is_none() && evening.seat_played_by(me.id).is_none());
    html! {
        <div class="onlooker">
            if is_latecomer {
                <p class="aside">{ say!(latecomer) }</p>
            }
            if room.listing.allows_reactions && !room.is_host() {
                { reaction_buttons(&Callback::noop(), dispatch) }
            }
        </div>
    }
}

/// What has become of the host and what to do about it, while nothing can be played.
pub fn absent_host(room: &RoomStatus) -> Option<Html> {
    let (title, advice) = problems::absent_host(room.connection)?;
    Some(html! {
        <div class="absent-host" role="alert">
            { picture("absent-picture", "fx-doze") }
            <h1>{ title }</h1>
            <p>{ advice }</p>
        </div>
    })
}
