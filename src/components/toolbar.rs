use game_logic::PublicView;
use referee::ByKind;
use yew::prelude::*;

use super::{
    controls::{icon_button, pictured_button},
    room::{ReactionMenu, room_badge},
};
use crate::{
    browser::full_screen,
    runtime::Dispatch,
    state::{AnyTable, AppAction, Dialog, InterfaceAction, RoomStatus, Settings},
    story,
};

pub fn toolbar(
    table: Option<&AnyTable>,
    room: Option<&RoomStatus>,
    settings: Settings,
    offers_announcer: bool,
    dispatch: &Dispatch,
) -> Html {
    let open = |dialog| dispatch.on_click(InterfaceAction::Open(dialog));
    let (sound_icon, sound_label) =
        if settings.muted { ("muted", say!(unmute)) } else { ("sound", say!(mute)) };
    let toggle_sound = AppAction::ChangeSettings(Settings { muted: !settings.muted, ..settings });
    let progress = table.filter(|table| !table.is_over()).map(|table| {
        let round = match table.borrowed() {
            ByKind::Turns(view) => story::round(view),
            ByKind::Showdown(view) => view.rounds_played() as usize + 1,
        };
        let left = table.seats().iter().filter(|seat| seat.is_in_play()).count();
        html! {
            <span class="progress">
                <b>{ say!(round, game = table.game_number(), round = round) }</b>
                { " " }
                <span>{ say!(players_left, count = left) }</span>
            </span>
        }
    });
    html! {
        <nav class="toolbar" aria-label={say!(toolbar)}>
            <div class="toolbar-status">
                if table.is_none() && room.is_none() {
                    { icon_button("globe", &say!(language), Some(open(Dialog::Languages))) }
                }
                if let Some(room) = room {
                    { room_badge(room, table.is_some(), progress, dispatch) }
                } else {
                    { progress.unwrap_or_default() }
                }
            </div>
            if room.is_some_and(|room| room.listing.allows_reactions) {
                <ReactionMenu dispatch={dispatch.clone()} />
            }
            { pictured_button("tool", "help", say!(how_to_play), open(Dialog::HowToPlay)) }
            if full_screen::is_possible() {
                { pictured_button("tool full-screen", "full-screen", say!(full_screen), Callback::from(|_| full_screen::toggle())) }
            }
            if offers_announcer {
                { pictured_button(
                    "tool announcer",
                    "voice",
                    if settings.announcer { say!(announcer_stop) } else { say!(announcer) },
                    dispatch.on_click(AppAction::ChangeSettings(Settings { announcer: !settings.announcer, ..settings })),
                ) }
            }
            { icon_button(sound_icon, &sound_label, Some(dispatch.on_click(toggle_sound))) }
            { icon_button("menu", &say!(menu), Some(open(Dialog::Menu))) }
        </nav>
    }
}
