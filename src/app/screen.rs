use yew::prelude::*;

use crate::{
    components::{
        Choice, FinaleScreen, GameScreen, LobbyScreen,
        room::{JoinScreen, OtherTabScreen, RoomScreen},
    },
    state::{Guard, Screen, State},
};

pub fn content(state: &State) -> Html {
    let is_guarded = state.interface.guard != Guard::Down;
    let room = &state.session.room;
    match state.screen() {
        Screen::Lobby => html! {
            <LobbyScreen
                roster={state.lobby.roster.clone()}
                count_text={state.lobby.count_text()}
                removed={state.lobby.last_removed().cloned()}
                problems={state.lobby.problems.clone().unwrap_or_default()}
                has_rooms={room.is_offered()}
                ladder={state.ladder}
            />
        },
        Screen::Join(form) => html! {
            <JoinScreen form={form.clone()} problem={room.problem} is_asking={room.is_asking()} />
        },
        Screen::Room(status) => {
            html! { <RoomScreen room={status.clone()} problem={room.problem} /> }
        }
        Screen::OtherTab => html! { <OtherTabScreen /> },
        Screen::Game { play, acting } => html! {
            <GameScreen
                table={play.table.clone()}
                {acting}
                choice={Choice {
                    target: play.target(state.unicode),
                    text: play.target_text().into(),
                    is_filled_in: play.is_target_filled_in(),
                    lined_up: play.lined_up,
                    slip: play.slip,
                }}
                room={room.status().cloned()}
                rung={state.session.shown_rung()}
                animated={play.animated_turn()}
                settings={state.settings}
                {is_guarded}
            />
        },
        Screen::Finale { play, winner } => html! {
            <FinaleScreen
                table={play.table.clone()}
                {winner}
                animated={play.animated}
                {is_guarded}
                is_guest={room.is_guest()}
                rung={state.session.shown_rung()}
                ladder={state.ladder}
            />
        },
    }
}
