use app::Offer;
use room::{Code, Connection};
use yew::prelude::*;

use crate::hooks::use_dispatch;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub code: Code,
    pub connection: Connection,
    pub offer: Option<Offer>,
    /// It takes the place of the connection's state.
    pub progress: Option<Html>,
}

/// The room's code and whether this device is in touch, in a corner.
#[component]
pub fn RoomBadge(Props { code, connection, offer, progress }: &Props) -> Html {
    let onclick = use_dispatch().taking(offer.as_ref());
    let state = match connection {
        Connection::Online => "online",
        Connection::Reconnecting => "reconnecting",
        Connection::HostAway | Connection::HostIsOlder | Connection::HostIsNewer => "host-away",
    };
    html! {
        <@{if offer.is_some() { "button" } else { "div" }}
            class="connection"
            data-testid="connection"
            data-state={state}
            {onclick}
        >
            <b dir="ltr">{ code.to_string() }</b>
            <span role="status" class={progress.is_some().then_some("visually-hidden")}>
                { say!(connection, state = state) }
            </span>
            { progress.clone().unwrap_or_default() }
        </@>
    }
}
