//! The page's one `<dialog>`, and everything that it can show.

mod character;
mod confirm;
mod hall_of_fame;
mod how_to_play;
mod leave;
mod log;
mod settings;
mod story;

use yew::prelude::*;

use super::controls::icon_button;
use crate::{
    hooks::Dispatch,
    state::{Action, Dialog, Screen, State},
};

pub fn dialog(state: &State, dispatch: &Dispatch) -> Html {
    let shown = state.dialog.as_ref().and_then(|dialog| content(dialog, state, dispatch));
    html! {
        <dialog
            aria-labelledby={shown.is_some().then_some("dialog-title")}
            // A tap outside closes it, unless that is the second half of the tap that opened it.
            closedby={if state.guard.new_layout { "closerequest" } else { "any" }}
            oncancel={dispatch.with(|_| Action::CloseDialog)}
        >
            if let Some((title, body)) = shown {
                <div key={title} class="dialog-frame">
                    <div class="dialog-header">
                        <h2 id="dialog-title" tabindex="-1" autofocus=true data-focus-home="">{ title }</h2>
                        { icon_button("close", "Close", Some(dispatch.on_click(Action::CloseDialog))) }
                    </div>
                    <div class="dialog-body" tabindex="0" role="group" aria-labelledby="dialog-title">{ body }</div>
                </div>
            }
        </dialog>
    }
}

fn content(dialog: &Dialog, state: &State, dispatch: &Dispatch) -> Option<(&'static str, Html)> {
    let saved = &state.saved;
    Some(match (dialog, state.screen()) {
        (Dialog::HowToPlay, _) => ("How to play", how_to_play::how_to_play(saved)),
        (Dialog::Settings(refused), _) => {
            ("Settings", settings::settings(state, refused.as_ref(), dispatch))
        }
        (Dialog::Import(offered), _) => ("Replace everything?", confirm::import(offered, dispatch)),
        (Dialog::HallOfFame, _) => {
            ("Hall of fame", hall_of_fame::hall_of_fame(&saved.hall_of_fame, dispatch))
        }
        (Dialog::ClearHallOfFame, _) => {
            ("Clear the hall of fame?", confirm::clear_hall_of_fame(dispatch))
        }
        (Dialog::Character(row), _) => {
            ("Choose a character", character::picker(&saved.roster, *row, dispatch))
        }
        (Dialog::Abandon, _) => ("Abandon this game?", confirm::abandon(dispatch)),
        (Dialog::Log, _) => ("Log", html! { <log::Log table={saved.table.clone()?} /> }),
        (Dialog::Leave, Screen::Game { table, acting }) => (
            "Someone has to go?",
            html! { <leave::Leave table={table.clone()} {acting} dispatch={dispatch.clone()} /> },
        ),
        (Dialog::Story, Screen::Finale { table, winner }) => {
            ("The story", html! { <story::Story table={table.clone()} {winner} /> })
        }
        (Dialog::Leave | Dialog::Story, _) => return None,
    })
}
