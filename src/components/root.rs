//! The root component, and the frame that lies round every screen.

use std::rc::Rc;

use app::{Guard, JoinProgress, Page, Place, Screen, Unsaved};
use room::Connection;
use yew::prelude::*;

use super::{
    dialogs::OpenDialog,
    notices::Notices,
    room::{Claims, FloatingReactions, RoomNotices},
    screen::CurrentScreen,
    toolbar::Toolbar,
};
use crate::{
    browser::page,
    hooks::{use_dispatch, use_first_tap, use_focus_rescue, use_voice, use_wake_lock},
    runtime::{Dispatch, Runtime},
};

#[derive(Properties, PartialEq)]
pub struct AppProps {
    pub runtime: Rc<Runtime>,
}

#[component]
pub fn App(AppProps { runtime }: &AppProps) -> Html {
    let force_update = use_force_update();
    use_effect_with(runtime.clone(), move |runtime| {
        let listeners = runtime.listen(Callback::from(move |()| force_update.force_update()));
        move || drop(listeners)
    });
    use_effect({
        let runtime = runtime.clone();
        move || runtime.finish_render()
    });
    html! {
        <ContextProvider<Dispatch> context={Dispatch::new(runtime.clone())}>
            <Frame page={runtime.page()} />
        </ContextProvider<Dispatch>>
    }
}

#[derive(Properties, PartialEq)]
pub struct FrameProps {
    pub page: Rc<Page>,
}

#[component]
fn Frame(FrameProps { page }: &FrameProps) -> Html {
    let (dispatch, Page { screen, room, language, .. }) = (use_dispatch(), &**page);
    let is_tapped = use_first_tap();
    let may_lock = use_wake_lock(screen.is_game() || room.is_some());
    use_voice(page.wants_voice().then(|| language.clone()));
    use_shell(page);
    use_focus_rescue(
        [Place::DialogHeading, Place::ScreenHeading].map(|place| dispatch.place(place)),
    );
    let class = classes!(
        "app",
        (page.guard == Guard::Page).then_some("is-guarded"),
        page.is_television.then_some("is-television")
    );
    html! {
        <div {class}>
            // Keyed, since a new language changes every word and no prop.
            <div key={&**language} class="screen" lang={language.clone()}>
                <Toolbar table={screen.table()} room={room.clone()} offers={page.toolbar.clone()} />
                <Notices
                    notice={page.notice.clone()}
                    unsaved={page.unsaved}
                    obstacle={page.obstacle.clone()}
                    is_language_coming={page.is_language_coming}
                    offers={page.notice_offers.clone()}
                >
                    if let Some(room) = room {
                        <RoomNotices
                            room={room.clone()}
                            is_game={screen.is_game()}
                            {is_tapped}
                            // Only a room's lobby has the height for this one.
                            may_lock={may_lock && matches!(screen, Screen::Room(_))}
                            offers={page.notice_offers.clone()}
                        />
                        if page.dialog.is_none() {
                            <Claims room={room.clone()} offers={page.claim_offers.clone()} />
                        }
                    }
                </Notices>
                // Keyed, so that no screen inherits the focus or the open panels of the last.
                <main key={screen.name()}>
                    <CurrentScreen
                        screen={screen.clone()}
                        time_left={page.time_left}
                        declined={page.declined}
                        language={language.clone()}
                        is_television={page.is_television}
                        is_guarded={page.guard != Guard::Down}
                    />
                </main>
                <FloatingReactions reactions={page.reactions.clone()} />
            </div>
            <div ref={dispatch.place(Place::Announcer)} class="visually-hidden" aria-live="polite" />
            <OpenDialog page={page.clone()} />
        </div>
    }
}

/// Sets the title. Tells the shell whether a reload would lose anything, in which case the browser
/// asks first, and whether a room needs a newer version.
#[hook]
fn use_shell(page: &Page) {
    let is_called = page.room.is_some() && page.screen.is_called();
    let has_own_game =
        page.screen.table().is_some() && page.room.as_ref().is_none_or(|it| it.is_host());
    let is_unsaved = page.unsaved.is_some_and(|unsaved| unsaved != Unsaved::InRoom);
    let is_outdated = match &page.screen {
        Screen::Join(model) => model.form.progress == Some(JoinProgress::HostIsNewer),
        _ => page.room.as_ref().is_some_and(|room| room.connection == Connection::HostIsNewer),
    };
    let facts = (page.language.clone(), is_called, is_unsaved, has_own_game, is_outdated);
    use_effect_with(facts, move |_| {
        page::set_title(&if is_called { say!(title_your_turn) } else { say!(title) }.text());
        let saved = if has_own_game { "game-saved" } else { "saved" };
        page::mark("data-storage", if is_unsaved { "unsaved" } else { saved });
        page::mark("data-version", if is_outdated { "outdated" } else { "usable" });
        let question = (is_unsaved && has_own_game).then(page::confirm_leaving);
        move || drop(question)
    });
}
