use yew::prelude::*;

use super::controls::Button;
use crate::{
    runtime::use_dispatch,
    state::{AppAction, Dialog, InterfaceAction, SessionAction, Settings},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub screen: &'static str,
    pub settings: Settings,
    pub is_guest: bool,
    pub children: Html,
}

#[component]
pub fn Toolbar(&Props { screen, settings, is_guest, ref children }: &Props) -> Html {
    let dispatch = use_dispatch();
    let open = |dialog| dispatch.on_click(InterfaceAction::Open(dialog));
    let (sound_icon, sound_label) =
        if settings.muted { ("muted", say!(unmute)) } else { ("sound", say!(mute)) };
    let toggle_sound = AppAction::ChangeSettings(Settings { muted: !settings.muted, ..settings });
    html! {
        <nav class="toolbar" aria-label={say!(menu)}>
            { children.clone() }
            if screen == "game" {
                if !is_guest {
                    <Button class="tool" icon="new" label={say!(new_game)} onclick={open(Dialog::Abandon)} />
                }
                <Button class="tool" icon="door" label={say!(leave)} onclick={open(Dialog::Leave)} />
            }
            if screen == "finale" && !is_guest {
                <Button class="tool" icon="new" label={say!(new_game)} onclick={dispatch.on_click(SessionAction::EndGame)} />
            }
            if screen != "game" {
                <Button class="tool" icon="trophy" label={say!(hall_of_fame)} onclick={open(Dialog::HallOfFame)} />
            }
            if screen == "game" || screen == "finale" {
                <Button class="tool" icon="log" label={say!(log)} onclick={open(Dialog::Log)} />
            }
            <Button class="tool" icon="help" label={say!(how_to_play)} onclick={open(Dialog::HowToPlay)} />
            <Button class="tool" icon={sound_icon} label={sound_label} onclick={dispatch.on_click(toggle_sound)} />
            <Button class="tool" icon="settings" label={say!(settings)} onclick={open(Dialog::Settings(None))} />
        </nav>
    }
}
