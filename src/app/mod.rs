//! The root component. It alone reads the state, and hands each component its own props.

mod dialog;
mod screen;

use yew::prelude::*;

use crate::{
    browser::page,
    components::{Modal, Notices, Toolbar},
    hooks::{use_focus_rescue, use_wake_lock},
    runtime::{Dispatch, Runtime},
    state::{Guard, Place, Screen},
};

#[component]
pub fn App() -> Html {
    let runtime = (*use_memo((), |()| Runtime::new())).clone();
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
    let is_playing = matches!(screen, Screen::Game { .. });
    use_wake_lock(is_playing);
    use_focus_rescue(
        [Place::DialogHeading, Place::ScreenHeading].map(|place| dispatch.place(place)),
    );
    use_storage_mark(state.storage.unsaved.is_some(), !matches!(screen, Screen::Lobby));

    let is_guarded = state.interface.guard == Guard::Page;
    let dialog = state.interface.dialog.as_ref().and_then(|open| dialog::content(open, &state));
    html! {
        <ContextProvider<Dispatch> context={dispatch.clone()}>
            <div class={classes!("app", is_guarded.then_some("is-guarded"))}>
                <Toolbar screen={screen.name()} settings={state.settings} />
                <Notices
                    notice={state.interface.notice.clone()}
                    unsaved={state.storage.unsaved}
                    obstacle={state.storage.obstacle().cloned()}
                />
                <main>{ screen::content(&state) }</main>
                <div ref={dispatch.place(Place::Announcer)} class="visually-hidden" aria-live="polite" />
                <Modal content={dialog} {is_guarded} />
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
