use room::Connection;
use yew::prelude::*;

use crate::{
    runtime::Dispatch,
    state::{Dialog, InterfaceAction, RoomStatus},
};

/// The room's code and whether this device is in touch, in a corner. `progress` takes the place of
/// the connection's state.
pub fn room_badge(
    room: &RoomStatus,
    has_game: bool,
    progress: Option<Html>,
    dispatch: &Dispatch,
) -> Html {
    let state = match room.connection {
        Connection::Online => "online",
        Connection::Reconnecting => "reconnecting",
        Connection::HostAway | Connection::HostIsOlder | Connection::HostIsNewer => "host-away",
    };
    html! {
        <@{if has_game { "button" } else { "div" }}
            class="connection"
            data-testid="connection"
            data-state={state}
            onclick={has_game.then(|| dispatch.on_click(InterfaceAction::Open(Dialog::Room)))}
        >
            <b dir="ltr">{ room.code.to_string() }</b>
            <span role="status" class={progress.is_some().then_some("visually-hidden")}>{ say!(connection, state = state) }</span>
            { progress.unwrap_or_default() }
        </@>
    }
}
