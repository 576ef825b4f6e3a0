use yew::prelude::*;

use crate::{
    components::{
        GameScreen, ShowdownScreen,
        daily::daily_screen,
        finale_screen, lobby_screen,
        room::{join_screen, other_tab, room_screen},
    },
    runtime::Dispatch,
    state::{Guard, Page, Screen},
};

pub fn content(page: &Page, dispatch: &Dispatch) -> Html {
    let &Page { ref room, time_left, declined, settings, .. } = page;
    let is_guarded = page.guard != Guard::Down;
    match &page.screen {
        Screen::Lobby(form) => lobby_screen(page, form, dispatch),
        Screen::Join(form) => join_screen(form, dispatch),
        Screen::Room(room) => room_screen(room, declined, dispatch),
        Screen::OtherTab => other_tab(dispatch),
        &Screen::Game { ref stage, acting } => {
            html! { <GameScreen stage={stage.clone()} {acting} room={room.clone()} {time_left} {settings} {is_guarded} dispatch={dispatch.clone()} /> }
        }
        Screen::Showdown(stage) => {
            html! { <ShowdownScreen stage={stage.clone()} room={room.clone()} {time_left} {is_guarded} dispatch={dispatch.clone()} /> }
        }
        Screen::DailyResult { stage, day, is_practice } => {
            daily_screen(page, &stage.table, *day, *is_practice, dispatch)
        }
        Screen::Finale { stage, winner } => finale_screen(page, stage, *winner, dispatch),
    }
}
