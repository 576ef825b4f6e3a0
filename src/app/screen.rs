use yew::prelude::*;

use crate::{
    components::{FinaleScreen, GameScreen, LobbyScreen},
    state::{Guard, Screen, State},
};

pub fn content(state: &State) -> Html {
    let is_guarded = state.interface.guard != Guard::Down;
    match state.screen() {
        Screen::Lobby => html! {
            <LobbyScreen
                roster={state.lobby.roster.clone()}
                count_text={state.lobby.count_text()}
                removed={state.lobby.last_removed().cloned()}
                problems={state.lobby.problems.clone().unwrap_or_default()}
            />
        },
        Screen::Game { play, acting } => html! {
            <GameScreen
                table={play.table.clone()}
                {acting}
                target={play.target(state.unicode).ok().filter(|_| play.table.can_act())}
                target_text={play.target_text().to_owned()}
                slip={play.slip}
                animated={play.animated_turn()}
                settings={state.settings}
                {is_guarded}
            />
        },
        Screen::Finale { play, winner } => html! {
            <FinaleScreen table={play.table.clone()} {winner} animated={play.animated} {is_guarded} />
        },
    }
}
