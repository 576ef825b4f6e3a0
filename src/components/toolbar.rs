use yew::prelude::*;

use super::controls::button;
use crate::{
    hooks::Dispatch,
    state::{Action, Dialog, Screen, Settings, State},
};

pub fn toolbar(state: &State, dispatch: &Dispatch) -> Html {
    let tool =
        |icon, label: &str, action| button("tool", Some(icon), label, dispatch.on_click(action));
    let opens = |icon, label, dialog| tool(icon, label, Action::Open(dialog));
    let hall_of_fame = || opens("trophy", "Hall of fame", Dialog::HallOfFame);
    let screen = state.screen();
    let for_this_screen = match screen {
        Screen::Lobby => vec![hall_of_fame()],
        Screen::Game { .. } => vec![
            opens("new", "New game", Dialog::Abandon),
            opens("door", "Leave", Dialog::Leave),
            opens("log", "Log", Dialog::Log),
        ],
        Screen::Finale { .. } => vec![tool("new", "New game", Action::NewGame), hall_of_fame()],
    };
    let settings = state.saved.settings;
    let (sound_icon, sound_label) =
        if settings.muted { ("muted", "Unmute") } else { ("sound", "Mute") };
    html! {
        <nav class="toolbar" aria-label="Menu">
            <><key={screen.name()}>{ for_this_screen }</></>
            { opens("help", "How to play", Dialog::HowToPlay) }
            { tool(sound_icon, sound_label, Action::ChangeSettings(Settings { muted: !settings.muted, ..settings })) }
            { opens("settings", "Settings", Dialog::Settings(None)) }
        </nav>
    }
}
