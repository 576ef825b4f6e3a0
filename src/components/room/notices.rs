//! What every screen says of the room.

use room::{Order, Pass};
use yew::prelude::*;

use crate::{
    components::controls::button,
    runtime::Dispatch,
    state::{Dialog, InterfaceAction, Part, RoomAction, RoomStatus},
    words::{names, problems},
};

/// What keeps sound and the screen from staying on.
#[derive(Clone, Copy, PartialEq)]
pub enum Hindrance {
    NeedsTap,
    NoWakeLock,
}

/// A game says in its own panel that the host is away, and has no height to spare.
pub fn room_notices(
    room: &RoomStatus,
    is_game: bool,
    hindrance: Option<Hindrance>,
    dispatch: &Dispatch,
) -> Html {
    let way_on = if is_game { say!(finish_on_one_device) } else { say!(back_to_one_device) };
    html! {
        <>
            if let Some(outage) = room.outage {
                <div class="notice has-answers">
                    <p role="alert">{ problems::room(outage) }</p>
                    { button("button small", way_on, dispatch.on_click(InterfaceAction::Open(Dialog::Depart))) }
                </div>
            }
            if let Some((title, advice)) = problems::absent_host(room.connection).filter(|_| !is_game) {
                <p class="notice"><span><b>{ title }</b>{ " " }{ advice }</span></p>
            }
            if hindrance == Some(Hindrance::NeedsTap) {
                <p class="tap-prompt">{ say!(tap_for_sound) }</p>
            } else if hindrance == Some(Hindrance::NoWakeLock) && room.is_host() {
                <p class="aside screen-may-lock">{ say!(screen_may_lock) }</p>
            }
        </>
    }
}

/// New phones that ask for the places of players who are away.
pub fn claims(room: &RoomStatus, dispatch: &Dispatch) -> Html {
    let claims = room.listing.phones.iter().filter_map(|phone| match phone.pass {
        Pass::Claimant(id) => Some((
            phone,
            names::entrant(&room.listing.evening.member(id)?.entrant, &room.listing.evening),
        )),
        Pass::Player(_) | Pass::Watcher => None,
    });
    let order = |order| dispatch.on_click(RoomAction::Order(order));
    html! {
        for (phone, player) in claims {
            if room.part == Part::Guest(phone.pass) {
                <p class="notice">{ say!(claim_waiting, player = player) }</p>
            } else if room.runs_room() && phone.is_here {
                <div class="notice has-answers">
                    <p>{ say!(claim, player = player) }</p>
                    { button("button small", say!(claim_give), order(Order::GrantClaim(phone.id))) }
                    { button("button small", say!(claim_refuse), order(Order::RefuseClaim(phone.id))) }
                </div>
            }
        }
    }
}
