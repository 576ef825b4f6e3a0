//! The root component. It alone reads the state, and hands each component its own props.

mod dialog;
mod screen;

use yew::prelude::*;

use crate::{
    browser::page,
    components::{
        Modal, Notices, Toolbar,
        room::{Connection, RoomNotices},
    },
    hooks::{use_focus_rescue, use_wake_lock},
    runtime::{Dispatch, Runtime},
    state::{Guard, Place, Screen},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The tag of the language that has been loaded.
    pub language: String,
}

#[component]
pub fn App(Props { language }: &Props) -> Html {
    let runtime = (*use_memo((), |()| Runtime::new(language))).clone();
    let force_update = use_force_update();
    use_effect_with((), {
        let runtime = runtime.clone();
        move |()| {
            let listeners = runtime.listen(Callback::from(move |()| force_update.force_update()));
            move || drop(listeners)
        }
    });
    use_effect({
        let runtime = runtime.clone();
        move || runtime.finish_render()
    });

    let (state, dispatch) = (runtime.state(), runtime.dispatch());
    let screen = state.screen();
    let room = state.session.room.status();
    let has_game = screen.table().is_some();
    use_wake_lock(matches!(screen, Screen::Game { .. }) || room.is_some());
    let is_called =
        matches!(screen, Screen::Game { play, .. } if room.is_some() && play.table.can_act());
    let language = state.interface.language.clone();
    use_effect_with((is_called, language.clone()), |&(is_called, _)| {
        page::set_title(&if is_called { say!(title_your_turn) } else { say!(title) }.text());
    });
    use_focus_rescue(
        [Place::DialogHeading, Place::ScreenHeading].map(|place| dispatch.place(place)),
    );
    use_storage_mark(state.storage.unsaved.is_some(), has_game && !state.session.room.is_guest());

    let is_guarded = state.interface.guard == Guard::Page;
    let dialog = state.interface.dialog.as_ref().and_then(|open| dialog::content(open, &state));
    html! {
        <ContextProvider<Dispatch> context={dispatch.clone()}>
            <div class={classes!("app", is_guarded.then_some("is-guarded"))}>
                // Keyed, since a new language changes every word and no prop.
                <div key={language.as_str()} class="screen" lang={language.clone()}>
                    <Toolbar table={screen.table().cloned()} settings={state.settings}>
                        if let Some(room) = room {
                            <Connection room={room.clone()} {has_game} />
                        }
                    </Toolbar>
                    <Notices
                        notice={state.interface.notice.clone()}
                        unsaved={state.storage.unsaved}
                        obstacle={state.storage.obstacle().cloned()}
                    >
                        if let Some(room) = room {
                            <RoomNotices room={room.clone()} {has_game} />
                        }
                    </Notices>
                    <main>{ screen::content(&state) }</main>
                </div>
                <div ref={dispatch.place(Place::Announcer)} class="visually-hidden" aria-live="polite" />
                <Modal content={dialog} language={language.clone()} {is_guarded} />
            </div>
        </ContextProvider<Dispatch>>
    }
}

/// Tells the shell whether a crash or a reload would lose anything, and has the browser ask first.
#[hook]
fn use_storage_mark(is_unsaved: bool, has_game: bool) {
    use_effect_with((is_unsaved, has_game), |&(is_unsaved, has_game)| {
        let saved = if has_game { "game-saved" } else { "saved" };
        page::mark("data-storage", if is_unsaved { "unsaved" } else { saved });
        let question = (is_unsaved && has_game).then(page::confirm_leaving);
        move || drop(question)
    });
}
