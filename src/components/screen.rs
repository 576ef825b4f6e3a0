use app::{Screen, TimeLeft};
use referee::Declined;
use yew::prelude::*;

use super::{
    daily::{DailyResult, LastNames},
    finale::Finale,
    game::GameScreen,
    lobby::Lobby,
    room::{JoinScreen, OtherTab, RoomLobby},
    showdown::ShowdownScreen,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub screen: Screen,
    pub time_left: Option<TimeLeft>,
    pub declined: Option<Declined>,
    /// Its tag.
    pub language: AttrValue,
    pub is_television: bool,
    pub is_guarded: bool,
}

#[component]
pub fn CurrentScreen(
    &Props { ref screen, time_left, declined, ref language, is_television, is_guarded }: &Props,
) -> Html {
    match screen.clone() {
        Screen::Lobby(model) => html! { <Lobby {model} /> },
        Screen::Join(model) => html! { <JoinScreen {model} /> },
        Screen::Room(model) => html! { <RoomLobby {model} {declined} /> },
        Screen::OtherTab(offers) => html! { <OtherTab {offers} /> },
        Screen::Game(model) => html! { <GameScreen {model} {time_left} {is_guarded} /> },
        Screen::Showdown(model) => {
            html! { <ShowdownScreen {model} {time_left} {is_television} {is_guarded} /> }
        }
        Screen::Finale(model) => html! { <Finale {model} {declined} {is_guarded} /> },
        Screen::LastNames(model) => html! { <LastNames {model} {is_guarded} /> },
        Screen::DailyResult(model) => html! { <DailyResult {model} {language} /> },
    }
}
