use yew::prelude::*;

use crate::{
    components::{
        FinaleScreen, GameScreen, LobbyScreen, ShowdownScreen,
        daily::DailyScreen,
        room::{JoinScreen, RoomScreen, other_tab},
    },
    runtime::Dispatch,
    state::{Guard, Page, Screen},
};

pub fn content(page: &Page, dispatch: &Dispatch) -> Html {
    let &Page { ref room, time_left, declined, has_rooms, ladder, settings, .. } = page;
    let (room, is_guarded) = (room.clone(), page.guard != Guard::Down);
    match page.screen.clone() {
        Screen::Lobby(form) => {
            html! { <LobbyScreen roster={page.roster.clone()} {form} {has_rooms} {ladder} daily={page.daily.clone()} /> }
        }
        Screen::Join(form) => html! { <JoinScreen {form} /> },
        Screen::Room(room) => html! { <RoomScreen {room} {declined} /> },
        Screen::OtherTab => other_tab(dispatch),
        Screen::Game { stage, acting } => {
            html! { <GameScreen {stage} {acting} {room} {time_left} {settings} {is_guarded} /> }
        }
        Screen::Showdown(stage) => {
            html! { <ShowdownScreen {stage} {room} {time_left} {is_guarded} /> }
        }
        Screen::DailyResult { stage, day, is_practice } => {
            html! { <DailyScreen {stage} {day} {is_practice} offer={page.daily.clone()} language={page.language.clone()} /> }
        }
        Screen::Finale { stage, winner } => {
            html! { <FinaleScreen {stage} {winner} {room} {declined} {ladder} {is_guarded} /> }
        }
    }
}
