use app::{JoinModel, LobbyModel};
use yew::prelude::*;

use super::{lobby::Doors, room::JoinScreen};
use crate::runtime::Dispatch;

/// What a visit can open on before the module has arrived.
#[derive(Clone, Copy, PartialEq)]
pub enum Opening {
    Doors,
    /// The address holds a room's code.
    Join,
}

#[derive(Properties, PartialEq)]
pub struct FirstFrameProps {
    pub opening: Opening,
}

/// It is rendered at build time, so nothing in it may call the browser.
#[component]
pub fn FirstFrame(&FirstFrameProps { opening }: &FirstFrameProps) -> Html {
    let LobbyModel { records, offers, .. } = LobbyModel::for_a_first_visit();
    html! {
        <ContextProvider<Dispatch> context={Dispatch::default()}>
            if opening == Opening::Join {
                <JoinScreen model={JoinModel::for_a_first_visit()} />
            } else {
                <div class="lobby"><Doors {records} {offers} /></div>
            }
        </ContextProvider<Dispatch>>
    }
}
