//! What every screen says of the room.

use std::rc::Rc;

use app::{Control, Offers, Role, RoomStatus};
use room::Pass;
use yew::prelude::*;

use super::AbsentHost;
use crate::{
    components::controls::Button,
    words::{names, problems},
};

#[derive(Properties, PartialEq)]
pub struct NoticesProps {
    pub room: Rc<RoomStatus>,
    /// A game says in its own panel that the host is away, and has no height to spare.
    pub is_game: bool,
    /// Sound and the wake lock wait for a first tap.
    pub is_tapped: bool,
    /// Whether the browser has refused to keep the screen on.
    pub may_lock: bool,
    pub offers: Offers,
}

#[component]
pub fn RoomNotices(
    &NoticesProps { ref room, is_game, is_tapped, may_lock, ref offers }: &NoticesProps,
) -> Html {
    let way_on = match room.is_host() {
        true if is_game => say!(finish_on_one_device),
        true => say!(back_to_one_device),
        false => say!(leave_room),
    };
    html! {
        <>
            if let Some(outage) = room.outage {
                <div class="notice has-answers">
                    <p role="alert">{ problems::room(outage) }</p>
                    <Button
                        offer={offers.get(Control::CheckRelays)}
                        class="button small"
                        label={say!(relay_check)}
                    />
                    <Button
                        offer={offers.get(Control::Depart)}
                        class="button small"
                        label={way_on}
                    />
                </div>
            }
            if room.is_host_absent() && !is_game {
                <div class="notice">
                    <AbsentHost room={room.clone()} has_game=false offers={offers.clone()} />
                </div>
            }
            if !is_tapped {
                <p class="tap-prompt">{ say!(tap_for_sound) }</p>
            } else if may_lock && room.is_host() {
                <p class="aside screen-may-lock">{ say!(screen_may_lock) }</p>
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct ClaimsProps {
    pub room: Rc<RoomStatus>,
    pub offers: Offers,
}

/// New phones that ask for the places of players who are away.
#[component]
pub fn Claims(ClaimsProps { room, offers }: &ClaimsProps) -> Html {
    let evening = &room.listing.evening;
    let claims = room.listing.phones.iter().filter_map(|phone| match phone.pass {
        Pass::Claimant(id) => Some((phone, names::member(evening.member(id)?, evening))),
        Pass::Player(_) | Pass::Watcher => None,
    });
    html! {
        for (phone, player) in claims {
            if room.role == Role::Guest(phone.pass) {
                <div class="notice"><p>{ say!(claim_waiting, player = player) }</p></div>
            } else if let Some(offer) = offers.get(Control::GrantClaim(phone.id)) {
                <div class="notice has-answers">
                    if matches!(phone.pass, Pass::Claimant(id) if room.listing.is_away(id)) {
                        <p>{ say!(claim, player = player) }</p>
                    } else {
                        <p>{ say!(claim_while_here, player = player) }</p>
                    }
                    <Button {offer} class="button small" label={say!(claim_give)} />
                    <Button
                        offer={offers.get(Control::RefuseClaim(phone.id))}
                        class="button small"
                        label={say!(claim_refuse)}
                    />
                </div>
            }
        }
    }
}
