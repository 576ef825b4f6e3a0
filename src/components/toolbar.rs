use yew::prelude::*;

use super::controls::{Button, IconButton};
use crate::{
    browser::full_screen,
    runtime::use_dispatch,
    state::{AppAction, Dialog, InterfaceAction, Settings, Table},
    story,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The game on the screen, if there is one.
    pub table: Option<Table>,
    pub settings: Settings,
    /// The room's corner.
    pub children: Html,
}

#[component]
pub fn Toolbar(&Props { ref table, settings, ref children }: &Props) -> Html {
    let dispatch = use_dispatch();
    let open = |dialog| dispatch.on_click(InterfaceAction::Open(dialog));
    let (sound_icon, sound_label) =
        if settings.muted { ("muted", say!(unmute)) } else { ("sound", say!(mute)) };
    let toggle_sound = AppAction::ChangeSettings(Settings { muted: !settings.muted, ..settings });
    html! {
        <nav class="toolbar" aria-label={say!(toolbar)}>
            <div class="toolbar-status">
                if table.is_none() {
                    <IconButton icon="globe" label={say!(language)} onclick={open(Dialog::Languages)} />
                }
                { children.clone() }
                if let Some(table) = table.as_ref().filter(|table| table.acting().is_some()) {
                    <p class="progress">
                        <b>{ say!(round, game = table.game_number(), round = story::round(table)) }</b>
                        { " " }
                        <span>{ say!(players_left, count = table.opponents().len() + 1) }</span>
                    </p>
                }
            </div>
            <Button class="tool" icon="help" label={say!(how_to_play)} onclick={open(Dialog::HowToPlay)} />
            if full_screen::is_possible() {
                <Button class="tool full-screen" icon="full-screen" label={say!(full_screen)} onclick={|_| full_screen::toggle()} />
            }
            <IconButton icon={sound_icon} label={sound_label} onclick={dispatch.on_click(toggle_sound)} />
            <IconButton icon="menu" label={say!(menu)} onclick={open(Dialog::Menu)} />
        </nav>
    }
}
