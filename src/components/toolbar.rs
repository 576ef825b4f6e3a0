use game_logic::PublicView;
use referee::ByKind;
use yew::prelude::*;

use super::{
    controls::{Button, IconButton},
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
                    <IconButton icon="globe" label={say!(language)} onclick={open(Dialog::Languages)} />
                }
                if let Some(room) = room {
                    { room_badge(room, table.is_some(), progress, dispatch) }
                } else {
                    { progress.unwrap_or_default() }
                }
            </div>
            if room.is_some_and(|room| room.listing.allows_reactions) {
                <ReactionMenu />
            }
            <Button class="tool" icon="help" label={say!(how_to_play)} onclick={open(Dialog::HowToPlay)} />
            if full_screen::is_possible() {
                <Button class="tool full-screen" icon="full-screen" label={say!(full_screen)} onclick={|_| full_screen::toggle()} />
            }
            if offers_announcer {
                <Button
                    class="tool announcer"
                    icon="voice"
                    label={if settings.announcer { say!(announcer_stop) } else { say!(announcer) }}
                    onclick={dispatch.on_click(AppAction::ChangeSettings(Settings { announcer: !settings.announcer, ..settings }))}
                />
            }
            <IconButton icon={sound_icon} label={sound_label} onclick={dispatch.on_click(toggle_sound)} />
            <IconButton icon="menu" label={say!(menu)} onclick={open(Dialog::Menu)} />
        </nav>
    }
}
