//! What every screen says of the room.

use std::rc::Rc;

use room::Connection as Link;
use yew::prelude::*;

use crate::{
    components::controls::Button,
    runtime::use_dispatch,
    state::{Dialog, InterfaceAction, RoomAction, RoomStatus},
    words::{names, problems},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub room: Rc<RoomStatus>,
    /// Whether there is a game, and so a dialog to open.
    pub has_game: bool,
}

/// The room's code and whether this device is in touch, in a corner.
#[component]
pub fn Connection(Props { room, has_game }: &Props) -> Html {
    let dispatch = use_dispatch();
    let state = match room.connection {
        Link::Online => "online",
        Link::Reconnecting => "reconnecting",
        Link::HostAway => "host-away",
    };
    html! {
        <@{if *has_game { "button" } else { "div" }}
            class="connection"
            data-testid="connection"
            data-state={state}
            onclick={has_game.then(|| dispatch.on_click(InterfaceAction::Open(Dialog::Room)))}
        >
            <span role="status">{ say!(connection, state = state) }</span>
            <b dir="ltr">{ room.code.to_string() }</b>
        </@>
    }
}

/// What the host has to decide: a relay out of reach, or a new phone that asks for an old seat.
#[component]
pub fn RoomNotices(Props { room, has_game }: &Props) -> Html {
    let dispatch = use_dispatch();
    let claims = room
        .listing
        .members
        .iter()
        .filter_map(|phone| Some((phone.id, room.member(phone.claims?)?)));
    let way_on = if *has_game { say!(finish_on_one_phone) } else { say!(back_to_one_phone) };
    html! {
        <>
            if let Some(outage) = room.outage {
                <div class="notice has-answers">
                    <p role="alert">{ problems::room(outage) }</p>
                    <Button class="button small" label={way_on} onclick={dispatch.on_click(InterfaceAction::Open(Dialog::Depart))} />
                </div>
            }
            for (phone, holder) in claims {
                if room.is_host {
                    <div class="notice has-answers">
                        <p>{ say!(claim, player = names::entrant(&holder.entrant)) }</p>
                        <Button class="button small" label={say!(claim_give)} onclick={dispatch.on_click(RoomAction::GiveSeat { from: holder.id, to: phone })} />
                        <Button class="button small" label={say!(claim_refuse)} onclick={dispatch.on_click(RoomAction::Remove(phone))} />
                    </div>
                } else if room.me == Some(phone) {
                    <p class="notice">{ say!(claim_waiting, player = names::entrant(&holder.entrant)) }</p>
                }
            }
        </>
    }
}
