use std::rc::Rc;

use room::Connection;
use yew::prelude::*;

use crate::{
    runtime::use_dispatch,
    state::{Dialog, InterfaceAction, RoomStatus},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub room: Rc<RoomStatus>,
    /// Whether there is a game, and so a dialog to open.
    pub has_game: bool,
    /// The second line, in place of the connection's state.
    pub progress: Option<Html>,
}

/// The room's code and whether this device is in touch, in a corner.
#[component]
pub fn RoomBadge(Props { room, has_game, progress }: &Props) -> Html {
    let dispatch = use_dispatch();
    let state = match room.connection {
        Connection::Online => "online",
        Connection::Reconnecting => "reconnecting",
        Connection::HostAway | Connection::HostIsOlder | Connection::HostIsNewer => "host-away",
    };
    html! {
        <@{if *has_game { "button" } else { "div" }}
            class="connection"
            data-testid="connection"
            data-state={state}
            onclick={has_game.then(|| dispatch.on_click(InterfaceAction::Open(Dialog::Room)))}
        >
            <b dir="ltr">{ room.code.to_string() }</b>
            <span role="status" class={progress.is_some().then_some("visually-hidden")}>{ say!(connection, state = state) }</span>
            { progress.clone().unwrap_or_default() }
        </@>
    }
}
